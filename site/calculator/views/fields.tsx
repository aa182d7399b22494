import type { ComponentChild, VNode } from 'preact';
import { namesHolding, trackedCell } from '../../../src/campaign/cells.ts';
import { keptText } from '../../../src/campaign/describe.ts';
import { trackOf, type Source } from '../../../src/campaign/fill.ts';
import { sheetNames, titleOf } from '../../../src/campaign/sheets.ts';
import type { Field } from '../../../src/evaluate/field.ts';
import { inputNamed } from '../../../src/evaluate/inputs.ts';
import { distinctNames, fold } from '../../../src/model/names.ts';
import { choicesOf } from '../../../src/model/stored.ts';
import { Control } from '../../fields/control.tsx';
import { ProblemView } from '../../fields/problem.tsx';
import { Button, withMinus } from '../../widget/controls.tsx';
import { foldedIn, FromSheets } from './from-sheets.tsx';
import { Picker } from './picker.tsx';
import type { Props } from './props.ts';

type FieldProps = Props & { field: Field };

export function Fields({ calculator }: Props): VNode {
  const { form, rule, standing } = calculator;
  const { roles, problems } = form.filling;
  // Someone who keeps no sheets is asked for none.
  const picked = roles.filter(
    ({ role, sheet, name }) =>
      sheet.many && !inputNamed(rule, role) && (name !== undefined || sheetNames(standing, sheet).length > 0),
  );
  const folded = foldedIn(form);
  const view = (field: Field): VNode => <FieldView key={field.input.name} field={field} calculator={calculator} />;
  return (
    <>
      {form.strays.map((problem) => (
        <ProblemView problem={{ ...problem, message: `In this link, ${problem.message}` }} inputs={rule.inputs}>
          <Button onClick={() => calculator.change(() => (form.strays = []))}>Go on without it</Button>
        </ProblemView>
      ))}
      <div class="fields">
        {picked.map((role) => (
          <div key={`role ${role.role}`} class="field">
            <Picker role={role} calculator={calculator} />
          </div>
        ))}
        {form.shown.filter((field) => !folded.includes(field)).map(view)}
        {folded.length > 0 && (
          <FromSheets fields={folded} calculator={calculator}>
            {folded.map(view)}
          </FromSheets>
        )}
        {problems
          .filter(({ input = '' }) => !inputNamed(rule, input))
          .map((problem) => (
            <ProblemView problem={problem} inputs={[]} />
          ))}
      </div>
    </>
  );
}

function FieldView({ field, calculator }: FieldProps): VNode {
  const { form, rule, program } = calculator;
  const { input } = field;
  const [movedFrom, text] = [form.moved.get(input.name), form.textOf(field)];
  const problem = form.filling.problems.find((one) => one.input === input.name) ?? field.problem;
  const source = form.sourceOf(input);
  const isFollowing = source && !form.whatIfs.includes(source) && (source.sheet ?? trackOf(rule, input));
  return (
    <div class="field">
      <Control
        field={field}
        text={text}
        program={program}
        mark={isFollowing && (source.sheet ? `From ${titleOf(source.sheet)}` : 'Carried forward')}
        onSet={(next, isTyping) => calculator.set(input, next, isTyping)}
      />
      <KnownNames field={field} calculator={calculator} />
      {input.help && <p class="note">{withMinus(input.help)}</p>}
      <p class="moved" role="status">
        {movedFrom !== undefined && !problem && withMinus(`Moved from ${movedFrom} to ${text} to fit.`)}
      </p>
      {problem && <ProblemView problem={problem} inputs={rule.inputs} />}
      <Origin field={field} source={source} calculator={calculator} />
    </div>
  );
}

/** How an input stands to the campaign, where there is something to do about it. */
function Origin({ field, source, calculator }: FieldProps & { source?: Source }): ComponentChild {
  const { form, recorder, program, rule } = calculator;
  const { input, value } = field;
  if (!recorder) return null;
  const home = form.chosen.has(input.name) && value !== undefined && recorder.homeOf(form, input);
  const save = home && (
    <Button
      aria-label={source ? `Save ${input.label} to ${titleOf(home)}` : `Save to ${titleOf(home)}: ${input.label}`}
      onClick={() => void recorder.saveToSheet(home, field)}
    >
      {source ? 'Save' : `Save to ${titleOf(home)}`}
    </Button>
  );
  if (source && form.whatIfs.includes(source)) {
    const held = input.each ? 'another list' : withMinus(keptText(source.value, program.notation));
    return (
      <p class="what-if under">
        <span>
          <b>What if.</b> {source.sheet ? titleOf(source.sheet) : 'Your campaign'} has {held}.
        </span>
        <Button aria-label={`Go back to the campaign’s ${input.label}`} onClick={() => calculator.goBack([input])}>
          Go back
        </Button>
        {save}
      </p>
    );
  }
  const isKept = recorder.remembers(input) && !trackOf(rule, input) && !source?.sheet && !recorder.store.trouble;
  if (!isKept || (form.remembered(input) === undefined && !form.saving.has(input.name))) {
    return save && <p class="note">{save}</p>;
  }
  return (
    <p class="note">
      Remembered on this device.{' '}
      <Button aria-label={`Reset ${input.label}`} onClick={() => calculator.set(input)}>
        Reset
      </Button>
    </p>
  );
}

/** For a box that names a sheet, or what a tracker keeps a value for: the names that the campaign knows. */
function KnownNames({ field, calculator }: FieldProps): ComponentChild {
  const { form, rule, standing, program } = calculator;
  const { input } = field;
  if (input.type.kind !== 'text' || choicesOf(input.type)) return null;
  const tracked = rule.inputs.filter((other) => trackOf(rule, other)?.per === input.name);
  const names = distinctNames([
    ...form.filling.roles.flatMap(({ role, sheet }) => (role === input.name ? sheetNames(standing, sheet) : [])),
    ...tracked.flatMap((other) =>
      namesHolding(standing.state, (per) => trackedCell(program.ruleset, rule, other, per)),
    ),
  ]);
  const typed = fold(form.textOf(field));
  return (
    names.some((name) => fold(name) !== typed) && (
      <p class="chips names">
        {names.map((name) => (
          <Button
            key={name}
            class="chip"
            aria-pressed={fold(name) === typed}
            onClick={() => calculator.set(input, name)}
          >
            {name}
          </Button>
        ))}
      </p>
    )
  );
}
