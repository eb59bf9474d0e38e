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

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((each) => each !== notice);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
