// The way in to the templates, once scripts/build-templates.ts has had Astro build them.
import { createApp } from 'astro/app/entrypoint';
import type { RouteRenderer } from '../src/render/site.ts';

const app = createApp({ streaming: false });

export const renderRoute: RouteRenderer = async (route, site, page) => {
  const response = await app.render(new Request(`http://localhost/${route}`), { locals: { site, page } });
  if (!response.ok) throw new Error(`The template for "${page?.address ?? route}" failed`);
  return response.text();
};
