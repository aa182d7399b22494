import type { ComponentChildren, VNode } from 'preact';
import type { Problem } from '../../src/diagnostics/rule-error.ts';
import type { Input } from '../../src/model/bundle.generated.ts';
import { withMinus } from '../widget/controls.tsx';

interface Props {
  problem: Problem;
  inputs: readonly Input[];
  /** It is nothing that the player did wrong. */
  isMild?: boolean;
  children?: ComponentChildren;
}

/** The evaluator calls an input by its name, and a player knows it by its label. */
export function ProblemView({ problem: { message, hint = '', code }, inputs, isMild, children }: Props): VNode {
  const labelled = (quoted: string, name: string): string => {
    const input = code !== 'unknown-input' && inputs.find((candidate) => candidate.name === name);
    return input ? `“${input.label}”` : quoted;
  };
  const text = withMinus(`${message} ${hint} `.replace(/"([^"]+)"/g, labelled));
  if (isMild ?? code === 'missing-input') return <p class="note">{text}</p>;
  return (
    <p class="problem" role="alert">
      {text}
      {children}
    </p>
  );
}
