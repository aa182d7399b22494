import type { VNode } from 'preact';
import { Faces } from '../../dice/faces.tsx';
import { ProblemView } from '../../fields/problem.tsx';
import { Button } from '../../widget/controls.tsx';
import { Fold } from '../../widget/fold.tsx';
import type { Turn } from '../turn.ts';
import { DieView } from './die.tsx';
import { detailsIn, StepLine, Steps } from './explanation.tsx';
import { Outlook } from './move.tsx';
import type { Props } from './props.ts';
import { Rounds } from './rounds.tsx';

/** A result with its working or, while dice are missing, what is to be rolled next. */
export function TurnView({ turn, calculator }: Props & { turn: Turn }): VNode {
  const { steps, waiting, problem, results, faces } = turn;
  const { rule, rolls, odds, recorded, isByHand, isFight } = calculator;
  const lines = odds.summarised.flatMap(({ name, type }) =>
    steps
      .filter(({ step }) => step === name)
      .map((step) => <StepLine step={step} isSentence={type.kind === 'phrase'} />),
  );
  // A result that needs no dice is at once that of the next move, which must not pass for the present.
  const isPreview = !calculator.turn && !rolls && (rule.track !== undefined || recorded !== undefined);
  return (
    <div class={isPreview ? 'part turn preview' : 'part turn'}>
      {isPreview && <p class="label">{recorded ? 'If you record another' : 'If you record this'}</p>}
      <div class="result" role="status">
        {results && lines}
      </div>
      {problem && <ProblemView problem={problem} inputs={rule.inputs} />}
      {waiting && isByHand && <DieView die={waiting} turn={turn} calculator={calculator} />}
      <p class="under">
        <span>
          <Faces details={detailsIn(steps)} />
        </span>
        {isByHand && faces.length > 0 && !recorded && (
          <Button onClick={() => calculator.play('none', faces.slice(0, -1))}>Take back a die</Button>
        )}
        {waiting && <Button onClick={() => calculator.play('all', faces)}>Roll the rest</Button>}
        {isFight && (
          <Button key="again" onClick={() => calculator.leaveFight()}>
            Start again
          </Button>
        )}
      </p>
      <Outlook calculator={calculator} />
      <Rounds turn={turn} calculator={calculator} />
      <Fold summary="Show the working">
        <Steps steps={steps} calculator={calculator} />
      </Fold>
    </div>
  );
}
