/* Each rule gets a card on its page and an embed. Both carry a slice of the ruleset. */
import type { Element } from 'hast';
import { h } from 'hastscript';
import { cutDown, reachedBy } from '../../model/reached-by.ts';
import type { Rule, Ruleset, Table } from '../../model/bundle.generated.ts';
import { calculatorAnchor } from '../../model/names.ts';
import { embedAddress, hrefOf, slugOf } from '../addresses.ts';
import { scriptJson } from '../elements.ts';
import type { Embed } from '../embeds.ts';
import { originalSlice } from '../house-rules/original-slice.ts';
import { rulesOn, type SourceFinder } from '../house-rules/versions.ts';
import { lazy } from '../lazy.ts';
import type { Entry } from '../outline.ts';
import type { CampaignLinks } from '../sheets/published.ts';
import type { Calculator } from '../site.ts';
import { sliceOf, type Slice } from './slice.ts';

export interface PlacedCalculator {
  calculator: Calculator;
  rule: Rule;
  /** Those that the rule itself reads. Its sheets may read more. */
  tables: Table[];
  entry: Entry;
  embed: Embed;
}

/** A calculator for each rule that a published page declares. */
export function calculatorsOn(
  entry: Entry,
  base: string,
  hrefOfSource: SourceFinder,
  links: CampaignLinks,
): PlacedCalculator[] {
  const ruleset = entry.ruleset?.published;
  if (!ruleset) return [];
  return rulesOn(entry).map((rule) => {
    const hrefOfFile = (file: string): string | undefined => hrefOfSource(entry, file);
    const slice = lazy((): Slice => ({
      ...sliceOf(reachedBy(ruleset, rule.id), rule, base, hrefOfFile),
      ...links,
      sequels: sequelsOf(rule, ruleset, base, hrefOfFile),
    }));
    const json = lazy(() => scriptJson({ ...slice(), original: originalSlice(entry, rule, base) }));
    const calculator: Calculator = {
      rulesetId: ruleset.id,
      ruleId: rule.id,
      title: rule.title,
      description: rule.description,
      href: hrefOf(base, entry.address, calculatorAnchor(rule.id)),
      embedHref: hrefOf(base, embedAddress(ruleset.id, rule.id)),
      get json() {
        return json();
      },
    };
    return {
      calculator,
      rule,
      tables: cutDown(ruleset, [{ ...rule, sequels: undefined }], []).tables,
      entry,
      embed: embedOf(calculator, rule, slice, entry),
    };
  });
}

function sequelsOf(
  { sequels = [] }: Rule,
  ruleset: Ruleset,
  base: string,
  hrefOfFile: (file: string) => string | undefined,
): Slice['sequels'] {
  return sequels.flatMap(({ rule: id }) => {
    const file = ruleset.rules.find((rule) => rule.id === id)?.place.file;
    const page = file === undefined ? undefined : hrefOfFile(file);
    const anchor = encodeURIComponent(calculatorAnchor(id));
    return page === undefined
      ? []
      : { id, href: `${page}#${anchor}`, embedHref: hrefOf(base, embedAddress(ruleset.id, id)) };
  });
}

function embedOf(
  { rulesetId, title, description, href }: Calculator,
  rule: Rule,
  slice: () => Slice,
  entry: Entry,
): Embed {
  const ids = [rule.id, ...(rule.formerly ?? []).map(slugOf)];
  return {
    paths: ids.map((id) => `${embedAddress(rulesetId, id)}index.html`),
    title,
    description,
    language: entry.language,
    source: { title: entry.title, href },
    kind: 'calculator',
    html: '<div></div>',
    get json() {
      return scriptJson(slice());
    },
  };
}

/** Closed, it is a link to the calculator's own page; the page's script opens it in place instead. */
export function calculatorElement({ calculator, rule }: PlacedCalculator): Element {
  const { ruleId, title, description, embedHref, json } = calculator;
  return h(
    '.calculator-holder',
    { id: calculatorAnchor(ruleId) },
    rule.formerly?.map((id) => h('span', { id: calculatorAnchor(id) })),
    h(
      'a.calculator-card',
      { href: embedHref },
      h('span.label', 'Calculator'),
      h('strong', title),
      description === undefined ? undefined : h('span.description', description),
      h('span.open', 'Open'),
    ),
    h('script', { type: 'application/json' }, json),
  );
}
