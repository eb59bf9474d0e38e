export interface ManualSection {
  readonly id: string;
  readonly title: string;
  /** For each prompt that it governs, the rule that bears most on it, as plain text. */
  readonly topics: Readonly<Record<string, string>>;
  readonly html: string;
}

const files = import.meta.glob<ManualSection[]>('../../docs/rules/*.md', { eager: true, import: 'default' });

export const PAGES = Object.fromEntries(
  Object.entries(files).map(([path, sections]) => [path.replace(/^.*\/|\.md$/g, ''), sections]),
);
