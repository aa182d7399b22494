import type { Calculator } from '../calculator.ts';

/** What nearly every view takes. */
export interface Props {
  calculator: Calculator;
}
