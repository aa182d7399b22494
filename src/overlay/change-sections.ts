import type { Heading, RootContent } from 'mdast';
import { entriesOf, placeOf, placeOfText } from '../compile/declared-names.ts';
import type { Place } from '../diagnostics/finding.ts';
import { fail, known } from '../diagnostics/rule-error.ts';
import { fold } from '../model/names.ts';
import { isMap, type Entry, type EntryMap } from '../parse/frontmatter/locate.ts';
import { isScalar, type Scalar } from '../parse/located.ts';
import type { Page } from '../parse/page.ts';
import { plainText } from '../parse/prose/plain-text.ts';
import { anchorOf, headingsAbove, sectionAt, staysBehind, tablesDeclaredOn } from './blocks.ts';
import type { Book, Touch, Proposal } from './book.ts';
import { ownSection, placeOfHeading, type Section, type SectionFinder } from './find-section.ts';
import { keepSecret } from './targets.ts';

/** The prose that a house rule gives for a section. */
interface Given {
  name: string;
  place: Place;
  heading?: Heading;
  blocks: RootContent[];
}

export function readSection(name: string, entry: Entry, page: Page, inherited: SectionFinder): Proposal {
  const place = placeOf(entry);
  const { change, after, page: where } = settingsOf(name, entry);
  const target = inherited.find(after?.text ?? name, where, after ? placeOfText(after) : place);
  keepSecret(page, target.prose.page, `"${target.name}"`, place, target.place);
  if (change?.text === 'remove') return removeSection(target, name, place);

  const { heading, blocks } = ownSection(name, page, place, !target.heading && !after);
  const declared = tablesDeclaredOn(page);
  const given: Given = {
    name,
    place: heading ? placeOfHeading(heading, page) : place,
    heading,
    blocks: blocks.filter((block) => !declared.has(block)),
  };
  if (change?.text === 'text') return replaceText(target, given);
  return after ? addSection(target, given, place) : replaceSection(target, given);
}

function addSection(target: Section, { name, place, heading, blocks }: Given, declaredAt: Place): Proposal {
  const [file, ...anchors] = pathTo(target);
  const own = known(heading);
  const touch: Touch = {
    path: [file, ...anchors.slice(0, -1), `new ${fold(name)}`],
    subject: `the section "${name}"`,
    place,
    change: { kind: 'section', action: 'added', name },
    blocks: [own, ...blocks],
    moved: blocks,
  };
  const withNew = (old: RootContent[]): RootContent[] => [
    ...old,
    ...ranked([own, ...blocks], own.depth, target.heading?.depth ?? 2),
  ];
  return {
    touches: [touch, { ...whatFollows(target, declaredAt, name), collides: true }],
    apply: (book) => splice(book, target, withNew, true),
  };
}

function replaceSection(target: Section, given: Given): Proposal {
  const { heading, prose } = target;
  const replaced = (old: RootContent[]): RootContent[] => [
    ...(heading ? [heading] : []),
    ...(heading && given.heading ? ranked(given.blocks, given.heading.depth, heading.depth) : given.blocks),
    ...old.filter((block) => staysBehind(block, prose.page)),
  ];
  const touches = [touchOn(target, 'changed', given), whatFollows(target, given.place)];
  return { touches, apply: (book) => splice(book, target, replaced, false) };
}

/** Only what stands above the first subsection. */
function replaceText(target: Section, given: Given): Proposal {
  const { heading, prose } = target;
  const start = heading ? 1 : 0;
  const endIn = (section: RootContent[]): number => {
    const next = section.findIndex((block, at) => at >= start && block.type === 'heading');
    return next < 0 ? section.length : next;
  };
  const stays = (block: RootContent): boolean => staysBehind(block, prose.page);
  const blocks = heading && given.heading ? ranked(given.blocks, given.heading.depth, heading.depth) : given.blocks;
  const replaced = (old: RootContent[]): RootContent[] =>
    old.toSpliced(start, endIn(old) - start, ...withTablesInPlace(old.slice(start, endIn(old)), blocks, stays));

  const whole = touchOn(target, 'changed', given);
  const inherited = prose.blocks.slice(...sectionAt(prose.blocks, heading));
  const was = inherited.slice(0, endIn(inherited)).filter((block) => !stays(block));
  const touch: Touch = { ...whole, path: [...whole.path, 'its text'], blocks: [...was, ...given.blocks] };
  return { touches: [touch], apply: (book) => splice(book, target, replaced, false) };
}

/** What stays goes beside a neighbour that reads as before, or else below as many blocks as it stood. */
function withTablesInPlace(
  old: readonly RootContent[],
  blocks: readonly RootContent[],
  stays: (block: RootContent) => boolean,
): RootContent[] {
  const [prose, kept]: [string[], [above: number, block: RootContent][]] = [[], []];
  for (const block of old) {
    if (stays(block)) kept.push([prose.length, block]);
    else prose.push(plainText([block]));
  }
  const positions = new Map(blocks.map((block, at) => [plainText([block]), at] as const).toReversed());
  const placed = Map.groupBy(kept, ([above]) => {
    if (above === 0 || above === prose.length) return above && blocks.length;
    const [before, after] = [above - 1, above].map((at) => positions.get(known(prose[at])));
    return after ?? (before === undefined ? Math.min(above, blocks.length) : before + 1);
  });
  const at = (position: number): RootContent[] => placed.get(position)?.map(([, block]) => block) ?? [];
  return [...blocks.flatMap((block, position) => [...at(position), block]), ...at(blocks.length)];
}

function removeSection(target: Section, name: string, place: Place): Proposal {
  const left = (old: RootContent[]): RootContent[] => old.filter((block) => staysBehind(block, target.prose.page));
  const touches: Touch[] = [
    { ...touchOn(target, 'removed', { name, place, blocks: [] }), removes: true },
    { ...whatFollows(target, place), collides: true, removes: true },
  ];
  return {
    touches,
    apply: (book) => {
      if (!touches.some((touch) => book.waived.has(touch))) splice(book, target, left, false);
    },
  };
}

function pathTo({ prose, heading }: Section): Touch['path'] {
  return [prose.page.file, ...headingsAbove(prose.blocks, heading).map(anchorOf)];
}

function touchOn(target: Section, action: 'changed' | 'removed', { name, place, blocks }: Given): Touch {
  const { prose, heading } = target;
  const inherited = prose.blocks.slice(...sectionAt(prose.blocks, heading));
  const was = inherited.filter((block) => !staysBehind(block, prose.page));
  return {
    path: pathTo(target),
    subject: `the section "${name}"`,
    place,
    change: { kind: 'section', action, name: target.name },
    blocks: [...was, ...blocks],
    moved: blocks,
  };
}

/** A new section can follow one that is replaced, but not one that is removed. */
function whatFollows(target: Section, place: Place, ...newName: string[]): Touch {
  return {
    path: [target.prose.page.file, 'what follows', known(pathTo(target).at(-1)), ...newName],
    subject: `what follows the section "${target.name}"`,
    place,
  };
}

function splice(
  book: Book,
  { prose, heading }: Section,
  replacement: (old: RootContent[]) => RootContent[],
  adds: boolean,
): void {
  const current = book.pages.get(prose.page.file);
  // Another change has taken the section away, which is reported as a collision.
  if (!current || (heading && !current.blocks.includes(heading))) return;
  const { blocks } = current;
  const [from, end] = sectionAt(blocks, heading);
  // Sections that follow the same one stand in the order written.
  const next = adds ? blocks.findIndex((block, at) => at >= end && prose.blocks.includes(block)) : end;
  const to = next < 0 ? blocks.length : next;
  book.pages.set(prose.page.file, {
    ...current,
    blocks: blocks.toSpliced(from, to - from, ...replacement(blocks.slice(from, to))),
  });
}

/** The same blocks, with their headings moved from one rank to another. */
function ranked(blocks: RootContent[], from: number, to: number): RootContent[] {
  return blocks.map((block) =>
    block.type === 'heading' && from !== to
      ? { ...block, depth: Math.max(1, Math.min(6, block.depth + to - from)) as Heading['depth'] }
      : block,
  );
}

function settingsOf(name: string, entry: Entry): { change?: Scalar; after?: Scalar; page?: Scalar } {
  const hint =
    'Indent one of these under it: "change: all", "change: remove", or "after:" and the heading that it follows.';
  const settings = new Map<string, Scalar>();
  for (const [key, value] of isMap(entry) ? entriesOf<EntryMap[string]>(entry) : []) {
    if (
      !['change', 'after', 'page'].includes(key) ||
      !isScalar(value) ||
      (key === 'change' && !/^(all|text|remove)$/.test(value.text))
    ) {
      fail('bad-change', `This does not say what happens to the section "${name}".`, { place: placeOf(value), hint });
    }
    settings.set(key, value);
  }
  if (settings.has('change') === settings.has('after')) {
    fail('bad-change', `The section "${name}" needs one of "change" and "after".`, { place: placeOf(entry), hint });
  }
  return Object.fromEntries(settings);
}
