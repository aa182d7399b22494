/** The address of the home page. Every script that imports this is served from under `assets/`. */
export const base = new URL(import.meta.url.replace(/assets\/(workshop\/)?[^/]*$/, ''));

/** Loads another of the site's scripts. */
export function load<Module>(address: string): Promise<Module> {
  return import(new URL(address, base).href) as Promise<Module>;
}

/** The page that gives the odds of a dice formula. */
export function oddsHref(formula: string): string {
  return `${base.pathname}dice/?roll=${encodeURIComponent(formula)}`;
}
