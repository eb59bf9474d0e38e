import type { ManualSection } from './manual-pages.ts';

export type Manual = Readonly<Record<string, readonly ManualSection[]>>;

export async function loadManual(): Promise<Manual> {
  return (await import('./manual-pages.ts')).PAGES;
}

/** The part of the rules that governs a prompt. */
export function sectionFor(
  manual: Manual,
  rules: string,
  topic: string,
): { page: string; section: ManualSection; rule?: string } | undefined {
  const sections = [rules, 'duel'].flatMap((page) =>
    (manual[page] ?? []).map((section) => ({
      page,
      section,
      rule: section.topics[topic.replaceAll(' ', '-')],
    })),
  );
  return sections.find(({ rule }) => rule);
}
