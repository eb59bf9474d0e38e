import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './controls.tsx';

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
    return () => {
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
  children(close: () => void): ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function Opens({ label, title = label, kind, children }: OpensProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button kind={kind} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

export function Confirm({
  label,
  warning,
  kind,
  onConfirm,
}: {
  label: string;
  warning: string;
  kind?: 'quiet';
  onConfirm(): unknown;
}): JSX.Element {
  return (
    <Opens label={label} title="Are you sure?" kind={kind}>
      {(close) => (
        <>
          <p>{warning}</p>
          <Button
            kind="primary"
            onClick={() => {
              close();
              onConfirm();
            }}
          >
            Yes: {label.toLowerCase()}
          </Button>
        </>
      )}
    </Opens>
  );
}
