import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';

extend([a11y, names]);

export const lookFiles = [
  { key: 'icon', ending: /\.(?:png|svg|webp|jpe?g)$/i, kind: 'a PNG, SVG, WebP or JPEG picture' },
  { key: 'style', ending: /\.css$/i, kind: 'a CSS file' },
] as const;

/** The darkest of the light theme's backgrounds and the lightest of the dark theme's, from site/styles/tokens.css. */
const grounds = { light: '#f1ece0', dark: '#292b30' };

/** A colour as each theme shows it: made darker or lighter until it is easy to read. Nothing if it is no colour. */
export function accentOf(written: string): { light: string; dark: string } | undefined {
  const colour = [colord(written), colord(`#${written}`)].find((one) => one.isValid())?.alpha(1);
  if (!colour) return undefined;
  const readableOn = (ground: string, step: number): string => {
    let shade = colour;
    while (shade.contrast(ground) < 5.5) shade = shade.lighten(step);
    return shade.toHex();
  };
  return { light: readableOn(grounds.light, -0.02), dark: readableOn(grounds.dark, 0.02) };
}
