import type { VNode } from 'preact';
import { roundStride } from '../calculator/chart.ts';
import { withMinus } from '../widget/controls.tsx';

export interface Line {
  /** Picks its colour and its dashes. */
  series: number;
  /** Each result with a chance from 0 to 1, rising by result. */
  points: [result: number, chance: number][];
}

const [width, height] = [360, 220];
const margin = { left: 38, right: 14, top: 8, bottom: 22 };
const mostDots = 45;

export function Swatch({ series }: { series: number }): VNode {
  return (
    <svg class={`swatch series-${series}`} viewBox="0 0 26 10" aria-hidden="true">
      <polyline points="0,5 26,5" />
    </svg>
  );
}

/** Chances by result, a line for each formula. Results too rare to see do not stretch it. */
export function Plot({ lines, label }: { lines: Line[]; label: string }): VNode {
  const all = lines.flatMap(({ points }) => points);
  const tallest = Math.max(...all.map(([, chance]) => chance));
  const isSeen = ([, chance]: Line['points'][number]): boolean => chance > tallest / 5000 && chance < 0.9998;
  const seen = lines.flatMap(({ points }) =>
    points.filter(
      (point, at) =>
        points.length <= mostDots || [point, points[at - 1], points[at + 1]].some((near) => near && isSeen(near)),
    ),
  );
  const results = (seen.length > 0 ? seen : all).map(([result]) => result);
  const [low, high] = [Math.min(...results), Math.max(...results)];
  const rise = roundStride(tallest / 5.001);
  const top = Math.ceil(tallest / rise - 1e-6) * rise;
  const x = (result: number): number =>
    margin.left + ((result - low) / (high - low || 1)) * (width - margin.left - margin.right);
  const y = (chance: number): number => height - margin.bottom - (chance / top) * (height - margin.top - margin.bottom);
  const run = roundStride(Math.max((high - low) / 9, results.every(Number.isInteger) ? 1 : 1e-6));
  return (
    <svg class="plot" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label}>
      {multiples(rise, 0, top).map((chance) => (
        <>
          <line x1={margin.left} x2={width - margin.right} y1={y(chance)} y2={y(chance)} />
          <text x={margin.left - 5} y={y(chance) + 3.5} text-anchor="end">
            {tidy(chance * 100)}%
          </text>
        </>
      ))}
      {multiples(run, low, high).map((result) => (
        <text x={x(result)} y={height - 6} text-anchor="middle">
          {withMinus(tidy(result))}
        </text>
      ))}
      {lines.map(({ series, points }) => {
        const inside = points.filter(([result]) => result >= low && result <= high);
        return (
          <g class={`series-${series}`}>
            <polyline points={inside.map(([result, chance]) => `${x(result)},${y(chance)}`).join(' ')} />
            {inside.length <= mostDots &&
              inside.map(([result, chance]) => <circle cx={x(result)} cy={y(chance)} r={2.4} />)}
          </g>
        );
      })}
    </svg>
  );
}

function multiples(stride: number, low: number, high: number): number[] {
  const first = Math.ceil(low / stride);
  return Array.from({ length: Math.floor(high / stride + 1e-6) - first + 1 }, (_, at) => (first + at) * stride);
}

function tidy(number: number): string {
  return String(Number(number.toPrecision(10)));
}
