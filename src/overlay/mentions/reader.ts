import type { Kind } from '../../compile/declarations.ts';
import { placeOf } from '../../compile/declared-names.ts';
import { partSymbol, records, type Mention, type NameKind } from '../../compile/mention.ts';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { placeWithin, type SourceText } from '../../diagnostics/source-text.ts';
import { formulaName } from '../../model/names.ts';
import { isScalar, type Keyed } from '../../parse/located.ts';
import { kinds, type Definition } from '../book.ts';
import { qualifiedName } from '../targets.ts';
import { withAncestors, withSecrets } from '../versions.ts';
import { partsOf } from '../written.ts';

/** The key that a node stands under, without its quotes. */
export function keyText(text: string, node: Keyed): SourceText {
  const place = placeOf(node);
  return { text, place: (place.length ?? 0) > text.length ? { ...place, column: place.column + 1 } : place };
}

/** What a pattern finds in a text, each with its own place. */
export function piecesOf(source: SourceText, pattern: RegExp): SourceText[] {
  return [...source.text.matchAll(pattern)].map(({ 0: text, index }) => ({
    text,
    place: placeWithin(source, [index, index + text.length]),
  }));
}

/** "ship" and "hull" in `ship.hull`. */
export function dotted(source: SourceText): SourceText[] {
  return piecesOf(source, /[^.\s](?:[^.]*[^.\s])?/g);
}

/** Gathers the mentions on one ruleset's own pages. */
export class Reader {
  readonly mentions: Mention[] = [];
  readonly #definitions = new Map<string, Definition>();
  readonly #inherited: readonly Mention[][];

  /** `inherited` are the mentions on the pages of its bases. */
  constructor(ruleset: CompiledRuleset, inherited: readonly Mention[][]) {
    this.#inherited = inherited;
    // What a house rule removes is left only in its bases.
    for (const { declared } of withAncestors(ruleset).map(withSecrets).reverse()) {
      for (const kind of kinds) {
        for (const [name, definition] of declared[kind] as Map<string, Definition>) {
          this.#definitions.set(`${kind} ${formulaName(qualifiedName(kind, definition))}`, definition);
          this.#definitions.set(`${kind} ${name}`, definition);
        }
      }
    }
  }

  /** What a name means here, with all house rules applied. */
  find<Of extends Kind>(kind: Of, name: string): Definition<Of> | undefined {
    return this.#definitions.get(`${kind} ${formulaName(name)}`) as Definition<Of> | undefined;
  }

  /** Whether it has been declared so far as one of some kinds. */
  declares(symbol: string, among: readonly NameKind[]): boolean {
    return [...this.#inherited, this.mentions].some((mentions) =>
      mentions.some(({ symbol: other, declares }) => other === symbol && declares && among.includes(declares.kind)),
    );
  }

  note(source: SourceText, symbol: string, more?: Partial<Mention>): void {
    this.mentions.push({ place: placeWithin(source, [0, source.text.length]), symbol, ...more });
  }

  /** Notes a value, table, rule or sheet, if there is one of that name. */
  named<Of extends Kind>(kind: Of, source: SourceText | undefined): Definition<Of> | undefined {
    const found = source && this.find(kind, source.text);
    if (found) this.note(source, found.key, kind === 'rules' ? { form: 'id' } : {});
    return found;
  }

  /** Notes a part of something, and gives its symbol. */
  part(owner: string, source: SourceText, more?: Partial<Mention>): string {
    const symbol = partSymbol(owner, formulaName(source.text));
    this.note(source, symbol, more);
    return symbol;
  }

  /** The fields of records in a written value, as in `[{ hp: 3 }]` or `hp: 3; hp: 4`. */
  recordsIn(written: Keyed | undefined): void {
    if (!written) return;
    if (isScalar(written)) {
      for (const label of piecesOf(written, /\p{L}[\p{L}\p{N}_]*(?= *[:=])/gu)) this.part(records, label);
      return;
    }
    for (const [key, inner] of partsOf(written)) {
      if (!Array.isArray(written)) this.part(records, keyText(key, inner));
      this.recordsIn(inner);
    }
  }
}
