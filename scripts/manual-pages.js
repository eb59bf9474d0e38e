import { Marked } from 'marked';

const anchor = (title) =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

const markdown = new Marked({
  renderer: {
    strong({ text }) {
      return /^(Text|Core|Ruling)\b/.test(text) ? `<span class="rule-mark">${text}</span>` : false;
    },
    link({ href, tokens }) {
      return `<a href="#/rules/${href.replace('.md', '').replace('#', '/')}">${this.parser.parseInline(tokens)}</a>`;
    },
  },
});

/** The first rule of a section, without its marks, for a practice duel to teach from. */
function leadOf(text) {
  const [first] = markdown.lexer(text).filter(({ type }) => type === 'list' || type === 'paragraph');
  return (first?.items?.[0].text ?? first?.text ?? '')
    .replace(/\s*\(?\*\*(Text|Core|Ruling)[^*]*\*\*\)?( and(?= \*\*))?/g, '')
    .replace(/[*`]/g, '');
}

function section(source) {
  const [, title, rest] = /^(.*)\n([\s\S]*)$/.exec(source);
  const topics = /<!-- topics: (.*?) -->/.exec(rest)?.[1].split(' ') ?? [];
  // Flags mean nothing in the app.
  const text = rest
    .replace(/<!--.*?-->/, '')
    .replace(/`--rules \S+`\. /, '')
    .replace(/ \(`--with \S+`\)/g, '');
  return { id: anchor(title), title, topics, lead: leadOf(text), html: markdown.parse(text) };
}

/** Lets the web app import a page of docs/rules as a list of its sections, so that both have one source. */
export function manualPages() {
  return {
    name: 'manual-pages',
    transform(source, id) {
      if (id.endsWith('.md'))
        return {
          code: `export default ${JSON.stringify(source.split(/^##? /m).slice(1).map(section))}`,
          map: null,
        };
    },
  };
}
