import type { Site, SitePage } from '../src/render/site.ts';

declare global {
  namespace App {
    /** What every template can read as `Astro.locals`. */
    interface Locals {
      site: Site;
      page?: SitePage;
    }
  }
}
