import type { VNode } from 'preact';
import { Faces } from '../../dice/faces.tsx';
import { ProblemView } from '../../fields/problem.tsx';
import { Button } from '../../widget/controls.tsx';
import { Fold } from '../../widget/fold.tsx';
import type { Turn } from '../turn.ts';
import { DieView } from './die.tsx';
import { detailsIn, StepLine, Steps } from './explanation.tsx';
import type { Props } from './props.ts';
import { Rounds } from './rounds.tsx';

/** A result with its working or, while dice are missing, what is to be rolled next. */
export function TurnView({ turn, calculator }: Props & { turn: Turn }): VNode {
  const { steps, waiting, problem, results, faces } = turn;
  const shown = calculator.glances.flatMap(({ name }) => steps.filter(({ step }) => step === name));
  const canGoBack = calculator.isByHand && faces.length > 0 && !(results && calculator.tracker);
  return (
    <div class="part turn">
      <div class="result" role="status">
        {results && shown.map((step) => <StepLine step={step} />)}
      </div>
      {problem && <ProblemView problem={problem} inputs={calculator.rule.inputs} />}
      {waiting && calculator.isByHand && <DieView die={waiting} turn={turn} calculator={calculator} />}
      <p class="under">
        <span>
          <Faces details={detailsIn(steps)} />
        </span>
        {canGoBack && <Button onClick={() => calculator.play('none', faces.slice(0, -1))}>Take back a die</Button>}
        {waiting && <Button onClick={() => calculator.play('all', faces)}>Roll the rest</Button>}
      </p>
      <Rounds turn={turn} calculator={calculator} />
      <Fold summary="Show the working">
        <Steps steps={steps} calculator={calculator} />
      </Fold>
    </div>
  );
}
