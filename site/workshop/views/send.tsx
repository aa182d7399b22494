import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { idFor } from '../../../src/compile/declared-names.ts';
import { counted, listed } from '../../../src/diagnostics/wording.ts';
import { largest } from '../../../src/workshop/draft.ts';
import { Button } from '../../widget/controls.tsx';
import { download } from '../../widget/download.ts';
import { longLink, packed } from '../../widget/packed-link.ts';
import { sharedMark } from '../app.ts';
import type { Session } from '../session.ts';
import { wordsFor } from '../trouble.ts';
import { Dialog, Trouble } from './dialog.tsx';

interface Parcel {
  json: string;
  link?: string;
  pages: string[];
}

async function parcelOf(session: Session): Promise<Parcel | undefined> {
  await session.settled();
  if (session.errors.length > 0 || session.trouble !== undefined) return undefined;
  const draft = await session.compiler.ask('forPlayers', [session.standing]);
  const json = JSON.stringify(draft);
  const { changes = [], pages = [], focus } = session.view ?? {};
  // It opens where something has changed. The name of a secret page stays out of it.
  const page = [...changes.filter(({ file }) => file === focus), ...changes, { file: focus }].find(({ file }) =>
    pages.some((one) => one.file === file),
  )?.file;
  const query = page === undefined ? '' : `?page=${encodeURIComponent(page).replaceAll('%2F', '/')}`;
  const fits = new Blob([json]).size <= largest.link;
  return {
    json,
    pages: Object.keys(draft.files),
    link: fits ? `${location.origin}${location.pathname}${query}${sharedMark}${await packed(json)}` : undefined,
  };
}

export async function downloadFolder(session: Session): Promise<string | undefined> {
  await session.settled();
  const { bytes, lacking } = await session.compiler.ask('zip', [session.standing]);
  download(`${idFor(session.open.draft.title) || 'house-rules'}.zip`, new Blob([bytes], { type: 'application/zip' }));
  return lacking.length > 0
    ? `It lacks ${listed(lacking.slice(0, 5))}, which could not be fetched. Try again when you are online.`
    : undefined;
}

export function Send({ session, onClose }: { session: Session; onClose: () => void }): VNode {
  const { draft } = session.open;
  const [parcel, setParcel] = useState<Parcel>();
  const [trouble, setTrouble] = useState<string>();
  const [said, say] = useState('');
  const complain = (caught: unknown): void => setTrouble(wordsFor(caught));
  useEffect(() => {
    let isCurrent = true;
    setParcel(undefined);
    say('');
    parcelOf(session).then((made) => isCurrent && setParcel(made), complain);
    return () => (isCurrent = false);
  }, [draft.files, draft.title]);

  const { errors } = session;
  const { link } = parcel ?? {};
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link ?? '');
  return (
    <Dialog title="Send it to your players" onClose={onClose}>
      <div class="part">
        {errors.length > 0 ? (
          <Trouble
            text={`Mend ${errors.length === 1 ? 'the error' : `the ${errors.length} errors`} first: ${errors[0]?.message ?? ''}`}
          />
        ) : (
          <>
            <label class="stacked">
              The link
              <input
                class="entry"
                readOnly
                value={link ?? ''}
                placeholder={parcel ? 'Too large for a link. Send the file.' : 'Checking…'}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </label>
            <p class="chips">
              {'share' in navigator && (
                <Button
                  class="button primary"
                  disabled={!link}
                  onClick={() => void navigator.share({ title: draft.title, url: link }).catch(() => undefined)}
                >
                  Share…
                </Button>
              )}
              <Button
                class={`button ${'share' in navigator ? '' : 'primary'}`}
                disabled={!link}
                onClick={() =>
                  void copy().then(
                    () => say('Copied.'),
                    () => say('Select the link above, and copy it.'),
                  )
                }
              >
                Copy the link
              </Button>
              <Button
                class="button"
                disabled={!parcel}
                onClick={() =>
                  download(
                    `${idFor(draft.title) || 'house-rules'}.json`,
                    new Blob([parcel?.json ?? ''], { type: 'application/json' }),
                  )
                }
              >
                Save as a file
              </Button>
              <span role="status">{said}</span>
            </p>
            <p class="note">
              Players get the rules with your changes, and their calculators. The link itself holds them, so send a new
              one after each change. Comments and secrets are left out.
              {link &&
                link.length > longLink &&
                ' Some chat programs cut a link this long short. A file is opened in the workshop, under “Open”.'}
            </p>
            {parcel && draft.kind === 'own' && (
              <details>
                <summary>It holds {counted(parcel.pages.length, 'page')}</summary>
                <p class="note">{parcel.pages.join(', ')}</p>
              </details>
            )}
          </>
        )}
      </div>
      <div class="part">
        <div class="line">
          <p class="note">
            To keep them for good, or to publish them on a site, take them as a folder of Markdown. That has your
            secrets too.
          </p>
          <Button class="button" onClick={() => void downloadFolder(session).then(setTrouble, complain)}>
            Download
          </Button>
        </div>
        <Trouble text={trouble ?? session.trouble} />
      </div>
    </Dialog>
  );
}
