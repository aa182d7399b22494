import type { Site, SitePage, ToolPage } from './site.ts';

const tools: (Omit<ToolPage, 'frame'> & { title: string; description: string })[] = [
  {
    kind: 'dice',
    address: 'dice/',
    title: 'Dice',
    description: 'The exact odds of any roll, and a button to roll it.',
  },
  {
    kind: 'not-found',
    address: '404.html',
    title: 'No page at this address',
    description: 'It may have been renamed or removed, or the link may be mistyped.',
  },
];

const workshop = {
  kind: 'workshop',
  title: 'Workshop',
  description: 'Change a rule, see what that does to the odds, and send it to your players.',
} as const;

/** The rulebook's pages and those of the tools, by the paths of their files. */
export function pagesByPath(site: Site): Map<string, SitePage> {
  const offered = site.workshop === undefined ? tools : [...tools, { ...workshop, address: site.workshop }];
  const toolPages = offered.map(({ kind, address, ...texts }) => ({
    kind,
    address,
    frame: { ...site.frame, ...texts },
  }));
  return new Map([...site.pages, ...toolPages].map((page) => [page.address.replace(/(^|\/)$/, '$1index.html'), page]));
}
