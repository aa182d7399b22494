import { useLayoutEffect, useReducer } from 'preact/hooks';

/** State that says when it has changed. `subscribe` gives the way to stop listening. */
export interface Observed {
  subscribe(listener: () => void): () => void;
}

/** Draws the component again after each change. */
export function useObserved(state: Observed): void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => state.subscribe(() => redraw(undefined)), [state]);
}
