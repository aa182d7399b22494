import { listed } from '../diagnostics/wording.ts';
import type { Detail, Explanation } from './explain.ts';

/** An explanation as indented lines of plain text. */
export function explanationLines(steps: readonly Explanation[]): string[] {
  return steps.flatMap(({ label, value, skipped, formula, working, details }) => {
    const result = skipped ? 'does not apply' : value;
    const sum = working === undefined ? [] : [`${formula.replace(/\s+/g, ' ')}  →  ${working}`];
    return [
      result === undefined ? label : `${label}: ${result}`,
      ...indented([...sum, ...details.flatMap(detailLines)]),
    ];
  });
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `    ${line}`);
}

/** What did not count stands in brackets. */
function marked(item: string | number, counted = true): string {
  return counted ? String(item) : `(${item})`;
}

function detailLines(detail: Detail): string[] {
  switch (detail.kind) {
    case 'dice':
      return [
        `${detail.notation} rolled ${detail.faces.map((face, at) => marked(face, detail.counted?.[at])).join(', ') || 'no dice'}`,
      ];
    case 'items': {
      const { of, items } = detail;
      const heading = of.replace(/\s+/g, ' ');
      if (!items.some(({ working }) => working)) {
        return [`${heading}: ${items.map(({ value, counted }) => marked(value, counted)).join(', ') || 'none'}`];
      }
      return [
        heading,
        ...indented(items.map(({ value, counted, working }) => marked(`${value}: ${working ?? ''}`, counted))),
      ];
    }
    case 'rows': {
      const rows = detail.rows.map(({ label, place }) => `${label} (${place.file}:${place.line})`);
      return [
        `${detail.title}${detail.asked && `, for ${detail.asked}`}: ${rows.length === 0 ? 'no row' : `row ${listed(rows)}`}`,
      ];
    }
    case 'call':
      return [detail.title, ...indented(explanationLines(detail.steps))];
    case 'round':
      return [
        detail.round === 0 ? 'At the start' : `Round ${detail.round}`,
        ...indented(explanationLines(detail.steps)),
      ];
    case 'house-rule':
      return [`By the house rule "${detail.title}"`];
    case 'reason':
      return [
        `${detail.condition}? ${detail.holds ? 'Yes' : 'No'}${/^(yes|no)$/.test(detail.working) ? '' : `: ${detail.working}`}`,
      ];
  }
}
