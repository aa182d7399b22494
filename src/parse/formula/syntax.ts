import type { Span } from '../../diagnostics/source-text.ts';
import type { DiceShape } from '../../model/bundle.generated.ts';
import type { Quantity } from '../../model/quantity.ts';

export type BinaryOperator =
  '+' | '-' | '*' | '/' | 'of' | '=' | '!=' | '<' | '<=' | '>' | '>=' | 'in' | 'not in' | 'and' | 'or' | 'otherwise';

/** A formula as written, before its names mean anything. */
export type Syntax = { span: Span } &
  /** `written` is the unit that followed the number: 5 sp is half a gp, written in sp. */
  (
    | { kind: 'quantity'; quantity: Quantity; written?: Required<Quantity> }
    | { kind: 'text'; text: string }
    | { kind: 'yes-or-no'; value: boolean }
    | { kind: 'name'; name: string }
    | { kind: 'list'; items: Syntax[] }
    /** `1 to 6`, where a list is wanted. */
    | { kind: 'run'; from: Syntax; to: Syntax }
    /** `[VALUE for ITEM in LIST where TEST]`. Without a value, it gives the items themselves. */
    | { kind: 'each'; value?: Syntax; item: Word; list: Syntax; test?: Syntax }
    /** `hero with (hp = 3)`. */
    | { kind: 'changed'; record: Syntax; changes: Argument[] }
    /** Words, with one of the values between each two parts. */
    | { kind: 'phrase'; parts: string[]; values: Syntax[] }
    | { kind: 'unary'; operator: '+' | '-' | 'not'; operand: Syntax }
    | { kind: 'binary'; operator: BinaryOperator; left: Syntax; right: Syntax }
    /** Dice or brackets with a unit after them: `2d6 gp`, `(d10 + 10)%`. */
    | { kind: 'measure'; operand: Syntax; unit: Required<Quantity> }
    | { kind: 'if'; condition: Syntax; then: Syntax; otherwise: Syntax }
    | { kind: 'dice'; count: Syntax; sides: Syntax; shape: DiceShape }
    /** `5d10cs>=7`. The test is of one die, and is made `count` times. */
    | { kind: 'successes'; count: Syntax; test: Syntax }
    | { kind: 'call'; callee: Word; args: Argument[] }
    | { kind: 'field'; target: Syntax; field: Word }
  );

export type SyntaxOf<Kind extends Syntax['kind']> = Extract<Syntax, { kind: Kind }>;

export interface Word {
  name: string;
  span: Span;
}

export interface Argument {
  /** In `ship = brig`. */
  label?: Word;
  value: Syntax;
}

/** Words that no input, step or value can be called. */
export const reservedWords: ReadonlySet<string> = new Set(
  'if then else and or not in of to otherwise yes no true false'.split(' '),
);
