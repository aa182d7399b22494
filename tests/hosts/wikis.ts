// Each host, set up as the manual says, with a page of embeds and a page for each exported table.
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveFolder, type Served } from '../support/browser.ts';
import { shell } from '../support/command.ts';
import { projectRoot, writeFiles } from '../support/files.ts';
import { stepsFor } from './manual.ts';
import { freePort, startServer } from './servers.ts';

export interface Wiki {
  name: string;
  /** The exports that the manual names for it. */
  formats: string[];
  /** The manual's steps also embed a roll table. */
  hasRollTable?: boolean;
  /** `rules` is the address of the rules' site, and `tables` the text of each page but `play`. */
  start: (folder: string, rules: string, tables: Record<string, string>) => Promise<Served>;
  addressOf: (page: string) => string;
}

const filesFor = (pages: Record<string, string>, file: (name: string, text: string) => [string, string]) =>
  Object.fromEntries(Object.entries(pages).map(([name, text]) => file(name, text)));

const php = (port: number) => `PHP_CLI_SERVER_WORKERS=3 php -S 127.0.0.1:${port}`;
const tool = (name: string) => `"${process.execPath}" "${join(projectRoot, 'node_modules/.bin', name)}"`;

const mediaWiki: Wiki = {
  name: 'MediaWiki',
  formats: ['mediawiki'],
  async start(folder, rules, tables) {
    const { blocks, places } = stepsFor('MediaWiki', rules);
    const [home, port] = ['/usr/share/mediawiki', await freePort()];
    const settings = { MW_CONFIG_FILE: join(folder, 'LocalSettings.php') };
    await shell(
      `php ${home}/maintenance/install.php --dbtype sqlite --dbpath "$PWD/data" --confpath "$PWD" --skins Vector \
        --server http://127.0.0.1:${port} --scriptpath '' --pass ${crypto.randomUUID()} Wiki Admin`,
      folder,
    );
    // Debian's own cache folder is for the web server's user.
    await appendFile(settings.MW_CONFIG_FILE, `$wgCacheDirectory = '${folder}/cache';\n`);
    const pages = { [places[0]]: blocks[0], play: blocks[1], ...tables };
    await writeFiles(
      join(folder, 'pages'),
      filesFor(pages, (name, text) => [`${name}.wiki`, text]),
    );
    await shell(`php ${home}/maintenance/importTextFiles.php --user Admin pages/*`, folder, settings);
    return startServer(`${php(port)} -t ${home}`, port, folder, settings);
  },
  addressOf: (page) => `index.php?title=${page}`,
};

const dokuWiki: Wiki = {
  name: 'DokuWiki',
  formats: ['dokuwiki'],
  async start(folder, rules, tables) {
    const { blocks, places } = stepsFor('DokuWiki', rules);
    // Debian spreads it over three folders. This puts it together as its makers ship it.
    await shell(
      `cp -rL /usr/share/dokuwiki/{*.php,VERSION,inc,lib,vendor} . && rm inc/preload.php
      mkdir -p conf data/{attic,cache,index,locks,log,media,media_attic,media_meta,meta,pages,tmp}
      cp /etc/dokuwiki/{*.conf,dokuwiki.php,license.php,manifest.json} conf`,
      folder,
    );
    await writeFiles(folder, {
      'conf/local.php': `<?php $conf['savedir'] = '${folder}/data'; $conf['updatecheck'] = 0;`,
      [places[0]]: blocks[0],
      ...filesFor({ play: blocks[1], ...tables }, (name, text) => [`data/pages/${name}.txt`, text]),
    });
    const port = await freePort();
    return startServer(php(port), port, folder);
  },
  addressOf: (page) => `doku.php?id=${page}`,
};

const tiddlyWiki: Wiki = {
  name: 'TiddlyWiki',
  formats: ['html'],
  hasRollTable: true,
  async start(folder, rules, tables) {
    const { blocks, places } = stepsFor('TiddlyWiki', rules);
    const [frame, script, link] = blocks;
    await shell(`${tool('tiddlywiki')} . --init server`, folder);
    await writeFiles(join(folder, 'tiddlers'), {
      'script.tid': `title: Sealawyer\ntags: ${places[0]}\n\n${script}`,
      ...filesFor({ play: `${frame}\n\n${link}`, ...tables }, (name, text) => [
        `${name}.tid`,
        `title: ${name}\n\n${text}`,
      ]),
    });
    const port = await freePort();
    return startServer(`${tool('tiddlywiki')} . --listen host=127.0.0.1 port=${port}`, port, folder);
  },
  // From one of these to the next, the page is not loaded again.
  addressOf: (page) => `#:${page}`,
};

const generator = (name: string, build: string): Wiki => ({
  name,
  formats: ['markdown', 'html'],
  hasRollTable: true,
  async start(folder, rules, tables) {
    const pages = { play: stepsFor(name, rules).blocks.join('\n\n'), ...tables };
    const layout = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{{ content }}';
    await writeFiles(folder, {
      '_layouts/page.html': layout,
      '_includes/page.html': layout,
      ...filesFor(pages, (page, text) => [
        `${page}/index.md`,
        `---\nlayout: ${name === 'Jekyll' ? 'page' : 'page.html'}\n---\n\n${text}`,
      ]),
    });
    await shell(build, folder, { LANG: 'C.UTF-8' });
    return serveFolder(join(folder, '_site'));
  },
  addressOf: (page) => `${page}/`,
});

export const wikis = [
  mediaWiki,
  dokuWiki,
  tiddlyWiki,
  generator('Jekyll', 'jekyll build'),
  generator('Eleventy', `${tool('eleventy')} --formats md`),
];
