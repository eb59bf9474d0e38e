import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { closeOnBack } from './back-button.ts';
import { Button } from './controls.tsx';
import { ignoreSecondTap } from './second-tap.ts';

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opened = dialog.current;
    const opener = document.activeElement;
    opened?.showModal();
    ignoreSecondTap();
    const release = closeOnBack(() => opened?.close());
    return () => {
      release();
      ignoreSecondTap();
      opened?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" onClick={onClose}>
          Close
        </Button>
      </div>
      {children}
    </dialog>
  );
}

interface OpensProps {
  readonly label: string;
  readonly title?: string;
  readonly kind?: 'primary' | 'quiet';
  /** Something else to tap than a plain button. */
  trigger?(open: () => void): JSX.Element;
  children(close: () => void): ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Opens({ label, title = label, kind, trigger, children }: OpensProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      {trigger?.(() => setOpen(true)) ?? (
        <Button kind={kind} onClick={() => setOpen(true)}>
          {label}
        </Button>
      )}
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

export function Confirm({
  warning,
  onConfirm,
  ...opener
}: Pick<OpensProps, 'label' | 'kind' | 'trigger'> & {
  warning: string | (() => string);
  onConfirm(): unknown;
}): JSX.Element {
  return (
    <Opens {...opener} title="Are you sure?">
      {(close) => (
        <>
          <p>{typeof warning === 'string' ? warning : warning()}</p>
          <Button
            kind="primary"
            onClick={() => {
              close();
              onConfirm();
            }}
          >
            Yes: {opener.label.charAt(0).toLowerCase() + opener.label.slice(1)}
          </Button>
        </>
      )}
    </Opens>
  );
}
