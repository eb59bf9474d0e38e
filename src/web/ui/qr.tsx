import type { JSX } from 'preact';
import { useAsync } from './hooks.ts';

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { value: code } = useAsync(text, async () => (await import('uqr')).encode(text, { border: 3 }));
  const modules = code?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code?.size ?? 1} ${code?.size ?? 1}`}
      role="img"
      aria-label={`QR code of ${label}`}
    >
      <path d={modules?.join('')} />
    </svg>
  );
}
