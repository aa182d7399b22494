import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { editSheets, startSamples } from '../../src/campaign/edit.ts';
import { readSheet, sheetNames } from '../../src/campaign/sheets.ts';
import { fail } from '../../src/diagnostics/rule-error.ts';
import type { Sheet } from '../../src/model/bundle.generated.ts';
import { fold } from '../../src/model/names.ts';
import { shownSheets } from '../../src/model/sheet-parts.ts';
import { apartWords, isApart } from '../campaign/apart.ts';
import { troubleWords } from '../campaign/store.ts';
import { ProblemView } from '../fields/problem.tsx';
import { Button } from '../widget/controls.tsx';
import { useObserved } from '../widget/observed.ts';
import { AlsoKept } from './also-kept.tsx';
import { saveToFile } from './carrying.ts';
import type { Desk } from './desk.ts';
import { CampaignPicker, Keeping } from './keeping.tsx';
import { Log, UndoBar } from './log.tsx';
import { NameForm } from './name-form.tsx';
import { SheetCard } from './sheet-card.tsx';
import { VisitBanner } from './visit-banner.tsx';

/** All of a ruleset's sheets, with the campaign's log. `children` are buttons that only a whole page has. */
export function SheetsView({ desk, children }: { desk: Desk; children?: ComponentChildren }): VNode | null {
  useObserved(desk);
  const { store, slice, visit, problem, standing } = desk;
  const top = useRef<HTMLDivElement>(null);
  // What a button at the foot of the page has opened or refused is told at its head.
  useEffect(() => {
    if (visit ?? problem) top.current?.scrollIntoView({ block: 'center' });
  }, [visit, problem]);
  if (!store.isReady) return null;

  const sheets = shownSheets(slice);
  const isBlank = sheets.every((sheet) =>
    sheet.many ? sheetNames(standing, sheet).length === 0 : !readSheet(standing, { sheet }).started,
  );
  return (
    <div class="widget sheets">
      <div ref={top} class="notices">
        {problem && <ProblemView problem={problem} inputs={[]} />}
        {visit ? <VisitBanner desk={desk} visit={visit} /> : <CampaignPicker desk={desk} />}
        {store.trouble && !visit && (
          <p class="problem">
            {troubleWords[store.trouble]}{' '}
            {store.state.moves > 0 && (
              <Button onClick={() => void desk.attempt(() => saveToFile(store))}>Save to a file</Button>
            )}
          </p>
        )}
        {!store.trouble && !visit && isApart() && (
          <p class="note apart">{apartWords} To move it there, share a link below.</p>
        )}
        {isBlank && !visit && sheets.length > 0 && (
          <div class="banner">
            <p>Tap a number to change it. The calculators then read it from here, and one tap records their results.</p>
            {sheets.some(({ samples }) => samples) && (
              <div class="chips">
                <Button
                  class="button primary"
                  onClick={() => void desk.record(startSamples).then((refusal) => desk.complain(refusal))}
                >
                  Start from the sample
                </Button>
              </div>
            )}
          </div>
        )}
      </div>
      {sheets.map((sheet) =>
        sheet.many ? (
          <NamedSheets key={sheet.id} desk={desk} sheet={sheet} />
        ) : (
          <section key={sheet.id} class="kind">
            <h2 class="unseen">{sheet.title}</h2>
            <SheetCard desk={desk} id={{ sheet }} />
          </section>
        ),
      )}
      <AlsoKept desk={desk} />
      <Log key={visit?.campaign.id} desk={desk} />
      {!visit && (
        <Keeping key={store.head.key} desk={desk}>
          {children}
        </Keeping>
      )}
      {!visit && <UndoBar desk={desk} />}
    </div>
  );
}

/** A campaign from a stranger may name any number of them. */
const cardsAtOnce = 30;

function NamedSheets({ desk, sheet }: { desk: Desk; sheet: Sheet }): VNode {
  const [isAdding, setAdding] = useState(false);
  const [count, setCount] = useState(cardsAtOnce);
  const names = sheetNames(desk.standing, sheet);
  const noun = sheet.title.toLowerCase();
  const start = (name: string): ReturnType<Desk['record']> =>
    desk.record((newest) => {
      if (readSheet(newest, { sheet, name }).started) fail('bad-name', `There is one called "${name.trim()}" already.`);
      return editSheets(newest, [{ sheet, name, values: {} }]);
    });
  return (
    <section class={names.length === 0 ? 'kind none' : 'kind'}>
      <div class="line">
        <h2 class="label">{sheet.title}</h2>
        {!desk.visit && (
          <Button class="button" aria-label={`Add: ${noun}`} onClick={() => setAdding(true)}>
            + Add
          </Button>
        )}
      </div>
      {names.length === 0 && sheet.description && <p class="note">{sheet.description}</p>}
      {isAdding && (
        <NameForm label={`Name of the ${noun}`} action="Add" onName={start} onDone={() => setAdding(false)} />
      )}
      {names.slice(0, count).map((name) => (
        <SheetCard key={fold(name)} desk={desk} id={{ sheet, name }} />
      ))}
      {names.length > count && <Button onClick={() => setCount(count + cardsAtOnce)}>Show more</Button>}
    </section>
  );
}
