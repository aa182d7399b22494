// A draft on the bench: what is changed on one side and what comes of it on the other, or on a phone one at a time.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../src/diagnostics/wording.ts';
import { Button } from '../../widget/controls.tsx';
import { Fold } from '../../widget/fold.tsx';
import { useObserved } from '../../widget/observed.ts';
import { wordsFor } from '../trouble.ts';
import { Notices } from './notices.tsx';
import { Changes, OddsView, Remarks } from './outcome.tsx';
import { PagePicker } from './page-picker.tsx';
import { PagePreview } from './page-preview.tsx';
import type { Props, ShowText } from './props.ts';
import { Send } from './send.tsx';
import { TextPane, type Spot } from './text-pane.tsx';
import { WorksheetView } from './worksheet.tsx';

const tabs = { change: 'Change', text: 'Text', result: 'Result' } as const;
const arrows = {
  undo: 'M9 5 4 10l5 5M4 10h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5.5 5.5 0 0 0 0 11h3',
};

export function BenchView({ app, session }: Props): VNode {
  useObserved(session);
  const props = { app, session };
  const { open, view, errors } = session;
  const [tab, setTab] = useState<keyof typeof tabs>(
    open.draft.kind === 'own' && Object.keys(open.draft.files).length <= 2 ? 'text' : 'change',
  );
  const [spot, setSpot] = useState<Spot>();
  const [isSending, setSending] = useState(false);
  const turn = (next: keyof typeof tabs): void => {
    if (next !== tab) scrollTo(0, 0);
    setTab(next);
  };
  const showText: ShowText = (file, line, column) => {
    setSpot({ file, line, column });
    turn('text');
  };
  const isOfFiles = app.dev !== undefined && open.draft.kind === 'pages';
  const unsaved = Object.keys(open.draft.files).length;

  async function saveFiles(): Promise<void> {
    await session.settled();
    if (app.dev && Object.keys(open.draft.files).length > 0) app.moveTo(await app.dev.write(open.draft));
  }
  const save = (): void => void saveFiles().catch((caught: unknown) => session.say(wordsFor(caught)));

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      // The editor and a dialog's fields have an undo of their own.
      const undoes =
        (key === 'z' || key === 'y') && !(event.target as Element).closest('.cm-editor, dialog, .draft-title');
      if (undoes) void session.step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
      else if (key === 's' && isOfFiles) save();
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const kept = {
    untouched: 'Nothing leaves this device',
    saving: 'Saving…',
    saved: 'Saved on this device',
    failed: 'Not saved',
  }[open.saving];
  return (
    <div class={`bench at-${tab}`}>
      <header class="widget bench-head">
        <h1 class="sr-only">Workshop</h1>
        <p class="under">
          <span class="label">
            <a
              href={location.pathname}
              onClick={(event) => {
                event.preventDefault();
                app.go({});
              }}
            >
              All drafts
            </a>
          </span>
          <small class="keeping">
            {!isOfFiles ? kept : unsaved > 0 ? `${counted(unsaved, 'file')} to save` : 'Your files are up to date'}
          </small>
        </p>
        <input
          class="draft-title"
          aria-label="The name of this draft"
          value={open.draft.title}
          maxLength={200}
          onInput={({ currentTarget }) => open.note({ title: currentTarget.value })}
        />
      </header>
      <div class="widget toolbar">
        <div class="tabs" role="group" aria-label="View">
          {Object.entries(tabs).map(([name, words]) => (
            <Button class={`tab ${name}`} aria-pressed={name === tab} onClick={() => turn(name as keyof typeof tabs)}>
              {words}
              {name === 'result' && errors.length > 0 && (
                <span class="count">
                  {errors.length}
                  <span class="sr-only"> to mend</span>
                </span>
              )}
            </Button>
          ))}
        </div>
        {(['undo', 'redo'] as const).map((way) => (
          <Button
            class={`step ${way}`}
            aria-label={way === 'undo' ? 'Undo' : 'Redo'}
            aria-disabled={!open.can(way)}
            onClick={() => void session.step(way)}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={arrows[way]} />
            </svg>
          </Button>
        ))}
        <Button class="button primary" onClick={isOfFiles ? save : () => setSending(true)}>
          {isOfFiles ? 'Save' : 'Send'}
        </Button>
      </div>
      <Notices {...props} showText={showText} />
      <div class="panes">
        <div class="work">
          <div class="widget" hidden={tab === 'text'}>
            <PagePicker {...props} />
            <WorksheetView key={view?.focus} {...props} showText={showText} showResult={() => turn('result')} />
          </div>
          <TextPane {...props} spot={spot} isShown={tab === 'text'} showText={showText} />
        </div>
        <div class="result">
          <div class="widget outcome" tabIndex={0} role="group" aria-label="What it does">
            {errors.length > 0 && <Remarks session={session} showText={showText} />}
            {(open.draft.kind !== 'own' || session.odds.movements.length > 0) && <OddsView session={session} />}
            {errors.length === 0 && <Remarks session={session} showText={showText} />}
            {view && view.changes.length > 0 && (
              <Fold summary={counted(view.changes.length, 'change')}>
                <Changes {...props} />
              </Fold>
            )}
          </div>
          <div class="page-pane" tabIndex={0} role="group" aria-label="As players will see it">
            <p class="label">As players will see it</p>
            <PagePreview {...props} />
          </div>
        </div>
      </div>
      {isSending && <Send session={session} onClose={() => setSending(false)} />}
    </div>
  );
}
