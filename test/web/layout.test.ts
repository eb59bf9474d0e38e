// @module-tag browser
// @module-tag long
import { expect, test } from 'vitest';
import { findBundled } from '../../src/index.ts';
import { DESKTOP, PHONE } from '../support/browser.js';
import { tour } from '../support/tour.js';
import { accessibilityFaults, useApp } from './fixtures.ts';

const app = useApp();

const TO_TICK = [
  'The Wind Through the Bamboo Grove',
  "Grandfather's Unanswerable Riposte",
  'Determination',
].map((name) => ({ name, add: '+1k0', to: 'hit', uses: 1 }));
const NAMES = [
  'Tsunetomomaru',
  'Masatsunehime',
  'Kagekatsumaro',
  'Yoshitakamaru',
  'Shigenobuhime',
  'Munetakemaro',
];

/** Two for each rule set, with names of the greatest length. One of the two has no given name to go by. */
const CAST = ['hori', 'tetsuzan', 'raiden', 'nagisa', 'akane', 'yukie'].map((id, at) => {
  const { sheet, rules } = findBundled(id);
  const name =
    at % 2
      ? `Daidoji ${NAMES[at]}, Uncompromising Magistrate of the Northwestern Provinces`
      : `The Uncompromising Magistrate of the Northwestern Provinces, Lady ${NAMES[at]}`;
  return { ...sheet, name, rules: rules.id, effects: at % 2 ? TO_TICK : [] };
});

/** Run in a page: the words that are split between lines, or cut off by a box that does not scroll. */
function spoiledWords() {
  const [walker, range, spoiled] = [
    document.createTreeWalker(
      [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body,
      NodeFilter.SHOW_TEXT,
    ),
    document.createRange(),
    new Set(),
  ];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!node.parentElement.checkVisibility() || node.parentElement.closest('.unseen, textarea, select'))
      continue;
    let box = node.parentElement;
    while (box !== document.documentElement && getComputedStyle(box).overflowX === 'visible')
      box = box.parentElement;
    const { left, right, bottom } = box.matches('.figures, pre') ? {} : box.getBoundingClientRect();
    const lowest =
      getComputedStyle(box).overflowY === 'hidden' && box !== document.documentElement ? bottom : Infinity;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = [...range.getClientRects()].filter(({ width }) => width);
      if (rest.some(({ top }) => top > first.top + 2)) spoiled.add(`${word} is broken`);
      if (first && (first.left < left - 1 || first.right > right + 1 || first.top > lowest))
        spoiled.add(`${word} is clipped`);
    }
  }
  return [...spoiled];
}

test.each([
  ['a phone, in light', { viewport: PHONE, colorScheme: 'light' }],
  ['a desktop, in dark', { viewport: DESKTOP, colorScheme: 'dark' }],
])(
  'on %s, with the longest names, every screen fits, spoils no word, names no flag and has no accessibility violation',
  async (_, options) => {
    const page = await app.page(options);
    const faults = [];
    const visit = async (screen) => {
      const found = [
        ...(await accessibilityFaults(page)),
        ...(await page.evaluate(spoiledWords)),
        ...((await page.locator('body').innerText()).match(/l5r-\de|7th-sea|--with/g) ?? []),
      ];
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        found.push('too wide');
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    };
    await tour(page, app.url, visit, CAST);
    expect(faults).toEqual([]);
  },
);

test('the set-up of a duel fits the smallest phone without scrolling', async () => {
  const page = await app.page();
  await page.goto(`${app.url}#/new`);
  await page.locator('.picker').first().waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(PHONE.height);
});
