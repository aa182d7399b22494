/* All the script that a page loads by itself. Search and the calculators are fetched when they are first wanted. */
import { rollOnDemand } from '../dice/on-demand.ts';
import { keepOffline } from '../offline/register.ts';
import { openCalculatorsOnDemand } from './calculators.ts';
import { followContents } from './contents.ts';
import { followMove } from './moved.ts';
import { openSearchOnDemand } from './search-button.ts';
import { revealTargets } from './target.ts';
import { switchTheme } from './theme.ts';

// The readers of a wiki with a mistyped embed must not be sent the search index, or the whole site to keep.
if (!document.querySelector('body > .missing-embed')) {
  switchTheme();
  revealTargets();
  void followMove();
  openCalculatorsOnDemand();
  rollOnDemand();
  openSearchOnDemand();
  followContents();
  document.querySelector('[data-print]')?.addEventListener('click', () => print());
  keepOffline();
}
