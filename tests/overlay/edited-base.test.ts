import { expect, test } from 'vitest';
import { listFolder } from '../../src/cli/read/folder.ts';
import { readSource } from '../../src/cli/read/text.ts';
import { shippedRules } from '../../src/cli/read/shelf.ts';
import { Workspace } from '../../src/language/workspace.ts';
import { isMarkdown } from '../../src/model/paths.ts';

const shipped = listFolder(shippedRules)
  .paths.filter(isMarkdown)
  .map((path) => readSource(shippedRules, path));
const workspace = new Workspace();

test.each([
  ['| Metropolis | 100%', '| Metropolis | 110%'],
  ['| Small Town | 40%  | 60%', '| Small Town | 40%  | 45%'],
  ['| Small Town | 40% ', '| Small Town | 55% '],
])('a GM who changes the price %s to %s trips no example, not even those of the samples', (before, after) => {
  const files = shipped.map(({ path, text }) => ({ path, text: text.replace(before, after) }));
  expect(files).not.toEqual(shipped);
  workspace.load({ name: 'rules', files });
  expect(workspace.review().findings).toEqual([]);
});
