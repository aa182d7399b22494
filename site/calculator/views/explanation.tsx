import type { VNode } from 'preact';
import type { Detail, Explanation } from '../../../src/explain/explain.ts';
import { Faces, few } from '../../dice/faces.tsx';
import { withMinus } from '../../widget/controls.tsx';
import type { Props } from './props.ts';

export function valueOf({ skipped, value }: Explanation): string | undefined {
  return skipped ? 'does not apply' : value;
}

export function StepLine({ step, isSentence }: { step: Explanation; isSentence?: boolean }): VNode {
  return (
    <p class={isSentence ? 'step sentence' : 'step'}>
      <span>{step.label}</span>
      <b>{withMinus(valueOf(step))}</b>
    </p>
  );
}

/** The details of some steps and of the rules that they call, but not of their rounds. */
export function detailsIn(steps: Explanation[]): Detail[] {
  return steps.flatMap(({ details }) =>
    details.flatMap((detail) => (detail.kind === 'call' ? detailsIn(detail.steps) : detail)),
  );
}

/** Each step with its formula, the values that went in, and the rows that it read. */
export function Steps({ steps, calculator }: Props & { steps: Explanation[] }): VNode {
  const items = steps.map((step) => (
    <li>
      <StepLine step={step} />
      {step.working !== undefined && (
        <p class="note">
          <code>{withMinus(step.formula)}</code> → <code>{withMinus(step.working)}</code>
        </p>
      )}
      <Faces details={step.details} />
      {few(
        step.details.filter(({ kind }) => kind !== 'dice' && kind !== 'round'),
        (detail) => (
          <DetailView detail={detail} calculator={calculator} />
        ),
      )}
    </li>
  ));
  return <ol class="steps">{items}</ol>;
}

function DetailView({ detail, calculator }: Props & { detail: Detail }): VNode | null {
  switch (detail.kind) {
    case 'call':
      return (
        <details>
          <summary>{detail.title}</summary>
          <p class="note">{withMinus(detail.inputs.map(({ label, value }) => `${label}: ${value}`).join(' · '))}</p>
          <Steps steps={detail.steps} calculator={calculator} />
        </details>
      );
    case 'reason':
      return (
        <p class="note">
          <code>{withMinus(detail.condition)}</code>? {detail.holds ? 'Yes' : 'No'}
          {!/^(yes|no)$/.test(detail.working) && (
            <>
              : <code>{withMinus(detail.working)}</code>
            </>
          )}
        </p>
      );
    case 'items':
      // They are drawn among the dice, which leaves only their workings to tell.
      if (detail.items.every(({ working }) => working === undefined)) return null;
      return (
        <p class="note">
          <code>{withMinus(detail.of)}</code>:{' '}
          {detail.items.map(({ value, counted, working }, at) => {
            const text = withMinus(working === undefined ? value : `${value}: ${working}`);
            return [at > 0 && ', ', counted ? <b>{text}</b> : <s>{text}</s>];
          })}
        </p>
      );
    case 'house-rule':
      return (
        <p class="note">
          <b>House rule: {detail.title}</b>
        </p>
      );
    case 'rows': {
      const pages = new Map(calculator.slice.pages);
      const links = detail.rows.map(({ label, anchor, place }, at) => {
        const page = pages.get(place.file);
        // Within the page a bare anchor keeps the address, and so the calculator, as it is.
        const href = `${page === location.pathname ? '' : (page ?? '')}#${encodeURIComponent(anchor)}`;
        const name = withMinus(label);
        return [
          at > 0 && ', ',
          page === undefined ? (
            name
          ) : (
            <a href={href} target={calculator.host.target}>
              {name}
            </a>
          ),
        ];
      });
      return (
        <p class="note">
          {detail.title}
          {detail.asked && `, for ${withMinus(detail.asked)}`}: {links.length > 0 ? ['row ', links] : 'no row'}
        </p>
      );
    }
    case 'dice':
    case 'round':
      return null;
  }
}
