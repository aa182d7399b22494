import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../src/diagnostics/wording.ts';
import { Button, Select } from '../widget/controls.tsx';
import type { Message } from './framed.ts';
import { hosts, type Snippet } from './hosts.ts';
import { Preview } from './preview.tsx';
import { addressOf, scriptOf, snippetOf, type Embeddable } from './snippets.ts';
import { ToCopy } from './to-copy.tsx';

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
  if (document.querySelector('.embed-dialog')) return;
  const dialog = document.body.appendChild(document.createElement('dialog'));
  Object.assign(dialog, { className: 'widget embed-dialog', ariaLabel: `Embed ${subject.title}` });
  dialog.onclose = () => {
    render(null, dialog);
    dialog.remove();
  };
  render(<Offer first={subject} dialog={dialog} />, dialog);
  dialog.showModal();
}

function Offer({ first, dialog }: { first: Embeddable; dialog: HTMLDialogElement }): VNode {
  const [{ link, refused }, setInputs] = useState({ link: first.link, refused: [] as string[] });
  const [host, setHost] = useState(hosts[0]);
  const [snippet, setSnippet] = useState(host.snippet);
  const [theme, setTheme] = useState('');
  const [height, setHeight] = useState(heightUntilMeasured);

  const hear = (message: Message): void => {
    if (message.sealawyer === 'escape') dialog.close();
    // The preview may have moved on to another rule.
    if (message.sealawyer !== 'inputs' || message.name !== first.element[2]) return;
    setInputs(message);
  };
  const pickHost = (name: string): void => {
    const picked = hosts.find((candidate) => candidate.name === name) ?? host;
    setHost(picked);
    setSnippet(picked.snippet);
  };
  const { setUp, step } = host;
  const subject = { ...first, link };
  return (
    <>
      <div class="heading">
        <strong>Embed {subject.title}</strong>
        <Button class="close" aria-label="Close" onClick={() => dialog.close()}>
          ×
        </Button>
      </div>
      <div class="part">
        <label class="line">
          <span>Paste it into</span>
          <Select options={hostNames} value={host.name} onPick={pickHost} />
        </label>
        <label class="line">
          <span>Theme</span>
          <Select options={themes} value={theme} onPick={setTheme} />
        </label>
        {setUp && (
          <>
            <p>
              <b>Once for the whole site,</b> {setUp[0]}.
            </p>
            <ToCopy text={setUp[1](scriptOf(subject))} label="Line to add once" button="Copy the line" rows={3} />
          </>
        )}
        <p>{step}</p>
        <div class="chips">
          {snippetNames.map(([kind, name]) => (
            <Button class="chip" aria-pressed={kind === snippet} onClick={() => setSnippet(kind)}>
              {name}
            </Button>
          ))}
        </div>
        <ToCopy
          text={snippetOf(snippet, subject, theme, height)}
          label="Text to paste"
          button="Copy"
          rows={snippet === 'link' ? 3 : 6}
        />
        {refused.length > 0 && (
          <p class="note">What is set for {listed(refused, 'and')} is not allowed, so it is left out.</p>
        )}
        {/^(localhost|127\.)/.test(location.hostname) && (
          <p class="note">This address works only on this computer. Publish the site, and copy the embed from there.</p>
        )}
      </div>
      <div class="part preview">
        <p class="label">Preview</p>
        <Preview key={theme} address={addressOf(subject, theme)} onHeight={setHeight} onMessage={hear} />
      </div>
    </>
  );
}
