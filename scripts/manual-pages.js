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

const TOPICS = /<!-- topics: (.*?) -->/g;

/** A rule without its marks, for a practice duel to teach from. */
const plainly = (rule) =>
  rule
    .replace(/(?<=\.) \*\*(Text|Core|Ruling).*| \(\*\*.*?\)/g, '')
    .replace(/\[(.*?)\]\(.*?\)/g, '$1')
    .replace(/[*`]/g, '')
    .trim();

/** A comment gives its topics to the rule that it ends, or under a heading to the first rule. */
function rulesByTopic(text) {
  const lines = text.split('\n').filter(Boolean);
  const ruleAt = (at) => lines[at].replace(TOPICS, '').replace(/^(-|\d\.) /, '') || ruleAt(at + 1);
  return Object.fromEntries(
    lines.flatMap((line, at) =>
      [...line.matchAll(TOPICS)].flatMap(([, topics]) =>
        topics.split(' ').map((topic) => [topic, plainly(ruleAt(at))]),
      ),
    ),
  );
}

function section(source) {
  const [, title, rest] = /^(.*)\n([\s\S]*)$/.exec(source);
  // Flags mean nothing in the app.
  const text = rest.replace(/`--rules \S+`\. /, '').replace(/ \(`--with \S+`\)/g, '');
  const html = markdown.parse(text.replace(/<!--.*?-->/g, ''));
  return { id: anchor(title), title, topics: rulesByTopic(text), html };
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
