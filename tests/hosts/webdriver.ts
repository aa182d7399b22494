// Each browser through its maker's WebDriver, since Playwright drives only builds of its own.
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findChromium } from '../support/chromium.ts';
import { freePort, startServer } from './servers.ts';

const chromiumFlags = [
  '--headless',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export const browsers = [
  {
    name: 'Firefox',
    driver: 'geckodriver --websocket-port=0',
    options: { 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  {
    name: 'WebKit',
    driver: 'xvfb-run --auto-servernum --server-args "-screen 0 1280x1600x24" WebKitWebDriver',
    options: {},
  },
  {
    name: 'Chromium',
    driver: 'chromedriver',
    options: { 'goog:chromeOptions': { binary: findChromium(), args: chromiumFlags } },
  },
];

const elementKey = 'element-6066-11e4-a52e-4f735466cecf';

export async function drive({ driver, options }: (typeof browsers)[number], folder: string) {
  const [port, home] = [await freePort(), await mkdtemp(join(folder, 'home-'))];
  const server = await startServer(`${driver} --port=${port}`, port, home, { HOME: home });

  async function ask(path: string, body?: object, method = 'POST') {
    const response = await fetch(server.url + path, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await ask('session', { capabilities: { alwaysMatch: options } }).catch(async (error) => {
    await server.close();
    throw error;
  });
  const send = (path: string, body = {}) => ask(`session/${sessionId}/${path}`, body);
  const patiently = <Value>(step: () => Promise<Value>) => vi.waitFor(step, { timeout: 60_000, interval: 100 });

  /** Runs a function in the page, or in the frame that was entered. */
  const run = (script: (...args: never[]) => unknown, ...args: unknown[]) =>
    send('execute/sync', { script: `return (${script})(...arguments)`, args });

  async function find(selector: string, text = '') {
    const found = await run(
      (wanted: string, words: string) =>
        [...document.querySelectorAll<HTMLElement>(wanted)].find(
          (element) => element.checkVisibility() && element.textContent.includes(words),
        ),
      selector,
      text,
    );
    if (!found) throw new Error(`No ${selector} shows "${text}" in:\n${await run(() => document.body.innerText)}`);
    return found;
  }
  const act = (action: string, body: object, selector: string, text?: string) =>
    patiently(async () => send(`element/${(await find(selector, text))[elementKey]}/${action}`, body));

  return {
    run,
    async newWindow() {
      await send('window', { handle: (await send('window/new', { type: 'window' })).handle });
      // WebKit's driver does not scroll a page to click in its frame.
      await send('window/rect', { width: 1000, height: 1500 });
    },
    go: (url: string) => send('url', { url }),
    /** Waits until something shows these words, and gives all of its own. */
    see: (selector: string, text?: string) =>
      patiently(async () => run((element: HTMLElement) => element.innerText, await find(selector, text))),
    click: (selector: string, text?: string) => act('click', {}, selector, text),
    type: (selector: string, text: string) => act('value', { text }, selector),
    /** Types into whatever has the focus, over what is selected there. */
    press(text: string) {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    /** Goes into the embed that a link has become. */
    enterEmbed: () =>
      patiently(async () => {
        const id = await run(() => document.querySelector('sealawyer-link')!.shadowRoot!.querySelector('iframe'));
        await send('frame', { id });
      }),
    async close() {
      await ask(`session/${sessionId}`, undefined, 'DELETE').finally(server.close);
    },
  };
}

export type Driven = Awaited<ReturnType<typeof drive>>;
