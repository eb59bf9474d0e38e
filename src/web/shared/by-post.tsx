import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChannelRequest, DiscordStatus } from '../../host/api.ts';
import { useRemembered } from '../storage/remembered.ts';
import { Button, Select, TextField } from '../ui/controls.tsx';
import { Opens } from '../ui/dialog.tsx';
import { useAction } from '../ui/hooks.ts';
import { Trouble } from '../ui/page.tsx';
import { type DuelApi, serverApi, type TournamentApi } from './api.ts';
import { lengthInWords } from './deadlines.tsx';

/** A clock and a channel, as a form holds them. */
export interface ByPost {
  readonly turnSeconds?: number;
  readonly webhook?: string;
  readonly thread?: string;
}

interface Props {
  readonly value: ByPost;
  onChange(value: ByPost): void;
}

const HOUR = 3600;
const TURNS = [120, 600, HOUR, 12 * HOUR, 24 * HOUR, 48 * HOUR, 72 * HOUR, 168 * HOUR];
const TEST_MS = 20_000;

export function requestFor({ turnSeconds, webhook = '', thread }: ByPost): {
  turnSeconds?: number;
  discord?: ChannelRequest;
} {
  return { turnSeconds, discord: webhook.trim() ? { webhook, thread } : undefined };
}

export function ByPostFields({ value, onChange }: Props): JSX.Element {
  return (
    <fieldset>
      <legend>For play by post</legend>
      <Select
        label="Time for each turn"
        value={`${value.turnSeconds ?? ''}`}
        items={[
          { value: '', label: 'No limit' },
          ...TURNS.map((each) => ({ value: `${each}`, label: lengthInWords(each) })),
        ]}
        onChange={(picked) => onChange({ ...value, turnSeconds: Number(picked) || undefined })}
      />
      {value.turnSeconds && (
        <p class="muted small">
          When it runs out, an ordinary samurai's move is made. It never concedes, yields or kills for a
          player.
        </p>
      )}
      <ChannelFields {...{ value, onChange }} />
    </fieldset>
  );
}

function ChannelFields({ value, onChange }: Props): JSX.Element {
  const { webhook = '', thread = '' } = value;
  const action = useAction();
  const [tested, setTested] = useState('');
  const test = async (): Promise<void> => {
    setTested('');
    await serverApi({ timeoutMs: TEST_MS }).discord.test.$post({ json: { webhook, thread } });
    setTested(webhook + thread);
  };
  return (
    <>
      <TextField
        label="A Discord webhook"
        hint="https://discord.com/api/webhooks/…"
        value={webhook}
        onChange={(text) => onChange({ ...value, webhook: text })}
      />
      <p class="muted small">
        With one, the story is posted as it unfolds, and whoever must act is mentioned. In Discord, choose
        Edit Channel, Integrations, Webhooks, and Copy Webhook URL.
      </p>
      {webhook.trim() && (
        <>
          <TextField
            label="A thread's link, to post there"
            value={thread}
            onChange={(text) => onChange({ ...value, thread: text })}
          />
          <Button onClick={() => action.run(test)}>Send a test post</Button>{' '}
          <span role="status">{tested === webhook + thread && 'Sent. Look for it in Discord.'}</span>
          <Trouble text={action.error} />
        </>
      )}
    </>
  );
}

interface DiscordProps {
  /** Where half-typed answers are remembered. */
  readonly place: string;
  readonly posting: DiscordStatus;
  readonly api: DuelApi | TournamentApi;
}

/** For a duel or a tournament that exists: one's own id, and for whoever may, the webhook. */
export function DiscordSettings(props: DiscordProps): JSX.Element | null {
  const { isOn, mayChange, user } = props.posting;
  return isOn || mayChange ? (
    <Opens label={isOn && !user ? 'Be mentioned on Discord' : 'Discord'} title="Discord">
      {() => <DiscordForm {...props} />}
    </Opens>
  ) : null;
}

function DiscordForm({ place, posting: { isOn, mayChange, user, trouble }, api }: DiscordProps): JSX.Element {
  const [id, setId] = useRemembered('discord-user', user ?? '');
  const [channel, setChannel] = useRemembered<ByPost>(`channel.${place}`, {});
  const action = useAction();
  const { discord } = requestFor(channel);
  const saveId = (): Promise<unknown> => {
    const digits = id.replace(/[<@!>\s]/g, '');
    if (!/^\d*$/.test(digits))
      throw new Error('That is a name. Your id is a long number, which Copy User ID gives.');
    return api['discord-user'].$put({ json: { user: digits || null } });
  };
  return (
    <>
      <p role="status">
        {isOn ? 'This is being posted to Discord.' : 'Nothing is being posted.'}{' '}
        {isOn && (user ? `You are mentioned as ${user}.` : 'You are not mentioned yet.')}
      </p>
      <Trouble text={action.error ?? trouble} />
      {isOn && (
        <>
          <TextField label="Your Discord id" value={id} onChange={setId} />
          <p class="muted small">
            In Discord's settings, turn on Developer Mode under Advanced. Then tap your own name, and Copy
            User ID.
          </p>
          <Button kind="primary" onClick={() => action.run(saveId)}>
            {id.trim() || !user ? 'Mention me' : 'Stop mentioning me'}
          </Button>
        </>
      )}
      {mayChange && (
        <details open={!isOn || discord !== undefined}>
          <summary>{isOn ? 'Change the channel' : 'Choose a channel'}</summary>
          <ChannelFields value={channel} onChange={setChannel} />
          <div class="buttons">
            <Button
              disabled={!discord}
              onClick={() =>
                action.run(() =>
                  api.discord.$put({ json: { discord: discord ?? null } }).then(() => setChannel(null)),
                )
              }
            >
              Post there
            </Button>
            {isOn && (
              <Button onClick={() => action.run(() => api.discord.$put({ json: { discord: null } }))}>
                Stop posting
              </Button>
            )}
          </div>
        </details>
      )}
    </>
  );
}
