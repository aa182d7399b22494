import { readLink, writeLink, type Link } from '../widget/link.ts';

/** A roll or a fight, with all that it was played from. */
export interface Kept {
  link: Link;
  faces: number[];
  isByHand: boolean;
  isFight: boolean;
}

/** An address that we wrote, and the part of it that the player chose. The rest mirrored the campaign. */
interface Written {
  address: string;
  chosen: Link;
}

const textOf = (link: Link): string => String(new URLSearchParams(link));

/** What one tab holds of one calculator: its inputs in the address, and the dice that are still on the table. */
export class Visit {
  /** The inputs to start from. After a reload or Back, the tab's own address does not outvote the campaign. */
  readonly link: Link;
  /** What was being played, and whether that was from this very address. */
  readonly earlier?: { kept: Kept; isHere: boolean };
  readonly #key: string;
  readonly #prefixes: readonly string[];
  readonly #anchor?: string;
  readonly #opened: string;
  /** What was last stored, or nothing: another frame of the same rule may keep a fight that is not ours to clear. */
  #stored = '';

  /** `key` names the rule. Its parameters have the first prefix, and may come with a former one. */
  constructor(key: string, prefixes: readonly string[] = [''], anchor?: string) {
    this.#key = `sealawyer:${location.pathname}#${key}`;
    this.#prefixes = prefixes;
    this.#anchor = anchor;
    const link = this.#inAddress();
    this.#opened = textOf(link);
    const written = (history.state as Record<string, Written | undefined> | null)?.[this.#key];
    this.link = written?.address === this.#opened ? written.chosen : link;
    try {
      const [kept, ...addresses] = JSON.parse(sessionStorage.getItem(this.#key) ?? '[]') as [Kept?, ...string[]];
      this.earlier = kept && { kept, isHere: addresses.includes(this.#opened) };
    } catch {
      // A sandboxed frame has no storage.
    }
  }

  #inAddress(): Link {
    return this.#prefixes.flatMap(readLink).filter(([name]) => name !== 'theme');
  }

  /** `isUsed` also points the address at this calculator, among those of its page. */
  write(whole: Link, chosen: Link, isUsed: boolean): void {
    const [prefix, ...former] = this.#prefixes;
    for (const old of former) writeLink([], old);
    const state = {
      ...(history.state as object | null),
      [this.#key]: { address: textOf(whole), chosen } satisfies Written,
    };
    writeLink(whole, prefix, isUsed ? this.#anchor : undefined, state);
  }

  /** `isHere` unless it has been set aside for other inputs. */
  keep(kept: Kept | undefined, isHere: boolean): void {
    // A frame goes back to the address that it was opened with when the page round it reloads.
    const addresses = isHere ? [textOf(this.#inAddress()), this.#opened] : [];
    const text = kept ? JSON.stringify([kept, ...addresses]) : '';
    if (text === this.#stored || (!isHere && kept && kept === this.earlier?.kept)) return;
    this.#stored = text;
    try {
      if (kept) sessionStorage.setItem(this.#key, text);
      else sessionStorage.removeItem(this.#key);
    } catch {
      // The fight then lasts as long as the page.
    }
  }

  /** Back and Forward within a page bring an address that the form has moved on from. */
  whenLeftBehind(write: () => void): void {
    addEventListener('popstate', write);
  }
}
