import { checkAccents, limits, refuse } from '../limits.ts';
import { isRule, widthOf } from '../pipes.ts';
import { placeAt, type Source } from '../source.ts';
import { rereadInAddresses, searchesIn } from './rereading.ts';

/** What can be told of a line by its look. */
interface Line {
  text: string;
  /** What stands before its content: indentation, and the markers of quotes, lists and footnotes. */
  prefix: string;
  content: string;
  /** The prefix up to its last marker, with a dash for each number or footnote. */
  markers: string;
  isBlank: boolean;
  startsItem: boolean;
}

function lineOf(text: string): Line {
  const prefix = /^(?:[ \t>]|[-+*][ \t]|\d{1,9}[.)][ \t]|\[\^[^\s\]]+\]:)*/.exec(text.slice(0, 1000))?.[0] ?? '';
  const isThematicBreak = /^([-*_])(?: *\1){2,200} *$/.test(text);
  const markers = isThematicBreak ? '' : prefix.replace(/\[.*?:|\d+./g, '-').trimEnd();
  const content = text.slice(prefix.length);
  return { text, prefix, content, markers, isBlank: /^[ \t>]*$/.test(text), startsItem: /[^\s>]/.test(markers) };
}

/** In the order in which they are reported. */
const counted = [
  ...(['lines', 'blocks', 'tableCells', 'tableColumns', 'paragraphMarks'] as const),
  ...(['marks', 'nesting', 'words', 'rereading'] as const),
];

/** Those that the time to parse a page follows. */
const totals = ['lines', 'blocks', 'tableCells', 'marks', 'words', 'rereading'] as const;

/**
 * Goes by the look of each line, because only parsing could tell for certain, and that is the costly step. Returns how
 * full the page is, where 1 is at a limit.
 */
export function checkProseLimits(source: Source): number {
  checkAccents(source);
  const tally = new Tally();
  let offset = 0;
  for (const text of source.text.split('\n', limits.lines.most + 1)) {
    tally.add(lineOf(text));
    for (const limit of counted) if (tally[limit] > limits[limit].most) refuse(limit, placeAt(source, offset));
    offset += text.length + 1;
  }
  return Math.max(...totals.map((limit) => tally[limit] / limits[limit].most));
}

/** How much of each limit is used, up to the line that was added last. */
class Tally {
  lines = 0;
  blocks = 0;
  tableCells = 0;
  /** Outside a table, 0. */
  tableColumns = 0;
  paragraphMarks = 0;
  marks = 0;
  nesting = 0;
  words = 0;
  rereading = 0;
  /** The content of the line before. */
  #previous = '';
  /** The markers of the list or quote that is open. */
  #container = '';
  #searches = 0;

  add(line: Line): void {
    const { text, markers } = line;
    this.lines++;
    // A picture pasted in as base64 is one word, and as quick to read.
    this.words += text.match(/[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}+/]*|-+|\S/gu)?.length ?? 0;
    this.nesting = markers.replace(/\s/g, '').length + Math.floor(markers.search(/\S/) / 4);
    this.#addBlocks(line);
    this.#addCells(line);
    this.#addMarks(line);
    this.#previous = line.content;
  }

  /** remark goes over the whole file again at the end of each list or quote, and at each underlined heading. */
  #addBlocks({ text, prefix, markers, isBlank }: Line): void {
    const container = this.#container;
    const carriesOn = markers === container || (markers === '' && (isBlank ? !container.includes('>') : prefix !== ''));
    const isUnderline = this.#previous !== '' && /^[\s>]*(?:=+|-+) *$/.test(text);
    if ((container !== '' && !carriesOn) || isUnderline) this.blocks++;
    if (markers !== '' || (!carriesOn && (isBlank || this.#previous === ''))) this.#container = markers;
  }

  #addCells({ text, content, isBlank, startsItem }: Line): void {
    if (isBlank || startsItem) this.tableColumns = 0;
    else if (isRule(text) && widthOf(content) === widthOf(this.#previous)) this.tableColumns = widthOf(content);
    if (this.tableColumns > 0) this.tableCells += Math.max(this.tableColumns, widthOf(text));
  }

  #addMarks({ text, isBlank, startsItem }: Line): void {
    if (isBlank || startsItem || this.tableColumns > 0) this.paragraphMarks = 0;
    const marks = text.match(/[*_~`]{1,2}|[[\]<&\\]/g)?.length ?? 0;
    this.paragraphMarks += marks;
    this.marks += marks;
    // Only an empty line is sure to end a paragraph.
    this.#searches = /^[ \t]*$/.test(text) ? 0 : this.#searches + searchesIn(text);
    this.rereading += this.#searches * text.length + rereadInAddresses(text);
  }
}
