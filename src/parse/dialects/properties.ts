import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import type { Block } from '../frontmatter/block.ts';

/** Settings that are another tool's, with every value as text. */
export type Data = string | Data[] | { [key: string]: Data };

/** Nothing for text that cannot be read, which is for its own tool to report. */
export function readData(text: string, language: 'yaml' | 'toml' = 'yaml'): Data | undefined {
  try {
    const data: unknown =
      language === 'toml'
        ? parseToml(text)
        : parseYaml(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
    return JSON.parse(JSON.stringify(data), (_, value: object | string | number | boolean | null) =>
      typeof value === 'object' ? (value ?? '') : String(value),
    ) as Data;
  } catch {
    return undefined;
  }
}

/** What lies under a path of keys, such as "stats.speed", in any letter case. */
export function dataAt(data: Data | undefined, path: string): Data | undefined {
  const plain = (key: string): string => key.toLowerCase().replaceAll(' ', '-');
  return path
    .split('.')
    .reduce(
      (parent, key) =>
        typeof parent === 'object'
          ? Object.entries(parent).find(([name]) => plain(name) === plain(key))?.[1]
          : undefined,
      data,
    );
}

export function textsAt(data: Data | undefined, path: string): string[] {
  return [dataAt(data, path) ?? []].flat(2).filter((item) => typeof item === 'string');
}

/** Looks up a page's own properties, for the prose that quotes them. */
export function propertiesOf(block: Block | undefined): (path: string) => string | undefined {
  let data: Data | undefined;
  return (path) => {
    data ??= (block && readData(block.source.text, block.kind === 'toml' ? 'toml' : 'yaml')) ?? {};
    return textsAt(data, path).join(', ').trim() || undefined;
  };
}
