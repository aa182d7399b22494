// The ways to start, and the drafts that this browser keeps.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { isInside } from '../../../src/compile/find-rulesets.ts';
import { ownDraft } from '../../../src/workshop/draft.ts';
import type { Start } from '../../../src/workshop/new-page.ts';
import { Button } from '../../widget/controls.tsx';
import type { App } from '../app.ts';
import { Compiler, patience } from '../compiler.ts';
import { droppedIn, pickedIn, readPicked, type Picked } from '../dropped.ts';
import { wordsFor } from '../trouble.ts';
import { Trouble } from './dialog.tsx';
import { NewPage } from './new-page.tsx';

const starts: Record<Start['kind'], [title: string, note: string]> = {
  blank: ['From nothing', 'An empty page, in a rulebook of your own.'],
  recipe: ['From a recipe', 'Dice pools, decks and more, each ready to change.'],
  table: ['From a spreadsheet', 'Paste its cells, and have the table checked.'],
};

const ownIndex = '---\nruleset:\n  title: My rules\n---\n';

function Card({ title, note, onClick }: { title: string; note: string; onClick: () => void }): VNode {
  return (
    <Button class="way" onClick={onClick}>
      <strong>{title}</strong> <small>{note}</small>
    </Button>
  );
}

export function StartView({ app }: { app: App }): VNode {
  const { book, kept, dev } = app;
  const [kind, setKind] = useState<Start['kind']>();
  const [doomed, setDoomed] = useState<string>();
  const compiler = useMemo(() => new Compiler(book, patience.own), []);

  async function open(picked: Picked | Promise<Picked>): Promise<void> {
    try {
      const { draft, isShared } = await readPicked(await picked);
      if (isShared) {
        history.pushState(null, '', location.pathname);
        app.read(draft);
      } else app.begin(draft);
    } catch (caught) {
      app.say(wordsFor(caught));
      scrollTo(0, 0);
    }
  }

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener(
      'drop',
      (event) => {
        event.preventDefault();
        if (event.dataTransfer) void open(droppedIn(event.dataTransfer));
      },
      { signal },
    );
    return () => {
      listening.abort();
      compiler.close();
    };
  }, []);

  const picker = (words: string, attributes: object): VNode => (
    <label class="button">
      {words}
      <input
        class="sr-only"
        type="file"
        multiple
        {...attributes}
        onChange={({ currentTarget }) => {
          void open(pickedIn(currentTarget.files));
          currentTarget.value = '';
        }}
      />
    </label>
  );
  const loose = book.pages.filter(({ file }) => !book.rulesets.some(({ folder }) => isInside(folder, file)));
  const [firstLoose] = loose.length > 1 || book.rulesets.length === 0 ? loose : [];
  const startAt = (page = ''): void => app.go({ page, ...(!dev && { new: '' }) });
  return (
    <div class="start">
      <header class="title-block">
        <h1>Workshop</h1>
        <p class="lead">
          Change a rule, see what that does to the odds, and send it to your players. Nothing leaves this device until
          you send it.
        </p>
      </header>
      <div class="widget">
        <Trouble text={app.trouble} />
        {kept.length > 0 && (
          <section>
            <h2 class="label">Your drafts</h2>
            <ol class="drafts">
              {kept.map(({ key, at, draft: { title } }) => (
                <li key={key} class="line">
                  <Card
                    title={title || 'No name'}
                    note={new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
                    onClick={() => app.go({ draft: key })}
                  />
                  {doomed === key && (
                    <Button class="button primary" onClick={() => void app.remove(key)}>
                      Delete for good
                    </Button>
                  )}
                  <Button
                    aria-label={doomed === key ? `Keep ${title}` : `Delete ${title}`}
                    onClick={() => setDoomed(doomed === key ? undefined : key)}
                  >
                    {doomed === key ? 'Keep' : 'Delete'}
                  </Button>
                </li>
              ))}
            </ol>
          </section>
        )}
        <section>
          <h2 class="label">{dev ? 'Edit your files' : 'Make a house rule for'}</h2>
          <div class="ways">
            {book.rulesets.map(({ title, folder }) => {
              const pages = book.pages.filter(({ file }) => isInside(folder, file));
              return (
                <Card
                  title={title}
                  note={
                    pages
                      .slice(1, 5)
                      .map((page) => page.title)
                      .join(', ') + (pages.length > 5 ? '…' : '')
                  }
                  onClick={() => startAt(pages[0]?.file)}
                />
              );
            })}
            {firstLoose && (
              <Card
                title={book.rulesets.length > 0 ? 'The other pages' : firstLoose.title}
                note="Change their words and tables."
                onClick={() => startAt(firstLoose.file)}
              />
            )}
          </div>
        </section>
        <section>
          <h2 class="label">Or write rules of your own</h2>
          <div class="ways">
            {Object.entries(starts).map(([name, [title, note]]) => (
              <Card title={title} note={note} onClick={() => setKind(name as Start['kind'])} />
            ))}
          </div>
        </section>
        <section>
          <h2 class="label">Open</h2>
          <div class="drop-here">
            <p>
              Drop a folder of Markdown here to have it checked, or open house rules that were sent to you as a file.
            </p>
            <p class="chips">
              {picker('Open a folder', { webkitdirectory: true })}
              {picker('Open a file', {})}
            </p>
          </div>
        </section>
      </div>
      {kind && (
        <NewPage
          compiler={compiler}
          kind={kind}
          onClose={() => setKind(undefined)}
          onMade={({ name, text }, title) => {
            const file = `${name === 'index' ? 'the-index' : name}.md`;
            app.begin(ownDraft('my-rules', title, { 'index.md': ownIndex, [file]: text }), file);
          }}
        />
      )}
    </div>
  );
}
