import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';

/** A folder of src may import only from the rows before its own. */
const LAYERS = [
  ['common'],
  ['dice'],
  ['game'],
  ['rules', 'solve'],
  ['sheets', 'referee'],
  ['analysis'],
  ['tournament'],
  ['text'],
  ['host'],
  ['server'],
  ['web'],
  ['cli', 'index.ts'],
];

const folderOf = (path) => relative('src', path).split(sep)[0];
const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

const IMPORTS = readdirSync('src', { recursive: true })
  .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
  .map((name) => join('src', name))
  .flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import\(?\s?)'(\.[^']+\.tsx?)/g)].map(([, path]) => [
      file,
      join(dirname(file), path),
    ]),
  );

test('each folder imports only from earlier layers', () => {
  const upward = IMPORTS.filter(([file, imported]) => {
    const [from, to] = [folderOf(file), folderOf(imported)];
    return from !== to && !(rowOf(to) >= 0 && rowOf(to) < rowOf(from));
  });
  expect(IMPORTS.length).toBeGreaterThan(1000);
  expect(upward).toEqual([]);
});

test('the app takes nothing but types from the server', () => {
  const importers = IMPORTS.filter(
    ([file, imported]) => folderOf(file) === 'web' && folderOf(imported) === 'server',
  );
  expect(importers).not.toEqual([]);
  for (const [file] of importers)
    expect(readFileSync(file, 'utf8')).not.toMatch(/^import (?!type )[^;]*\/server\//m);
});

// A duel's flow leads back to itself, and so do the steps that it is written in and the nodes that value them.
const RECURSIVE = ['game', 'rules', 'solve'];

test('outside the rules and the solver, no file imports itself by way of others', () => {
  let left = IMPORTS.filter(([file]) => !RECURSIVE.includes(folderOf(file)));
  for (let before = 0; left.length !== before; ) {
    const importing = new Set(left.map(([file]) => file));
    [before, left] = [left.length, left.filter(([, imported]) => importing.has(imported))];
  }
  expect(left).toEqual([]);
});
