import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Select } from '../widget/controls.tsx';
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
  if (document.querySelector('.embed-dialog')) return;
  const dialog = document.body.appendChild(document.createElement('dialog'));
  Object.assign(dialog, { className: 'widget embed-dialog', ariaLabel: `Embed ${subject.title}` });
  dialog.onclose = () => {
    render(null, dialog);
    dialog.remove();
  };
  render(<Offer subject={subject} dialog={dialog} />, dialog);
  dialog.showModal();
}

function Offer({ subject, dialog }: { subject: Embeddable; dialog: HTMLDialogElement }): VNode {
  const [state, setState] = useState({
    host: hosts[0],
    snippet: hosts[0].snippet,
    theme: '',
    height: 0,
    shownHeight: 0,
    said: '',
  });
  const update = (changes: Partial<typeof state>): void => setState((old) => ({ ...old, said: '', ...changes }));
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => {
    const listen = ({ source, data }: MessageEvent<Message>): void => {
      if (source !== frame.current?.contentWindow || data.sealawyer !== 'height') return;
      // What is tried in the preview does not change the snippet.
      update({ shownHeight: data.height, ...(document.activeElement !== frame.current && { height: data.height }) });
    };
    addEventListener('message', listen);
    return () => removeEventListener('message', listen);
  }, []);

  const { host, snippet, theme, height, shownHeight, said } = state;
  const frameHeight = height ? Math.ceil((height + roomForResult) / 10) * 10 : heightUntilMeasured;
  const text = snippetOf(snippet, subject, theme, frameHeight);
  const pickHost = (name: string): void => {
    const picked = hosts.find((candidate) => candidate.name === name) ?? host;
    update({ host: picked, snippet: picked.snippet });
  };
  const copy = async (): Promise<void> => {
    dialog.querySelector('textarea')?.select();
    try {
      await navigator.clipboard.writeText(text);
      update({ said: 'Copied.' });
    } catch {
      update({ said: 'It is selected: copy it with your keyboard or menu.' });
    }
  };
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
        <p class="note">{host.steps}</p>
        <label class="line">
          <span>Theme</span>
          <Select options={themes} value={theme} onPick={(picked) => update({ theme: picked })} />
        </label>
        <div class="chips">
          {snippetNames.map(([kind, name]) => (
            <Button class="chip" aria-pressed={kind === snippet} onClick={() => update({ snippet: kind })}>
              {name}
            </Button>
          ))}
        </div>
        <textarea class="entry" readOnly rows={6} aria-label="Text to paste" value={text} />
        <p class="under">
          <span role="status">{said}</span>
          <Button class="button primary" onClick={() => void copy()}>
            Copy
          </Button>
        </p>
        {/^(localhost|127\.)/.test(location.hostname) && (
          <p class="note">This address works only on this computer. Publish the site, and copy the embed from there.</p>
        )}
      </div>
      <div class="part preview">
        <p class="label">Preview</p>
        <iframe
          ref={frame}
          title="Preview"
          src={addressOf(subject, theme)}
          sandbox="allow-scripts allow-forms"
          height={shownHeight || 300}
        />
      </div>
    </>
  );
}
