import { element } from '../widget/element.ts';
import { box, button, draw, h, select, type Child } from '../widget/view.ts';
import type { Message } from './framed.ts';
import { hosts, type Snippet } from './hosts.ts';
import { addressOf, snippetOf, type Embeddable } from './snippets.ts';

/** The preview is as narrow as a phone, where an embed is tallest. A roll's result needs this much more. */
const roomForResult = 220;
const heightUntilMeasured = 700;

const snippetNames: [Snippet, string][] = [
  ['frame', 'Frame'],
  ['element', 'Custom element'],
  ['link', 'Link'],
];

const themes = [
  ['', 'Automatic'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

const hostNames = hosts.map(({ name }) => [name, name] as const);

/** Opens the dialog that previews an embed and gives the text to paste. */
export function offerEmbed(subject: Embeddable): void {
  const title = `Embed ${subject.title}`;
  const dialog = element('dialog', { className: 'widget embed-dialog', ariaLabel: title });
  const state = { host: hosts[0], snippet: hosts[0].snippet, theme: '', height: 0, shownHeight: 0, said: '' };

  const update = (changes: Partial<typeof state>): void => {
    Object.assign(state, { said: '' }, changes);
    draw(dialog, view());
  };
  const copy = async (text: string): Promise<void> => {
    dialog.querySelector('textarea')?.select();
    try {
      await navigator.clipboard.writeText(text);
      update({ said: 'Copied.' });
    } catch {
      update({ said: 'It is selected: copy it with your keyboard or menu.' });
    }
  };

  function view(): Child {
    const { host, snippet, theme, height, shownHeight, said } = state;
    const frameHeight = height ? Math.ceil((height + roomForResult) / 10) * 10 : heightUntilMeasured;
    const text = snippetOf(snippet, subject, theme, frameHeight);
    const pickHost = (name: string): void => {
      const picked = hosts.find((candidate) => candidate.name === name) ?? host;
      update({ host: picked, snippet: picked.snippet });
    };
    const pickTheme = (picked: string): void => update({ theme: picked });
    return [
      box(
        'div.heading',
        box('strong', title),
        button('×', () => dialog.close(), '.close', { 'aria-label': 'Close' }),
      ),
      box(
        'div.part',
        box('label.line', box('span', 'Paste it into'), select(hostNames, host.name, pickHost)),
        box('p.note', host.steps),
        box('label.line', box('span', 'Theme'), select(themes, theme, pickTheme)),
        box(
          'div.chips',
          snippetNames.map(([kind, name]) =>
            button(name, () => update({ snippet: kind }), '.chip', { 'aria-pressed': kind === snippet }),
          ),
        ),
        h('textarea.entry', { readonly: '', rows: 6, 'aria-label': 'Text to paste', value: text }),
        box(
          'p.under',
          h('span', { role: 'status' }, said),
          button('Copy', () => void copy(text), '.button.primary'),
        ),
        /^(localhost|127\.)/.test(location.hostname) &&
          box('p.note', 'This address works only on this computer. Publish the site, and copy the embed from there.'),
      ),
      box(
        'div.part.preview',
        box('p.label', 'Preview'),
        h('iframe', {
          title: 'Preview',
          src: addressOf(subject, theme),
          sandbox: 'allow-scripts allow-forms',
          height: shownHeight || 300,
        }),
      ),
    ];
  }

  const listen = ({ source, data }: MessageEvent<Message>): void => {
    const frame = dialog.querySelector('iframe');
    if (source !== frame?.contentWindow || data.sealawyer !== 'height') return;
    // What is tried in the preview does not change the snippet.
    update({ shownHeight: data.height, height: document.activeElement === frame ? state.height : data.height });
  };
  addEventListener('message', listen);
  dialog.onclose = () => {
    removeEventListener('message', listen);
    dialog.remove();
  };
  document.body.append(dialog);
  update({});
  dialog.showModal();
}
