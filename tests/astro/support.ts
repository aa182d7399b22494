import { join } from 'node:path';
import { run } from '../support/command.ts';
import { projectRoot } from '../support/files.ts';

export const quiet = { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true', NO_COLOR: '1' };

/** Astro's command, as it is installed in `home`. */
export const astroIn = (home: string) => join(home, 'node_modules/.bin/astro');

export async function astroBuild(project: string, args: string[] = [], home = projectRoot, env = {}) {
  const { status, stdout, stderr } = await run(astroIn(home), ['build', ...args], project, { ...quiet, ...env });
  return { status, output: stdout + stderr };
}

export const configWith = (options: object, rest = '', more = '') =>
  `import sealawyer from 'sealawyer/astro';\n${more && "import starlight from '@astrojs/starlight';"}
  export default { ${rest} integrations: [sealawyer(${JSON.stringify(options)}), ${more}] };`;

/** Every secret of these rules holds the word "kraken". */
export const harbour = {
  'rules/index.md': '---\ntitle: Our rules\n---\nWelcome aboard.\n',
  'rules/harbour/index.md': '---\nruleset: { title: Harbour }\n---\nA quay. <!-- The kraken sleeps here. -->\n',
  'rules/harbour/dues.md': `---
formerly: tolls
rules:
  make-port:
    title: Make port
    inputs:
      days: { range: 1 to 60, default: 1 }
      towed: { default: no }
    steps:
      fee: days * 7 + (if towed then 100 else 0)
---
The harbourmaster takes a fee. Write import.meta.env.TOKEN and process.env.TOKEN on the form.

![The quay](quay.svg)

## Search

| d4 | Find |
|---|---|
| 1-3 | Nothing |
| 4 | Contraband |
`,
  'rules/harbour/quay.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><!-- kraken --></svg>',
  'rules/harbour/Überfall 東.md': 'A raid.\n',
  'rules/harbour/lair.md': '---\npublish: false\nrules:\n  wake:\n    steps: { kraken: d6 }\n---\nThe kraken wakes.\n',
};
