import { gzipSync } from 'node:zlib';
import { shippedRules } from '../../src/cli/read/shelf.ts';
import { buildAndServe, launchChromium } from '../../tests/support/browser.ts';
import { filesOf } from '../../tests/support/files.ts';
import { figure, median, type Measurement } from './measure.ts';

function within(name: string, budget: number, kilobytes: number, more = ''): Measurement {
  return { name, ratio: kilobytes / budget, target: { atMost: 1 }, detail: `${figure(kilobytes)} KB${more}` };
}

/** What a browser fetches of the shipped site, gzipped. */
export async function sizes(): Promise<Measurement[]> {
  const [site, browser] = await Promise.all([buildAndServe(shippedRules), launchChromium()]);
  try {
    const files = await filesOf(site.out);
    const sizeOf = (path: string): number => gzipSync(files.get(path) ?? '').length / 1000;
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const fetched = new Set<string>();
    page.on('request', (request) => fetched.add(request.url().replace(site.url, '')));
    const sum = (pattern: RegExp): number =>
      [...fetched].filter((path) => pattern.test(path)).reduce((total, path) => total + sizeOf(path), 0);

    await page.goto(`${site.url}pirate-life/plunder/`, { waitUntil: 'networkidle' });
    const onPage = sum(/\.js$/);
    await page.getByRole('link', { name: 'Make a house rule' }).click();
    await page.locator('.grid').first().waitFor();
    const [code, rules] = [sum(/workshop\/.*\.(js|css)$/), sum(/book\.json$/)];
    await page.getByRole('button', { name: 'Text', exact: true }).click();
    await page.locator('.cm-editor').waitFor();
    const editor = sum(/workshop\/.*\.(js|css)$/) - code;
    const embeds = [...files.keys()].filter((path) => /^embed\/.*\/index\.html$/.test(path)).map(sizeOf);
    return [
      within('size-page', 15, onPage),
      within('size-embed', 60, Math.max(...embeds), ` at most; median ${figure(median(embeds))} KB`),
      within(
        'size-workshop',
        700,
        code + editor,
        `: ${figure(code)} to open, ${figure(editor)} for the editor; rules ${figure(rules)} more`,
      ),
    ];
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}
