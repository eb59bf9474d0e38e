import type { ComponentChildren, JSX } from 'preact';
import { type Format, MARKUPS, type Markup } from '../../text/markup.ts';
import { posts } from '../../text/transcript.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Select } from './controls.tsx';
import { Copyable } from './files.tsx';

const FORMATS: readonly { value: Format; label: string }[] = [
  { value: 'markdown', label: 'Discord' },
  { value: 'bbcode', label: 'A forum (BBCode)' },
  { value: 'text', label: 'Plain text' },
];

interface ForPostingProps {
  readonly label: string;
  readonly note: string;
  textIn(markup: Markup): string;
  /** It is called once the last part has been. */
  onCopied?(): void;
  readonly children?: ComponentChildren;
}

/** Text to copy for Discord or a forum, in as many messages as it takes. */
export function ForPosting({ label, note, textIn, onCopied, children }: ForPostingProps): JSX.Element {
  const [format, setFormat] = useRemembered<Format>('format', 'markdown');
  const text = textIn(MARKUPS[format]);
  const parts = format === 'markdown' ? posts(text) : [text];
  return (
    <>
      <Select<Format> label="For" value={format} items={FORMATS} onChange={setFormat} />
      {children}
      {parts.map((part, at) => (
        <Copyable
          key={at}
          rows={6}
          label={parts.length > 1 ? `message ${at + 1} of ${parts.length}` : label}
          text={part}
          onCopy={at === parts.length - 1 ? onCopied : undefined}
        />
      ))}
      <p class="muted">
        {note}
        {parts.length > 1 && ' It is in parts, since Discord takes only so much in one message.'}
      </p>
    </>
  );
}
