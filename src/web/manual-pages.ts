export interface Section {
  readonly id: string;
  readonly title: string;
  /** The prompts that it governs. */
  readonly topics: readonly string[];
  readonly lead: string;
  readonly html: string;
}

const files = import.meta.glob<Section[]>('../../docs/rules/*.md', { eager: true, import: 'default' });

export const PAGES = Object.fromEntries(
  Object.entries(files).map(([path, sections]) => [path.replace(/^.*\/|\.md$/g, ''), sections]),
);
