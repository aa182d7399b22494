import type { Site } from './site.ts';

export const manifestPath = 'manifest.webmanifest';

/** What lets a browser install the site as an app. */
export function manifestOf(site: Site): string {
  return JSON.stringify({
    id: site.base,
    name: site.title,
    lang: site.language,
    start_url: site.base,
    scope: site.base,
    display: 'standalone',
    background_color: '#faf7f0',
    theme_color: '#faf7f0',
    icons: site.look.icon
      ? [{ src: site.look.icon, sizes: 'any' }]
      : [192, 512].flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `assets/icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
  });
}
