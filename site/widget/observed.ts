import { useLayoutEffect, useReducer } from 'preact/hooks';

/** State that says when it has changed. `subscribe` gives the way to stop listening. */
export interface Observed {
  subscribe(listener: () => void): () => void;
}

export class Observable implements Observed {
  readonly #listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** Draws the component again after each change. */
export function useObserved(state: Observed): void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => state.subscribe(() => redraw(undefined)), [state]);
}
