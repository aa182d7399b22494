// What there is to know about each kind of node without running it. The runner, the solver and the checker each have
// a switch over the same kinds, so a new one fails the type check until all four know it.
import type { Expression } from './bundle.generated.ts';

export interface NodeTraits {
  /** It rolls dice of its own, whatever its arguments do. */
  rolls: boolean;
  /** How many of its first arguments are worked out exactly once. The others may be skipped, or repeated. */
  once: number;
  /** How many of its first arguments set how much work it is. */
  sizedBy: number;
}

const all = Infinity;

export const nodeTraits: Record<Expression['kind'], NodeTraits> = {
  number: { rolls: false, once: 0, sizedBy: 0 },
  constant: { rolls: false, once: 0, sizedBy: 0 },
  name: { rolls: false, once: 0, sizedBy: 0 },
  item: { rolls: false, once: 0, sizedBy: 0 },
  value: { rolls: false, once: 0, sizedBy: 0 },
  operation: { rolls: false, once: all, sizedBy: 0 },
  phrase: { rolls: false, once: all, sizedBy: 0 },
  if: { rolls: false, once: 1, sizedBy: 0 },
  otherwise: { rolls: false, once: 1, sizedBy: 0 },
  dice: { rolls: true, once: all, sizedBy: all },
  faces: { rolls: true, once: all, sizedBy: all },
  draw: { rolls: true, once: all, sizedBy: 1 },
  repeat: { rolls: false, once: 1, sizedBy: 1 },
  each: { rolls: false, once: 1, sizedBy: 1 },
  lookup: { rolls: false, once: all, sizedBy: 0 },
  cell: { rolls: false, once: all, sizedBy: 0 },
  call: { rolls: false, once: all, sizedBy: all },
  field: { rolls: false, once: all, sizedBy: 0 },
  process: { rolls: false, once: 0, sizedBy: 0 },
};
