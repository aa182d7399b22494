// Secrets between an opening and a closing mark, as other tools write them.
import { isSecretLabel } from './marks.ts';
import { balanced, type Passage } from './passage.ts';

interface Form {
  /** Its first group holds the labels, if it takes any. */
  opener: RegExp;
  /** Matches openers, and closers with its first group. */
  marks: (opener: RegExpExecArray) => string;
}

const forms: readonly Form[] = [
  // Obsidian's Admonition plugin: ```ad-secret
  {
    opener: /(?<=^[ \t>]{0,40})(?:`{3,}|~{3,})[ \t]*(?:ad-)?([\w-]+).*/gm,
    marks: ([written]) => `(?<=^[ \\t>]{0,40})${/^(.)\1+/.exec(written)?.[0] ?? ''}(?:[\`~]*[ \\t]*()$|.+)`,
  },
  // Pandoc, Docusaurus and VitePress: ::: secret
  {
    opener: /(?<=^[ \t>]{0,40}):{3,}[ \t]*(\{[^{}\n]*\}|[\w-]+)/gm,
    marks: () => '(?<=^[ \\t>]{0,40}):{3,}(?:[ \\t]*()$|.+)',
  },
  // Hugo: {{< secret >}}
  {
    opener: /\{\{[<%][ \t]*([\w-]+)[^{}]*\}\}/g,
    marks: ([, name = '']) => `\\{\\{[<%]\\s*(/)?\\s*${name}\\b[^{}]*\\}\\}`,
  },
  // Jekyll: {% comment %}
  { opener: /\{%-?[ \t]*([\w-]+)[ \t]*-?%\}/g, marks: ([, name = '']) => `\\{%-?\\s*(end)?${name}\\s*-?%\\}` },
  { opener: /\{::(comment)\}/g, marks: () => '\\{::comment\\}|\\{:(/)(?:comment)?\\}' },
  // Homebrewery: {{secret
  { opener: /\{\{([\w,:;#%.-]+)(?=\s)(?!\s*\}\})/g, marks: () => '\\{\\{|(\\}\\})' },
  // World Anvil and forums: [secret]
  {
    opener: /\[([\w-]+)(?:[:=][^[\]\n]*)?\](?![(:[\]])/g,
    marks: ([, name = '']) => `\\[(/)?${name}(?:[:=][^[\\]\\n]*)?\\]`,
  },
  // MDX: {/* a comment */}
  { opener: /\{\/\*/g, marks: () => '\\{/\\*|(\\*/\\})' },
];

export function fencedSecrets(text: string): Passage[] {
  const closedInBrackets = new Set(text.toLowerCase().match(/(?<=\[\/)[\w-]+(?=\])/g));
  return forms.flatMap(({ opener, marks }) =>
    [...text.matchAll(opener)].flatMap((found): Passage[] => {
      const { 0: written, 1: labels = 'comment', index: from } = found;
      if (!labels.split(/[\s,;.]/).some((label) => /^(?:comment|display:none)$/.test(label) || isSecretLabel(label))) {
        return [];
      }
      // Without its closer, a word in brackets is only that.
      if (written.startsWith('[') && !closedInBrackets.has(labels.toLowerCase())) return [];
      return [
        {
          from,
          reason: 'a secret block',
          isFenced: true,
          span: () => balanced(text, from, new RegExp(marks(found), 'gim')),
        },
      ];
    }),
  );
}
