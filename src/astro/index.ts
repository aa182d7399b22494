// `sealawyer/astro`. Astro renders the pages from the templates in site/; the rest of a site comes from cli/site/.
import { join, posix, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, AstroIntegration, AstroIntegrationLogger } from 'astro';
import { Exit } from '../cli/exit.ts';
import { liesIn, packageFolder } from '../cli/paths.ts';
import { layOut, type LaidOut, type Order } from '../cli/site/lay-out.ts';
import { isLanguage } from '../compile/units.ts';
import { normalBase } from '../render/addresses.ts';
import { finishSite } from './finish-site.ts';
import { LiveRules } from './live-rules.ts';
import { dataModules } from './modules.ts';

export interface SealawyerOptions {
  /** The folder of rules, from the project's root. The default is "rules". */
  rules?: string;
  /** Where the rulebook stands within the site, below Astro's own `base`. The default is "/rules/". */
  base?: string;
  /** Files to skip, as in .gitignore. */
  ignore?: readonly string[];
  /** How pages that declare no language write numbers, such as "de". */
  language?: string;
  /** Pages of your own for the foot of each rule page: the path of each below Astro's `base`, by its words. */
  links?: Record<string, string>;
}

/** Adds a rulebook's pages, embeds and search to an Astro project. */
export function sealawyer({
  rules = 'rules',
  base = '/rules/',
  ignore,
  language,
  links = {},
}: SealawyerOptions = {}): AstroIntegration {
  const mount = decodeURI(normalBase(base));
  let built: LaidOut | undefined;
  let live: LiveRules | undefined;

  return {
    name: 'sealawyer',
    hooks: {
      'astro:config:setup': async ({ command, config, injectRoute, updateConfig, logger }) => {
        if (command === 'preview') return;
        const folder = resolve(fileURLToPath(config.root), rules);
        const order = { folder, base: normalBase(`${config.base}${mount}`), ignore, language };
        refuseMisuse(order, mount, config);
        if (command === 'build') built = await checked(order, logger);
        if (command === 'dev') live = new LiveRules(order, logger);

        const hostLinks = Object.entries(links).map(([title, path]) => ({
          title,
          href: posix.join(config.base, path),
        }));
        const plugins = [dataModules(() => built?.rendered ?? live?.rendered, mount, hostLinks), live?.plugin()];
        updateConfig({ vite: { plugins, resolve: { noExternal: ['sealawyer'] } } });
        const entrypoint = join(packageFolder, 'site/astro/route.astro');
        injectRoute({ pattern: `${mount}[...sealawyer]`, entrypoint, prerender: true });
      },
      'astro:build:generated': async ({ dir }) => {
        if (built) await finishSite(built, fileURLToPath(dir), mount);
      },
    },
  };
}

export default sealawyer;

function refuseMisuse({ folder, language }: Order, mount: string, config: AstroConfig): void {
  const published = [config.publicDir, new URL('pages', config.srcDir)].map((url) => fileURLToPath(url));
  if (published.some((other) => liesIn(other, folder) || liesIn(folder, other))) {
    stop(
      `Astro would publish files of "${folder}" itself, secrets and all. Give the rules a folder of their own, such as "rules".`,
    );
  }
  if (mount === '/' && config.integrations.some(({ name }) => name === '@astrojs/starlight')) {
    stop('Starlight keeps its own search at the top of the site. Give the rules a base such as "/rules/".');
  }
  if (language !== undefined && !isLanguage(language)) stop('Write a language tag such as en, de or pt-BR.');
}

async function checked(order: Order, logger: AstroIntegrationLogger): Promise<LaidOut> {
  const laidOut = await layOut(order).catch((caught: unknown) => {
    if (caught instanceof Exit) stop(caught.message);
    throw caught;
  });
  if (laidOut.faults !== undefined) logger.warn(`Publishing with ${laidOut.faults}, which "sealawyer check" lists.`);
  if (laidOut.withheld.lines.length > 0) logger.info(`Withholding ${laidOut.withheld.tally}.`);
  return laidOut;
}

/** The fault is the project's, so a trace of our own code would only bury the message. */
function stop(message: string): never {
  throw Object.assign(new Error(message), { name: 'Sealawyer', stack: '' });
}
