import type { Field } from '../../../src/evaluate/field.ts';
import { asText } from '../../../src/explain/present.ts';
import { choicesOf, unitOf } from '../../../src/model/stored.ts';
import { box, button, h, select, type From, type View } from '../../widget/view.ts';
import type { Calculator } from '../calculator.ts';
import { problemView } from './problem.ts';
import { stepperView } from './stepper.ts';

export function fieldView(field: Field, calculator: Calculator): View {
  const { form, rule, program } = calculator;
  const { input, problem, min, max } = field;
  const [movedFrom, text] = [form.moved.get(input.name), form.textOf(field)];
  const range =
    min !== undefined && max !== undefined && [min, max].map((end) => asText(end, input.type, program)).join(' to ');
  const caption = box('span.caption', input.label, range && box('small', range));
  return box(
    'div.field',
    control(field, text, caption, calculator),
    input.help && box('p.note', input.help),
    h(
      'p.moved',
      { role: 'status' },
      movedFrom !== undefined && !problem && `Moved from ${movedFrom} to ${text} to fit.`,
    ),
    problem && problemView(problem, rule),
    form.isRemembered(input) &&
      box(
        'p.note',
        'Remembered on this device. ',
        button('Reset', () => calculator.set(input), '.link', { 'aria-label': `Reset ${input.label}` }),
      ),
  );
}

function control(field: Field, text: string, caption: View, calculator: Calculator): View {
  const { input, value, problem } = field;
  const { type, label } = input;
  const choices = choicesOf(type);
  const set = (next: string): void => calculator.set(input, next);
  const typing = {
    'aria-label': label,
    'aria-invalid': problem !== undefined && problem.code !== 'missing-input',
    autocomplete: 'off',
    value: calculator.draft?.[0] === input ? calculator.draft[1] : text,
    onblur: () => setTimeout(() => calculator.draft?.[0] === input && calculator.show({ draft: undefined })),
    oninput: ({ currentTarget: { value: typed } }: From<HTMLInputElement>) => {
      // A phone's number pad has no percent sign.
      calculator.set(input, unitOf(type) === '%' ? typed.replace(/(?<=\d)\s*$/, '%') : typed, typed);
    },
  };

  if (type.kind === 'number') return box('div.line', caption, stepperView(field, text, typing, calculator));
  if (type.kind === 'boolean') {
    const onchange = (): void => set(value ? 'no' : 'yes');
    const toggle = h('input.switch', { type: 'checkbox', checked: value === true, onchange });
    return box('label.line', caption, value === undefined && button('No', () => set('no'), '.link'), toggle);
  }
  if (!choices) return box('label.line', caption, h('input.entry', typing));
  if (type.kind === 'list') {
    const chosen = (value ?? []) as string[];
    const chips = choices.map((choice) => {
      const toggled = choices.filter((other) => chosen.includes(other) !== (other === choice));
      return button(choice, () => set(toggled.join(', ')), '.chip', { 'aria-pressed': chosen.includes(choice) });
    });
    return h('div.chips', { role: 'group', 'aria-label': label }, caption, chips);
  }
  const offered = value === undefined ? [text, ...choices] : choices;
  const options = offered.map((choice) => [choice, choice || 'Choose…'] as const);
  return box('label.line', caption, select(options, text, set, { 'aria-label': label }));
}
