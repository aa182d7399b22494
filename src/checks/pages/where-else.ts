import { didYouMean } from '../../diagnostics/advice.ts';
import type { Advice } from '../../diagnostics/finding.ts';
import type { Missing } from '../../parse/links.ts';
import type { Link } from '../../parse/page.ts';

/** What to do about a link or an image whose file is missing. */
export function whereElse({ place, wiki, target }: Link, { reason, namesake }: Missing): Advice {
  const [written = ''] = target.split('#');
  if (namesake !== undefined) {
    return didYouMean(written, wiki ? namesake.replace(/\.md$/, '') : relative(place.file, namesake));
  }
  if (!wiki && /^(?:www\.|[\w.-]+\.(?:com|org|net|io)(?:\/|$))/.test(target)) {
    return didYouMean(target, `https://${target}`);
  }
  if (reason === 'outside') return { hint: "Move the file into the rulebook's folder, or give its full web address." };
  return { hint: 'Add the file, or correct the address.' };
}

function relative(from: string, to: string): string {
  const [folders, parts] = [from.split('/').slice(0, -1), to.split('/')];
  const parting = folders.findIndex((folder, depth) => folder !== parts[depth]);
  const shared = parting < 0 ? folders.length : parting;
  return ('../'.repeat(folders.length - shared) + parts.slice(shared).join('/')).replaceAll(' ', '%20');
}
