import { expect, test } from 'vitest';
import { seededDice } from '../../src/dice/source.ts';
import { book, workspaceOf } from './book.ts';

function resultsOf(workspace) {
  const rulesets = workspace.rulebook.rulesets.map(({ complete, published, calculated, pages }) => ({
    complete,
    published,
    calculated: [...calculated.values()],
    pages: pages.map(({ file, published }) => [file, published]),
  }));
  return JSON.parse(JSON.stringify({ ...workspace.review(), rulesets }));
}

test('the book that the tests edit is sound', () => {
  expect(workspaceOf().review().findings).toEqual([]);
});

test.each([1, 2, 3])('after random edits, a workspace gives what a first compile does (seed %i)', (seed) => {
  const dice = seededDice(seed + Number(process.env.FUZZ_SEED ?? 0));
  const pick = (items) => items[dice(0, items.length - 1, '')];
  const replacing = (pattern, by) => (text) => {
    const found = [...text.matchAll(pattern)];
    if (found.length === 0) return text;
    const { 0: old, index } = pick(found);
    return text.slice(0, index) + by(old, text) + text.slice(index + old.length);
  };
  const edits = [
    replacing(/\d+/g, () => String(dice(0, 9, ''))),
    replacing(/\d+/g, (old) => String(Number(old) + 1)),
    replacing(/\w+/g, (_, text) => pick(text.match(/\w+/g))),
    replacing(/[a-z]+/gi, (old) => `${old}x`),
    replacing(/.+\n/g, () => ''),
    replacing(/.*\n/g, (old) => old + old),
    replacing(/\n/g, () => '\n\n'),
    (text) => text.replace('---\n', `---\n${pick(['publish: no', 'title: Voyage', 'formerly: dues'])}\n`),
    () => undefined,
  ];

  const files = { ...book };
  const workspace = workspaceOf();
  const seen = { sound: 0, faulty: 0 };
  for (let turn = 0; turn < Number(process.env.FUZZ_RUNS ?? 50); turn++) {
    const edited = Object.keys(book).filter((path) => files[path] !== book[path]);
    const isUndoing = dice(0, 2, '') < edited.length;
    const path = pick(isUndoing ? edited : [...Object.keys(book), 'port/dues.md', 'port/voyage.md', 'house/fees.md']);
    const text = isUndoing ? book[path] : pick(edits)(files[path] ?? book[path]);
    if (text === undefined) {
      Reflect.deleteProperty(files, path);
      workspace.delete(path);
    } else {
      files[path] = text;
      workspace.set(path, text);
    }
    const results = resultsOf(workspace);
    expect(results, `${path}:\n${text}`).toEqual(resultsOf(workspaceOf(files)));
    seen[results.findings.length > 0 ? 'faulty' : 'sound']++;
  }
  expect(Math.min(seen.sound, seen.faulty)).toBeGreaterThan(3);
});

test('an edit is followed only as far as it reaches', () => {
  const workspace = workspaceOf();
  const partsOf = ({ rulesets }) =>
    rulesets.flatMap(({ complete: { id, values, tables, rules } }) =>
      [...values, ...tables, ...rules].map((part) => [`${id} ${part.id ?? part.name}`, part]),
    );
  function compiledAgainAfter(path) {
    const before = new Map(partsOf(workspace.rulebook));
    workspace.set(path, `${book[path]}\nMore words.\n`);
    return partsOf(workspace.rulebook).flatMap(([name, part]) => (before.get(name) === part ? [] : name));
  }
  expect(compiledAgainAfter('index.md')).toEqual([]);
  expect(compiledAgainAfter('port/voyage.md').filter((name) => name.startsWith('port'))).toEqual([
    'port weather',
    'port sail',
    'port mend',
  ]);
  const reached = compiledAgainAfter('house/fees.md');
  expect(reached).toContain('house sail');
  expect(reached.filter((name) => /^port|weather|wares|mend/.test(name))).toEqual([]);
});
