import { expect, test } from 'vitest';
import {
  apply,
  bundledDuelists,
  d10From,
  MARKUPS,
  programInput,
  RULE_SETS,
  seededRandom,
  startDuel,
  storyOf,
  transcript,
  viewOf,
} from '../src/index.ts';
import { firstEdition, READY } from './support/stage.ts';

test.each(RULE_SETS)('a duel to the death under $id reads as it did', async (rules) => {
  const [, a, b] = bundledDuelists().filter((duelist) => duelist.rules === rules);
  const players = { a: 'ordinary', b: 'ordinary' };
  const d10 = d10From(seededRandom(4));
  let duel = startDuel({
    sheets: { a: a.sheet, b: b.sheet },
    terms: 'death',
    challenge: true,
    gm: false,
    players,
  });
  while (!duel.result) duel = apply(duel, programInput(duel, d10));
  await expect(`${transcript(storyOf(duel, 'gm'), MARKUPS.text)}\n`).toMatchFileSnapshot(
    `transcripts/${rules.id}.txt`,
  );
});

const NAME = '[b]@everyone <script> **x** \x1b[2J\x9b http://x.y';

function hostile(format) {
  const stage = firstEdition({ a: { name: NAME, clan: '# [url=x]' } });
  const { duel } = stage.input({
    type: 'answer',
    by: 'a',
    answer: { pick: 'plain' },
    prose: `one\n# two ${NAME}`,
  });
  return transcript(storyOf(duel, 'a'), MARKUPS[format], viewOf(duel, 'a'));
}

test.each(Object.keys(MARKUPS))('a hostile name cannot steer a terminal or start a line in %s', (format) => {
  const text = hostile(format);
  expect(text).toContain('everyone');
  expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}|^# two/mu);
});

test('a hostile name is no markup, mention or link in Markdown', () => {
  expect(hostile('markdown')).not.toMatch(/(?<!\\)(\[b|<|\*\*x)|@everyone|:\/\//);
});

test('a hostile name is no tag, mention or link in BBCode', () => {
  expect(hostile('bbcode')).not.toMatch(/\[b\]@|\[url|<script|@everyone|:\/\//);
});

test('an unfinished duel ends with who acts next: their own choices to them, and the public ones to others', () => {
  const { duel } = firstEdition().play(READY, 'a focus');
  const next = (viewer) => transcript([], MARKUPS.text, viewOf(duel, viewer));
  expect(next('b')).toContain('• Focus: the TN rises to 15 (free, 1 more after it)');
  expect(next('audience')).toBe(
    '== Next ==\nRen chooses: Focus (the TN rises to 15) or Strike (Aoi cuts first at TN 10, then Ren at TN 10).',
  );
});

test.each(['markdown', 'bbcode'])(
  'a bare address is no link in %s, and a number stays a number',
  (format) => {
    const escaped = MARKUPS[format].escape('discord.gg/abc www.x.com 4chan.org a.b.1st.io Honor 6.5. Next');
    expect(escaped).not.toMatch(/\w\.[a-z]{2}/);
    expect(escaped).toContain('Honor 6.5. Next');
  },
);

test('BBCode keeps to the tags of a stock phpBB', () => {
  const { duel } = firstEdition().play('a plain', 'a =12').input({ type: 'undo' });
  const text = transcript(storyOf(duel, 'a'), MARKUPS.bbcode);
  expect(text).toContain('(undone)');
  expect(text.match(/(?<=\[)\w+(?=\])/g).filter((tag) => !['b', 'i', 'u', 'quote'].includes(tag))).toEqual(
    [],
  );
});
