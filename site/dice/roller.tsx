import { render, type ComponentChild } from 'preact';
import type { Position } from '../../src/emit/roll-tables/roll-tables.ts';
import { chanceText, waysToRoll } from '../../src/emit/roll-tables/roll-ways.ts';
import type { RolledPart, RollerData } from '../../src/render/roll-tables/roller-data.ts';
import type { Link } from '../widget/link.ts';
import { Results } from './results.tsx';
import { nextRoller, rollOn, type Roll, type Setting } from './roll-table.ts';

const largestModifier = 9999;

/** Works the controls that src/render/roll-tables/roller-controls.ts writes above a table. All its state is in them. */
export class Roller {
  readonly #root: Element;
  readonly #data: RollerData;
  readonly #target?: string;
  /** Told of each roll that is made. */
  onRoll?: (rolls: Roll[]) => void;

  /** `target` is where links to other tables open. */
  constructor(root: Element, data: RollerData, target?: string) {
    this.#root = root;
    this.#data = data;
    this.#target = target;
  }

  get controls(): (HTMLInputElement | HTMLSelectElement)[] {
    return [...this.#root.querySelectorAll<HTMLInputElement | HTMLSelectElement>('input, select')];
  }

  /** What is set, without a modifier that is refused. */
  get link(): Link {
    return this.controls.flatMap((control): Link =>
      control.value && isAllowed(control) ? [[control.name, control.value]] : [],
    );
  }

  get isRefused(): boolean {
    return !this.controls.every(isAllowed);
  }

  get #parts(): RolledPart[] {
    return this.#data.tables[0]?.parts ?? [];
  }

  /** Shows the chances for what is set, or with the name of a button rolls. */
  work(button?: string): void {
    for (const lit of this.#root.parentElement?.querySelectorAll('.lit') ?? []) lit.classList.remove('lit');
    const setting = this.#setting();
    this.#showChances(setting);
    if (!setting) {
      this.say(
        <p class="problem">
          The modifier must be a whole number from −{largestModifier} to {largestModifier}.
        </p>,
      );
      return;
    }
    const rolls = columnsRolledBy(button, setting.part).flatMap(
      (column) => rollOn(this.#data, setting, { column }) ?? [],
    );
    this.#show(rolls, button === 'all' ? setting : undefined);
    if (rolls.length > 0) this.onRoll?.(rolls);
  }

  /** With a setting, the rolls are of whole rows, and more can be added to them. */
  #show(rolls: Roll[], setting?: Setting): void {
    const onSame = (roll: Roll): Roll[] => [
      roll,
      ...roll.onward.flatMap((more) => (more.isSame && more.roll ? onSame(more.roll) : [])),
    ];
    for (const roll of rolls.flatMap(onSame)) this.#light(roll, setting !== undefined);
    const next = setting && nextRoller(this.#data, setting, rolls);
    const another = (): void => {
      const roll = next?.();
      if (!roll) return;
      this.#show([...rolls, roll], setting);
      this.onRoll?.([roll]);
    };
    const view = rolls.length > 0 && (
      <Results rolls={rolls} target={this.#target} onAnother={next && another} isDeck={setting?.part.isDeck} />
    );
    const output = this.#root.querySelector('.rolled');
    // Earlier results stay as they are drawn, and the focus stays on the button.
    if (output && setting && rolls.length > 1) render(view, output);
    else this.say(view);
  }

  say(words: ComponentChild): void {
    const output = this.#root.querySelector('.rolled');
    // Drawn afresh, so that the same result twice is still seen and heard.
    if (output) for (const drawn of [null, words]) render(drawn, output);
  }

  #setting(): Setting | undefined {
    const values = new Map(this.link);
    const rolls = this.#parts.flatMap((part) => part.dice.map((die) => ({ part, die })));
    const chosen = rolls[Number(values.get('roll') ?? 1) - 1];
    const modifier = Number(values.get('modifier') ?? 0);
    return chosen && !this.isRefused ? { ...chosen, modifier } : undefined;
  }

  #cellAt(position?: Position): HTMLElement | undefined {
    const table = this.#root.parentElement?.querySelector('table');
    // A blank header is not on the page, and another may have several rows.
    return position && table?.rows[position[0] - 1 + (table.tHead?.rows.length ?? 0)]?.cells[position[1]];
  }

  #showChances(setting?: Setting): void {
    // The chosen part goes last, since it may share rows with the others.
    for (const part of [...this.#parts, ...(setting ? [setting.part] : [])]) {
      const die = part === setting?.part ? setting.die : part.dice[0];
      for (const { at, intervals } of part.entries) {
        const chance = setting ? chanceText(waysToRoll(die, intervals, setting.modifier), die.total) : '';
        this.#cellAt(at)?.setAttribute('data-chance', chance);
      }
    }
  }

  /** A row that holds more than this entry lights only the entry's cells. */
  #light({ entry, results }: Roll, isWhole: boolean): void {
    const cells = [isWhole ? entry : undefined, ...results].flatMap((item) => this.#cellAt(item?.at) ?? []);
    const row = cells[0]?.parentElement;
    const isRow = row?.childElementCount === cells.length && cells.every((cell) => cell.parentElement === row);
    for (const element of isRow ? [row] : cells) element.classList.add('lit');
  }
}

function isAllowed({ validity, value }: HTMLInputElement | HTMLSelectElement): boolean {
  return validity.valid && Math.abs(Number(value)) <= largestModifier;
}

/** One roll is made for each. A roll without a column is for the whole row. */
function columnsRolledBy(button: string | undefined, { entries }: RolledPart): (number | undefined)[] {
  if (button === 'all') return [undefined];
  if (button !== 'columns') return [];
  const width = Math.max(...entries.map(({ results }) => results.length));
  return Array.from({ length: width }, (_, column) => column);
}
