import { error, warning, type Finding } from '../../diagnostics/finding.ts';
import { accentOf, lookFiles } from '../../parse/site-look.ts';
import { readYesOrNo } from '../../model/names.ts';
import type { Check } from '../check.ts';
import { pagesOf } from '../pages-in-book.ts';

/** A look that cannot be had would otherwise go missing without a word. */
export const siteLook: Check = (rulebook) =>
  pagesOf(rulebook).flatMap(({ page }): Finding[] => {
    const look = page.frontmatter.site_look;
    if (!look) return [];
    const findings: Finding[] = [];
    const { accent } = look;
    if (accent && !accentOf(accent.text)) {
      const hint = 'Write a name such as teal, or a code in quotes such as "#1a6b5a".';
      findings.push(error('bad-setting', `"${accent.text}" is not a colour.`, accent.place, { hint }));
    }
    for (const key of ['line_breaks', 'workshop'] as const) {
      const setting = look[key];
      if (!setting || readYesOrNo(setting.text) !== undefined) continue;
      const hint = 'Write yes or no.';
      findings.push(error('bad-setting', `"${key}" cannot be "${setting.text}".`, setting.place, { hint }));
    }
    for (const { key, ending, kind } of lookFiles) {
      const written = look[key];
      const found = written && rulebook.destinationOf(page.file, { target: written.text, wiki: true });
      if (!written || (found?.kind === 'file' && ending.test(found.path))) continue;
      findings.push(warning('broken-link', `"${written.text}" is not ${kind} in the rulebook.`, written.place));
    }
    return findings;
  });
