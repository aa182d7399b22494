import { yamlFrontmatter } from '@codemirror/lang-yaml';
import { defineLanguageFacet, HighlightStyle, Language, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { GFM, parser } from '@lezer/markdown';

// CodeMirror's own package for Markdown brings HTML, CSS and JavaScript along.
const markdown = new Language(defineLanguageFacet(), parser.configure(GFM), [], 'markdown');

const colours = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: [tags.propertyName, tags.link], color: 'var(--accent)' },
  { tag: [tags.monospace, tags.string], color: 'var(--info)' },
  { tag: [tags.processingInstruction, tags.meta, tags.comment, tags.url, tags.punctuation], color: 'var(--ink-soft)' },
]);

const theme = EditorView.theme({
  '&': { background: 'var(--raised)', color: 'var(--ink)' },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
  '.cm-content': { minHeight: '50vh', padding: '0.6rem 0', caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 0, background: 'var(--sunken)', color: 'var(--ink-soft)' },
  '.cm-tooltip, .cm-panels': {
    border: '1px solid var(--line-strong)',
    background: 'var(--raised)',
    color: 'var(--ink)',
    font: 'var(--text-small) / 1.4 var(--sans)',
  },
  '.cm-tooltip': { maxWidth: 'min(34rem, 90vw)', boxShadow: 'var(--shadow)' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
  '.cm-diagnosticAction': { padding: '0.4rem 0.6rem', background: 'var(--accent)', color: 'var(--on-accent)' },
});

export const look: Extension = [
  yamlFrontmatter({ content: markdown }),
  syntaxHighlighting(colours),
  theme,
  EditorView.lineWrapping,
];
