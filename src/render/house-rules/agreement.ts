import type { Nodes } from 'mdast';
import { spotOf } from '../../diagnostics/finding.ts';
import { shownText } from '../../emit/published.ts';
import { remembered } from '../../evaluate/remembered.ts';
import type { Rule } from '../../model/bundle.generated.ts';
import { anchorOf } from '../../overlay/blocks.ts';
import { withAncestors } from '../../overlay/versions.ts';
import type { Entry } from '../outline.ts';
import { originalSlice } from './original-slice.ts';
import { changesBehind, rulesOn, sourceFileOf } from './versions.ts';

/** A section by the anchor of its heading, which is empty for the top of the page, or a calculator by its rule. */
export type Topic = string | Rule;

interface Contents {
  sections: Map<string, string>;
  /** By place, which a rule keeps when a merge gives it a longer id. */
  rules: Map<string, string>;
}

/** Knows where the versions of a page say the same: in its base, and in every ruleset of the site that inherits it. */
export class Agreement {
  readonly #bySourceFile: Map<string | undefined, Entry[]>;
  readonly #contents = new Map<Entry, Contents>();

  constructor(entries: readonly Entry[]) {
    const depthOf = ({ ruleset }: Entry): number => (ruleset ? withAncestors(ruleset).length : 0);
    const pages = entries.filter(({ page, ruleset }) => page && ruleset).sort((a, b) => depthOf(a) - depthOf(b));
    this.#bySourceFile = Map.groupBy(pages, sourceFileOf);
  }

  /** Bases first. A page outside any ruleset is its own only version. */
  versionsOf(entry: Entry): Entry[] {
    return this.#bySourceFile.get(sourceFileOf(entry)) ?? [entry];
  }

  /** The versions in the rulesets that extend an entry's own. */
  heirsOf(entry: Entry): Entry[] {
    return this.versionsOf(entry).filter(
      ({ ruleset }) =>
        ruleset && ruleset !== entry.ruleset && withAncestors(ruleset).some((one) => one === entry.ruleset),
    );
  }

  anchorsOf(entry: Entry): string[] {
    return [...this.#contentsOf(entry).sections.keys()];
  }

  has(entry: Entry, topic: Topic): boolean {
    return this.#says(entry, topic) !== undefined;
  }

  agree(one: Entry, other: Entry, topic: Topic): boolean {
    return one === other || this.#says(one, topic) === this.#says(other, topic);
  }

  #says(entry: Entry, topic: Topic): string | undefined {
    const { sections, rules } = this.#contentsOf(entry);
    return typeof topic === 'string' ? sections.get(topic) : rules.get(spotOf(topic.place));
  }

  #contentsOf(entry: Entry): Contents {
    return remembered(this.#contents, entry, () => ({
      sections: sectionTexts(entry),
      rules: new Map(rulesOn(entry).map((rule) => [spotOf(rule.place), changesText(entry, rule)])),
    }));
  }
}

function sectionTexts({ page, ruleset }: Entry): Map<string, string> {
  const cellByCell = (node: Nodes): string =>
    node.type === 'table' || node.type === 'tableRow'
      ? node.children.map(cellByCell).join('|')
      : shownText(node, ruleset?.calculated);
  const texts = new Map([['', '']]);
  let anchor = '';
  for (const block of page?.tree.children ?? []) {
    if (block.type === 'heading') anchor = anchorOf(block);
    if (!/definition$/i.test(block.type)) texts.set(anchor, `${texts.get(anchor) ?? ''}\n${cellByCell(block)}`);
  }
  return texts;
}

/** Two versions of a rule are the same if the same changes bear on them. To be added whole is not to be changed. */
function changesText(entry: Entry, rule: Rule): string {
  const behind = changesBehind(entry, rule)
    .filter(({ kind, action }) => action !== 'added' || !/value|table|rule/.test(kind))
    .map(({ place }) => spotOf(place))
    .join('\n');
  // A unit's new worth is in no list of changes.
  return behind || (originalSlice(entry, rule, '') ? JSON.stringify(entry.ruleset?.published.units) : '');
}
