/* The real compiler, in a worker, so that typing never waits for it and a slow parse can be stopped. */
import { strToU8, zipSync, type Zippable } from 'fflate';
import cookbook from '../../../docs/cookbook.md';
import { known } from '../../../src/diagnostics/rule-error.ts';
import { hrefOf } from '../../../src/render/addresses.ts';
import type { Book } from '../../../src/render/source/book.ts';
import { Bench } from '../../../src/workshop/bench.ts';
import { newPage, pastedTable, recipesIn } from '../../../src/workshop/new-page.ts';
import { asFolder, forPlayers } from '../../../src/workshop/sending.ts';
import { wordsFor } from '../trouble.ts';
import { OddsSearch } from './odds-search.ts';
import type { Question, Questions, Reply, Standing } from './protocol.ts';

function serve(): void {
  let opened: { book: Book; base: string; bench?: Bench } | undefined;
  let port: MessagePort | undefined;
  const search = new OddsSearch((odds) => postMessage({ odds } satisfies Reply));

  function benchFor({ draft, focus }: Standing): Bench {
    const place = known(opened);
    place.bench ??= new Bench(place.book, place.base);
    place.bench.show(draft, focus);
    return place.bench;
  }

  const answers: Questions = {
    open(book, base) {
      opened?.bench?.load(book);
      opened = { ...opened, book, base };
    },
    edit(standing, field, content, goesOn) {
      search.stop();
      return benchFor(standing).edit(field, content, goesOn);
    },
    view(standing, isEditing) {
      const { view, jobs, source } = benchFor(standing).view(isEditing);
      return { view, odds: search.glance(isEditing ? jobs : [], source) };
    },
    review(standing) {
      search.finish();
      return benchFor(standing).review();
    },
    forPlayers: (standing) => forPlayers(benchFor(standing)),
    zip: (standing) => zipped(benchFor(standing), known(opened).base),
    recipes: () => recipesIn(cookbook),
    newPage,
    pastedTable,
    async serveEditor(standing) {
      const given = [known(port), benchFor(standing).workspace] as const;
      (await import('./language.ts')).serveLanguage(...given);
    },
  };

  onmessage = async ({ data: { id, name, given }, ports }: MessageEvent<Question>) => {
    [port] = ports;
    try {
      postMessage({ id, answer: await (answers[name] as (...all: unknown[]) => unknown)(...given) } satisfies Reply);
    } catch (caught) {
      postMessage({ id, refusal: wordsFor(caught) } satisfies Reply);
    }
  };
}

async function zipped(bench: Bench, base: string): ReturnType<Questions['zip']> {
  const { files, attachments } = asFolder(bench);
  const contents: Zippable = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]));
  const lacking: string[] = [];
  for (const [path, address] of Object.entries(attachments)) {
    const response = await fetch(hrefOf(base, address)).catch(() => undefined);
    if (response?.ok) contents[path] = [new Uint8Array(await response.arrayBuffer()), { level: 0 }];
    else lacking.push(path);
  }
  return { bytes: zipSync(contents), lacking };
}

serve();
