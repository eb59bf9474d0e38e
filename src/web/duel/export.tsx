import type { JSX } from 'preact';
import { Button } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';

interface ExportProps {
  readonly label: string;
  readonly kind?: 'quiet';
  /** Whether two players have kept secrets from each other on this device. */
  readonly isSecret: boolean;
  onExport(): unknown;
}

export function ExportDuel({ label, kind, isSecret, onExport }: ExportProps): JSX.Element {
  return isSecret ? (
    <Confirm
      {...{ label, kind }}
      warning="The file holds both duelists' sheets and secret rolls. Go on only if both players agree."
      onConfirm={onExport}
    />
  ) : (
    <Button kind={kind} onClick={onExport}>
      {label}
    </Button>
  );
}
