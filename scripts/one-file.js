import { createHash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { viteSingleFile } from 'vite-plugin-singlefile';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** It admits the page's own script and style, by hashes that are filled in last, and nothing from any host. */
const POLICY =
  "default-src 'none'; script-src 'sha256-script' 'sha256-app'; worker-src blob:; style-src 'sha256-style'; font-src data:; img-src data:; base-uri 'none'; form-action 'none'";

const hashOf = (code) => createHash('sha256').update(code).digest('base64');
const codeIn = (page, tag) => new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 's').exec(page)[1];

/** The app and its worker each hold all the rules, so its script is packed, which halves the file. */
function unpacking(app) {
  return `const packed = Uint8Array.from(atob('${gzipSync(app).toString('base64')}'), (letter) => letter.charCodeAt(0));
const textContent = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
document.head.append(Object.assign(document.createElement('script'), { type: 'module', textContent }));`;
}

/** Makes dist/iaijutsu.html, and a copy for the served app to offer. It takes the licences from that app's build. */
export function oneFile() {
  const finish = () => {
    const read = (name) => readFileSync(`dist/web/${name}`, 'utf8');
    const licences = [
      readFileSync('LICENSE', 'utf8'),
      read('LICENSES.md'),
      read('LICENSES-workers-and-font.md'),
    ];
    const page = readFileSync('dist/iaijutsu.html', 'utf8');
    const app = codeIn(page, 'script');
    const code = { app, script: unpacking(app), style: codeIn(page, 'style') };
    const finished = page
      .replace(app, () => code.script)
      .replace(/(?<='sha256-)(app|script|style)(?=')/g, (part) => hashOf(code[part]))
      .replace('href="icon.svg"', `href="data:image/svg+xml,${encodeURIComponent(read('icon.svg'))}"`)
      .replace(
        /<\/body>(?=\s*<\/html>\s*$)/,
        () => `<template>${escaped(licences.join('\n'))}</template></body>`,
      );
    writeFileSync('dist/iaijutsu.html', finished);
    copyFileSync('dist/iaijutsu.html', 'dist/web/iaijutsu.html');
  };
  const withPolicy = (page) => page.replace(/(?<="Content-Security-Policy" content=")[^"]*/, POLICY);
  return [
    viteSingleFile({ outputFileName: 'iaijutsu.html' }),
    { name: 'one-file', transformIndexHtml: withPolicy, closeBundle: finish },
  ];
}
