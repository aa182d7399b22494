/* The dice page writes a space as %20, so that a bare plus is always one that somebody typed, as in ?roll=2d6+3. */
import { replaceAddress } from '../widget/link.ts';

export function formulasInAddress(): string[] {
  return location.search
    .slice(1)
    .split('&')
    .flatMap((parameter) => {
      const formulas = new URLSearchParams(parameter).getAll('roll');
      // Older links hold each space as a plus. Only one between two numbers or dice can be a sum.
      return parameter.includes('+')
        ? formulas.map((text) => text.replace(/(?<=[\d%)F!]) {1,3}(?=\d*[dD]\d|\d)/g, '+'))
        : formulas;
    });
}

export function writeFormulas(formulas: string[]): void {
  const address = new URL(location.href);
  address.search = formulas.map((formula) => `roll=${encodeURIComponent(formula.toWellFormed())}`).join('&');
  replaceAddress(address);
}
