import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import type { Link } from '../../parse/page.ts';
import { liesIn } from '../paths.ts';

/**
 * Judges a link that leads to nothing that was read. It is broken only if it names a file outright, and no folder from
 * its own upwards, any of which may be the top of the rulebook, has that file. A stranger may have written it, so the
 * search ends at the working folder.
 */
export function verdictOn({ wiki, target, place }: Link, root: string): 'own' | 'unknown' | 'found' {
  const path = unescape(target.replace(/[#?].*/s, ''));
  if (wiki || path.includes('\0') || !/\.(?!html?$)\w{2,8}$/i.test(path)) return 'unknown';
  const top = resolve(liesIn('.', root) ? '.' : root);
  const home = dirname(resolve(root, place.file));
  for (let folder = home; ; folder = dirname(folder)) {
    if (isThere(top, join(folder, path))) return 'found';
    if (liesIn(folder, top)) break;
  }
  const mayStartHigher = top === resolve(root) && /[^.]\/|^\//.test(path);
  return mayStartHigher || !liesIn(top, join(home, path)) ? 'unknown' : 'own';
}

/** Links match in any letter case. */
function isThere(top: string, path: string): boolean {
  const [folder, name] = [dirname(path), basename(path).toLowerCase()];
  try {
    if (!liesIn(top, folder) || !liesIn(realpathSync(top), realpathSync(folder))) return false;
    return readdirSync(folder).some((other) => other.toLowerCase() === name);
  } catch {
    return false;
  }
}
