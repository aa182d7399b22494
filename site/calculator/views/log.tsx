import type { ComponentChild, VNode } from 'preact';
import { heldIn, namesHolding, trackedCell, type Cell } from '../../../src/campaign/cells.ts';
import { keptText, moveTitle } from '../../../src/campaign/describe.ts';
import { trackOf } from '../../../src/campaign/fill.ts';
import { isSameKept, keep } from '../../../src/campaign/kept.ts';
import { makesMoves } from '../../../src/campaign/record.ts';
import { reversedIn } from '../../../src/campaign/undo.ts';
import type { Field } from '../../../src/evaluate/field.ts';
import { fillIn } from '../../../src/evaluate/inputs.ts';
import type { Move } from '../../../src/model/campaign.generated.ts';
import { labelOf } from '../../../src/model/names.ts';
import { apartWords, isApart } from '../../campaign/apart.ts';
import { troubleWords } from '../../campaign/store.ts';
import { Button, withMinus } from '../../widget/controls.tsx';
import type { Calculator } from '../calculator.ts';
import type { Recorder } from '../recorder.ts';
import { Changes } from './move.tsx';
import type { Props } from './props.ts';

const movesPerTap = 500;

/** What the campaign holds for this rule now, and the moves that led there. */
export function Log({ recorder, calculator }: Props & { recorder: Recorder }): ComponentChild {
  const { program, rule, slice, host } = calculator;
  const {
    log,
    reversible: { undo, redo },
    store,
  } = recorder;
  const carried = carriedBy(calculator);
  const usualFields = log.length > 0 ? fillIn(program, rule, {}).fields : [];
  const undone = reversedIn(log);
  const sheets = slice.sheetsHref !== undefined && rule.roles && (
    <a href={host.ownSheetsHref ?? slice.sheetsHref} target={host.ownSheetsHref ? undefined : host.target}>
      Open the sheets
    </a>
  );
  const trouble =
    store.trouble && (log.length > 0 || store.trouble !== 'blocked' || makesMoves(rule)) && troubleWords[store.trouble];
  if (!sheets && !rule.track && log.length === 0 && !trouble) return null;
  return (
    <div class="part tracker">
      {carried.length > 0 && (
        <div>
          <p class="label">As it stands</p>
          {carried}
        </div>
      )}
      {trouble && <p class="note">{trouble}</p>}
      {!store.trouble && isApart() && <p class="note apart">{apartWords}</p>}
      <p class="under">
        <span class="note">
          {sheets ||
            (!trouble &&
              (log.length > 0
                ? !isApart() && 'Kept on this device.'
                : 'Each result that you record carries over to the next.'))}
        </span>
        {carried.length > 0 && <Button onClick={() => void recorder.startAfresh()}>Start afresh</Button>}
        {undo && (
          <Button key="undo" onClick={() => void recorder.reverse(undo)}>
            Undo
          </Button>
        )}
        {redo && (
          <Button key="redo" onClick={() => void recorder.reverse(redo)}>
            Redo
          </Button>
        )}
      </p>
      {log.length > 0 && (
        <div class="scroll" tabIndex={0} role="group" aria-label="Log">
          <ol class="log">
            {log.toReversed().map((move) => (
              <li key={move.id} class={undone.has(move.id) ? 'undone' : undefined}>
                <p>
                  <b>{withMinus(move.kind === 'rule' ? (move.result ?? move.title) : moveTitle(move))}</b>{' '}
                  <small>{withMinus(circumstances(move, usualFields, calculator))}</small>
                </p>
                <Changes move={move} calculator={calculator} />
              </li>
            ))}
          </ol>
        </div>
      )}
      {makesMoves(rule) && store.hasEarlier && (
        <Button onClick={() => void store.showEarlier(movesPerTap)}>Look further back</Button>
      )}
    </div>
  );
}

function carriedBy({ rule, program, standing: { state } }: Calculator): VNode[] {
  return rule.inputs.flatMap((input) => {
    const track = trackOf(rule, input);
    const cellFor = (per?: string): Cell => trackedCell(program.ruleset, rule, input, per);
    const names = !track ? [] : track.per === undefined ? [undefined] : namesHolding(state, cellFor);
    return names.flatMap((per) => {
      const value = heldIn(state, cellFor(per));
      return value === undefined ? (
        []
      ) : (
        <p class="step">
          <span>
            {input.label}
            {per && ` (${per})`}
          </span>
          <b>{withMinus(keptText(value, program.notation))}</b>
        </p>
      );
    });
  });
}

/** What happened, and to whom: the sheets that were picked, the names that were given, and all else that was not as usual. */
function circumstances({ picks = {}, inputs = {} }: Move, usualFields: Field[], { program, rule }: Calculator): string {
  const given = new Map(Object.entries(inputs));
  const { fields } = fillIn(program, rule, inputs);
  const told = usualFields.flatMap(({ input, value: usual }, at) => {
    const idle = fields[at]?.idle;
    const value = given.get(input.name);
    const isUsual =
      (input.type.kind !== 'text' || idle) && usual !== undefined && isSameKept(value, keep(usual, input.type));
    const isCarried = input.field ?? input.each ?? trackOf(rule, input);
    return value === undefined || isUsual || isCarried ? [] : `${input.label}: ${keptText(value, program.notation)}`;
  });
  const picked = Object.entries(picks).flatMap(([role, name]) => (given.has(role) ? [] : `${labelOf(role)}: ${name}`));
  return [...picked, ...told].join(' · ');
}
