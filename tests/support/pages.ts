import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** Types into the search dialog, opening it if need be, and gives the hits with their addresses below `root`. */
export async function search(page: Page, root: string, query: string) {
  if (!(await page.getByRole('dialog').isVisible())) {
    await page.getByRole('button', { name: 'Search', exact: true }).click();
  }
  await page.getByRole('searchbox').fill(query);
  return hitsOn(page, root);
}

export async function hitsOn(page: Page, root: string) {
  await page.locator('.hits[aria-busy=false]').waitFor({ state: 'attached' });
  const hits = await page
    .locator('a.hit')
    .evaluateAll((links: HTMLAnchorElement[]) =>
      links.map((link) => ({
        href: link.href,
        title: link.querySelector('strong')?.textContent,
        place: link.querySelector('small')?.textContent,
      })),
    );
  return hits.map(({ href, ...hit }) => ({ ...hit, address: href.replace(root, '') }));
}

/** What axe finds on the page as it stands, of any severity. */
export async function axeFindings(page: Page): Promise<string[]> {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations.map(({ id, impact, nodes }) => `${impact} ${id}: ${nodes[0]?.html.slice(0, 120)}`);
}

export function scrollsSideways(page: Page): Promise<boolean> {
  return page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
}
