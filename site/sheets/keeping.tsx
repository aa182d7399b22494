import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { newCampaign } from '../../src/campaign/moves.ts';
import { counted } from '../../src/diagnostics/wording.ts';
import { forget, type PublishedNote } from '../campaign/copies.ts';
import { append, newHead, openHead, setOpen, type Head, type Transaction } from '../campaign/database.ts';
import { Button, Select } from '../widget/controls.tsx';
import { longLink } from '../widget/packed-link.ts';
import { campaignInFile, linkTo, saveToFile } from './carrying.ts';
import type { Desk } from './desk.ts';
import { NameForm } from './name-form.tsx';

/** Which campaign is open, with the way to the others on this device. */
export function CampaignPicker({ desk }: { desk: Desk }): VNode | null {
  const { store } = desk;
  const [[heads, published], setKnown] = useState<[Head[], PublishedNote?]>([[]]);
  useEffect(() => {
    void Promise.all([store.heads(), store.note('published') as Promise<PublishedNote | undefined>]).then(setKnown);
  }, [store.head]);
  const others = heads.filter(({ key }) => key !== store.head.key);
  if (others.length === 0) return null;
  const open = (key: string): void => {
    const head = heads.find((other) => other.key === key);
    if (head) void desk.attempt(() => store.change((transaction) => setOpen(transaction, head)));
  };
  const theirs = others.find(({ key }) => key === published?.key);
  const options = [store.head, ...others].map(
    ({ key, title, state }) => [key, `${title} (${counted(state.moves, 'move')})`] as const,
  );
  return (
    <div class="picker">
      <label class="line">
        <span class="caption">Campaign</span>
        <Select options={options} value={store.head.key} onPick={open} />
      </label>
      {theirs && (
        <p class="note">
          The campaign that is published with these rules differs from this one.{' '}
          <Button onClick={() => open(theirs.key)}>Open it</Button>
        </p>
      )}
    </div>
  );
}

export function savedWords({ saved, state }: Head): string {
  if (!saved) return 'Not yet saved to a file.';
  const day = new Date(saved.at).toLocaleDateString(undefined, { dateStyle: 'medium' });
  const since = state.moves - saved.moves;
  return `Last saved to a file on ${day}${since > 0 ? `, ${counted(since, 'move')} ago` : ''}.`;
}

/** Saving, loading and sharing the campaign, and starting or deleting one. `children` are further buttons. */
export function Keeping({ desk, children }: { desk: Desk; children?: ComponentChildren }): VNode {
  const { store, slice } = desk;
  const { head } = store;
  const [asking, ask] = useState<'new' | 'rename' | 'delete'>();
  const [link, setLink] = useState<{ href: string; head: Head; isCopied: boolean }>();
  const isEmpty = head.state.moves === 0;
  const changing = async (job: (transaction: Transaction) => Promise<unknown>): Promise<undefined> => {
    await desk.attempt(() => store.change(job));
    ask(undefined);
  };

  const share = async (): Promise<void> => {
    const href = await linkTo(await store.whole(), slice.href);
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(href))
      .then(
        () => true,
        () => false,
      );
    setLink({ href, head, isCopied });
  };
  const load = (box: HTMLInputElement): void => {
    const [file] = box.files ?? [];
    if (file) {
      void desk.attempt(async () => desk.receive(await campaignInFile(file), 'file')).then(() => (box.value = ''));
    }
  };
  const start = (title: string): Promise<undefined> =>
    changing(async (transaction) =>
      setOpen(transaction, await append(transaction, newHead(newCampaign(title.trim())), [])),
    );
  const rename = (title: string): Promise<undefined> =>
    changing(async (transaction) => {
      const stored = (await transaction.objectStore('heads').get(head.key)) ?? head;
      await setOpen(transaction, await append(transaction, { ...stored, title: title.trim() }, []));
    });
  const remove = (): Promise<undefined> =>
    changing(async (transaction) => {
      await forget(transaction, head);
      const [next] = await transaction.objectStore('heads').getAll();
      if (next && !(await openHead(transaction))) await setOpen(transaction, next);
    });

  return (
    <section class="keeping" aria-label="Keeping the campaign">
      <h2>{head.title}</h2>
      {!isEmpty && (
        <p class="note">This browser keeps the campaign, but may forget it after a week away. {savedWords(head)}</p>
      )}
      <div class="chips">
        {!isEmpty && (
          <Button class="button" onClick={() => void desk.attempt(() => saveToFile(store))}>
            Save to a file
          </Button>
        )}
        <label class="button">
          Load a file
          <input type="file" accept=".json,application/json" onChange={({ currentTarget }) => load(currentTarget)} />
        </label>
        {!isEmpty && (
          <Button class="button" onClick={() => void desk.attempt(share)}>
            Share a link
          </Button>
        )}
        {children}
      </div>
      {link?.head.state === head.state && (
        <div class="shared">
          <input
            class="entry"
            readOnly
            aria-label="Link"
            value={link.href}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p class="note" role="status">
            {link.isCopied && 'Copied. '}The link holds the whole campaign as it is now.
            {link.href.length > longLink && ' It is long, so send the file if your chat cuts it short.'}
          </p>
        </div>
      )}
      {!store.trouble && (
        <div class="chips">
          <Button onClick={() => ask('new')}>Start another campaign</Button>
          <Button onClick={() => ask('rename')}>Rename this one</Button>
          {!isEmpty && <Button onClick={() => ask('delete')}>Delete it</Button>}
        </div>
      )}
      {asking === 'new' && (
        <NameForm label="The new campaign" action="Start" onName={start} onDone={() => ask(undefined)} />
      )}
      {asking === 'rename' && (
        <NameForm
          label="This campaign"
          action="Rename"
          name={head.title}
          onName={rename}
          onDone={() => ask(undefined)}
        />
      )}
      {asking === 'delete' && (
        <div class="banner" role="alert">
          <p>
            Delete <b>{head.title}</b> and its {counted(head.state.moves, 'move')} from this device? That cannot be
            undone. {savedWords(head)}
          </p>
          <div class="chips">
            <Button class="button" onClick={() => ask(undefined)}>
              Keep it
            </Button>
            <Button class="button" onClick={() => void remove()}>
              Delete it for good
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}
