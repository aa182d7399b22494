import { expect, test } from 'vitest';
import { readFolder } from '../../src/cli/read/load.ts';
import { shippedRules } from '../../src/cli/read/shelf.ts';
import { seededDice } from '../../src/dice/source.ts';
import { inputNamed } from '../../src/evaluate/inputs.ts';
import { FileText } from '../../src/language/file-text.ts';
import { NameIndex } from '../../src/language/name-index.ts';
import { renameAt } from '../../src/language/rename.ts';
import { Workspace } from '../../src/language/workspace.ts';
import { plainOf } from '../../src/parse/located.ts';
import { parsePage } from '../../src/parse/parse-page.ts';
import { load, newCampaign } from '../../src/runtime.ts';
import { book, pointing, typing, workspaceOf } from './book.ts';

const [dues, voyage, fees] = ['port/dues.md', 'port/voyage.md', 'house/fees.md'];

function renamed({ workspace, path, position }, name) {
  const edits = renameAt(workspace, path, position, name);
  return new Map([...edits].map(([file, some]) => [file, new FileText(workspace.textOf(file)).with(some)]));
}

/** Each rule with the inputs of its examples, as a link or a program would ask before any rename. */
function questionsOf({ rulesets }) {
  return rulesets.map(({ complete, examples }) =>
    complete.rules.flatMap((rule) => {
      const given = examples
        .filter((one) => one.rule === rule)
        .map(({ declaration }) => Object.entries(declaration.given ?? {}));
      const inputs = given.map((all) =>
        all.flatMap(([name, value]) => (inputNamed(rule, name) ? [[name, plainOf(value)]] : [])),
      );
      return [[], ...inputs.slice(0, 2)].map((entries) => [rule.id, Object.fromEntries(entries)]);
    }),
  );
}

const withoutNames = (value) =>
  typeof value === 'object' && value !== null ? Object.values(value).map(withoutNames) : value;

function answersOf({ rulesets }, questions) {
  return rulesets.map(({ complete, calculated }, at) => {
    const rules = load(complete);
    const answers = questions[at].map(([id, given], seed) => {
      try {
        return withoutNames(rules.evaluate(id, given, { seed }).values);
      } catch (caught) {
        return caught.problems.map(({ code }) => code);
      }
    });
    const moves = complete.rules.map(({ apply, sequels }) => [
      apply?.writes.length,
      sequels?.map(({ inputs, picks }) => [inputs.length, Object.keys(picks).length]),
    ]);
    return [answers, moves, [...calculated.values()]];
  });
}

function expectHarmless(workspace, declarations) {
  const questions = questionsOf(workspace.rulebook);
  const [answers, { findings }] = [answersOf(workspace.rulebook, questions), workspace.review()];
  const codes = (some) => some.map(({ code, place }) => `${code} ${place.file}`);
  for (const { place } of declarations) {
    const where = `${place.file}:${place.line} ${new FileText(workspace.textOf(place.file)).textAt(place)}`;
    let texts;
    const position = { line: place.line - 1, character: place.column - 1 };
    expect
      .soft(() => (texts = renamed({ workspace, path: place.file, position }, 'spick and span')), where)
      .not.toThrow();
    if (!texts) continue;
    expect([...texts.values()].join(), where).toMatch(/spick.and.span/i);
    workspace.trying(texts, () => {
      expect.soft(codes(workspace.review().findings), where).toEqual(codes(findings));
      expect.soft(answersOf(workspace.rulebook, questions), where).toEqual(answers);
    });
  }
}

test.each(['\n', '\r\n'])(
  'renaming any name of a small book leaves no finding, and the same answers (%j)',
  (ending) => {
    const workspace = workspaceOf(
      Object.fromEntries(Object.entries(book).map(([path, text]) => [path, text.replaceAll('\n', ending)])),
    );
    const declarations = NameIndex.of(workspace.rulebook).declarations();
    expect(declarations.length).toBeGreaterThan(35);
    expectHarmless(workspace, declarations);
  },
);

test('so does renaming names of each kind in the shipped rules', { timeout: 3_600_000 }, () => {
  const workspace = new Workspace();
  // Each rename compiles and checks all that it reaches, so a usual run takes one ruleset.
  const folder = process.env.FUZZ_RUNS ? shippedRules : `${shippedRules}/boatswain`;
  workspace.load(readFolder(folder, { parse: parsePage }).source);
  const { rulebook } = workspace;
  const dice = seededDice(Number(process.env.FUZZ_SEED ?? 1));
  const byKind = Map.groupBy(NameIndex.of(rulebook).declarations(), ({ declares }) => declares!.kind);
  const each = Number(process.env.FUZZ_RUNS ?? 1);
  expect(byKind.size).toBeGreaterThan(7);
  expectHarmless(
    workspace,
    [...byKind.values()].flatMap((all) =>
      Array.from({ length: Math.min(each, all.length) }, () => all.splice(dice(0, all.length - 1, ''), 1)[0]),
    ),
  );
});

test.each([
  [dues, '* da‸ys', 'nights', dues, 'nights: { range: 1 to 30, formerly: days }'],
  [dues, 'make-‸port:', 'Put in', dues, 'put-in:\n    formerly: make-port\n    section: Make port\n'],
  [dues, 'make-‸port:', 'Put in', voyage, 'put_in(hull'],
  [dues, 'du‸es(hull)', 'tolls', dues, 'tolls:\n    name: Dues\n'],
  [dues, 'du‸es(hull)', 'tolls', fees, 'tolls: { change: rows, name: Dues }'],
  [dues, ').dai‸ly', 'Per day', fees, '| Ship    | Per day |'],
  [voyage, '  sh‸ip:', 'boat', voyage, 'boat:\n    formerly: ship\n'],
])('in %s, renaming %s to %s writes in %s %j', (path, marked, name, file, expected) => {
  expect(renamed(pointing(path, marked), name).get(file)).toContain(expected);
});

test('a heading that says more than its name stays', () => {
  const files = { ...book, [voyage]: book[voyage].replace('| Harm |', '| Harm (!) |') };
  const text = renamed(pointing(voyage, ').ha‸rm', files), 'hurt').get(voyage);
  expect(text).toContain('columns:\n      hurt: "Harm (!)"');
  expect(text).toContain('| Harm (!) |');
});

test('a campaign is kept through the renaming of its sheet, and of a field twice over', () => {
  const rulesOf = (files) =>
    load(workspaceOf(files).rulebook.rulesets.find(({ folder }) => folder === 'port')!.complete);
  const campaign = rulesOf(book).edit(newCampaign(), 'ship', { planks: 7 });
  let files = book;
  for (const [marked, name] of [
    ['  sh‸ip:', 'boat'],
    ['      pla‸nks:', 'boards'],
    ['      boa‸rds:', 'strakes'],
  ]) {
    files = { ...files, ...Object.fromEntries(renamed(pointing(voyage, marked, files), name)) };
  }
  expect(files[voyage]).toContain('formerly: [planks, boards]');
  expect(rulesOf(files).sheets(campaign).boat.strakes).toBe(7);
});

test.each([
  ['a name that is taken', pointing(dues, '* da‸ys'), 'hull', 'would have a fault'],
  ['a name that would hide a value', pointing(dues, 'ber‸th: dues'), 'pilot_fee', 'already means something else'],
  ['a word of the language', pointing(dues, '* da‸ys'), 'then', 'already means something in formulas'],
  ['no name', pointing(dues, '* da‸ys'), '??', 'cannot be written'],
  ['a function', pointing(voyage, 'ma‸x(0, weather'), 'most', 'do not declare'],
  ['while an error may hide a use', typing(dues, '* days', '* da‸ys\n      x: (days'), 'nights', 'Mend the error'],
])('it refuses %s', (_, cursor, name, reason) => {
  expect(() => renamed(cursor, name)).toThrow(reason);
});
