import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** Things to say on every page until they are dismissed. */
export const notices = signal<readonly Notice[]>([]);

export function notify(text: string, action?: Notice['action']): void {
  if (!notices.peek().some((notice) => notice.text === text))
    notices.value = [...notices.peek(), { text, action }];
}

export function dismiss({ text }: Notice): void {
  if (notices.peek().some((each) => each.text === text))
    notices.value = notices.peek().filter((each) => each.text !== text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
