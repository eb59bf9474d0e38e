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
  ['web', 'server'],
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

test.each(['server', 'analysis', 'host', 'tournament', 'text'])(
  'no file of %s imports itself by way of others',
  (folder) => {
    let left = IMPORTS.filter((pair) => pair.every((file) => folderOf(file) === folder));
    for (let before = 0; left.length !== before; ) {
      const importing = new Set(left.map(([file]) => file));
      [before, left] = [left.length, left.filter(([, imported]) => importing.has(imported))];
    }
    expect(left).toEqual([]);
  },
);
