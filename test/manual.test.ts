import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  ...['README.md', 'CONTRIBUTING.md', 'CHANGELOG.md'],
  ...readdirSync('docs', { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? join('docs', name) : [],
  ),
];

const anchorsIn = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https:)([^)"]+)/g)];
  const broken = links.filter(([, link]) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([, link]) => link)).toEqual([]);
});

test('links in the rules name a page of the rules, since the app shows no other', () => {
  const names = readdirSync('docs/rules');
  const links = names.flatMap((name) => readFileSync(`docs/rules/${name}`, 'utf8').match(/(?<=\]\()[^)#]*/g));
  expect(links.filter((link) => !names.includes(link))).toEqual([]);
});

test('every question that the rules ask has its rule in the manual', () => {
  const matchesIn = (folder, pattern) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /(?<!\.test)\.(ts|md)$/.test(name))
      .flatMap((name) => readFileSync(join(folder, name), 'utf8').match(pattern) ?? []);
  const explained = matchesIn('docs/rules', /(?<=<!-- topics: ).*(?= -->)/g).flatMap((each) =>
    each.split(' '),
  );
  const asked = matchesIn('src', /(?<=topic: ')[\w-]+/g);
  expect(asked).toContain('ladder');
  expect(asked.filter((topic) => !explained.includes(topic))).toEqual([]);
});

test("the architecture's example is the real code", () => {
  const page = readFileSync('docs/architecture.md', 'utf8');
  const [, file, code] = /<!-- from (\S+) -->\s+```ts\n(.*?)```/s.exec(page);
  expect(readFileSync(file, 'utf8')).toContain(code);
});

test.each(['docs/architecture.md', 'CONTRIBUTING.md'])('every file that %s names is there', (page) => {
  const files = ['src', 'test', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `/${folder}/${name}`.replaceAll('\\', '/')),
  );
  const named = readFileSync(page, 'utf8').match(/(?<=`)[\w/-]+(?:\.test)?\.tsx?(?=`)/g);
  expect(named.filter((name) => !files.some((file) => file.endsWith(`/${name}`)))).toEqual([]);
});
