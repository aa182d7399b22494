// The way in. A bench holds one draft over one book, compiled, and answers what the workshop's page asks about it.
import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import type { Finding } from '../diagnostics/finding.ts';
import { blockingErrors } from '../emit/table-faults.ts';
import { Workspace } from '../language/workspace.ts';
import type { Draft } from '../model/draft.generated.ts';
import { formulaName } from '../model/names.ts';
import { folderOf } from '../model/paths.ts';
import { kinds } from '../overlay/book.ts';
import { originalPage, withAncestors, withSecrets } from '../overlay/versions.ts';
import { Memory } from '../parse/memory.ts';
import type { SourceFile } from '../parse/page.ts';
import { parsePage } from '../parse/parse-page.ts';
import type { Book } from '../render/source/book.ts';
import { leadLinks } from '../render/source/lead.ts';
import { compareWithDraft, type Change } from './changes.ts';
import { blankIndex, joined, pagesDraft, textIn, type Changes } from './draft.ts';
import { stampOf } from './fit.ts';
import type { OddsJob } from './movements.ts';
import type { Spread } from './passages.ts';
import { pageLinks, previewOf, type PageLink, type Preview } from './preview.ts';
import { partsReached, sourceUnder } from './scope.ts';
import { fieldsOn, type Content, type Editable, type Field, type Worksheet } from './worksheet.ts';

export interface View {
  /** The page that is shown, which is another than the one asked for if that is gone. */
  focus?: string;
  /** The folder that a new page would go into. */
  folder: string;
  pages: PageLink[];
  preview?: Preview;
  worksheet?: Worksheet;
  changes: Change[];
  footing?: Draft['footing'];
}

export interface Remark extends Finding {
  /** Nothing could be published with it. */
  blocks: boolean;
  /** The id of the field that it is about. */
  field?: string;
}

export interface Review {
  remarks: Remark[];
  /** The page again, if the checks have something to show on it. */
  preview?: Preview;
}

/** Edits that follow each other in one field are each written over the files that the first one found. */
interface Typing {
  write: (content: Content) => Changes;
  found: (path: string) => string | null;
  touched: Set<string>;
}

export class Bench {
  /** With the draft, and without. */
  readonly workspace = new Workspace();
  readonly #before = new Workspace();
  book: Book;
  readonly #base: string;
  readonly #parsed = new Memory();
  #draft = pagesDraft('');
  #focus: string | undefined;
  #scope = '';
  #typing: Typing | undefined;

  constructor(book: Book, base: string) {
    this.book = book;
    this.#base = base;
  }

  /** Takes a newer book. `show` comes next. */
  load(book: Book): void {
    [this.book, this.#scope, this.#typing] = [book, '', undefined];
  }

  /** Both workspaces have most pages in common. */
  readonly #parse = (file: SourceFile): ReturnType<typeof parsePage> =>
    this.#parsed.reuse('parse', file.path, [file.text, file.refusal], () => parsePage(file));

  get draft(): Draft {
    return this.#draft;
  }

  /** Takes the draft as it now stands, and the page in view. */
  show(draft: Draft, focus?: string): void {
    const parts = partsReached(this.book, draft, focus);
    const scope = JSON.stringify([parts, draft.kind, draft.folder, draft.base]);
    if (scope !== this.#scope) {
      const source = { ...sourceUnder(this.book, draft, parts), parse: this.#parse };
      const blank =
        draft.kind === 'house' ? [{ path: `${draft.folder ?? ''}/index.md`, text: blankIndex(draft.base ?? '') }] : [];
      this.workspace.load(source);
      this.#before.load({ ...source, files: [...source.files, ...blank] });
    }
    // An editor may have set a file that the draft does not hold.
    const dropped = [...Object.keys(this.#draft.files), ...(scope === this.#scope ? [] : Object.keys(this.book.files))];
    for (const path of dropped) if (!(path in draft.files)) this.workspace.revert(path);
    for (const [path, text] of Object.entries(draft.files)) {
      if (text !== null) this.workspace.set(path, text);
      else if (this.workspace.textOf(path) !== undefined) this.workspace.delete(path);
    }
    [this.#draft, this.#focus, this.#scope] = [draft, focus, scope];
  }

  /** The files that change when a field of the page in view gets this content. `goesOn` if it was the last one edited too. */
  edit(id: string, content: Content, goesOn = false): Changes {
    if (!goesOn || !this.#typing) {
      const field = this.#fields().find((one) => one.id === id && typeof one.content === typeof content && !one.locked);
      const draft = this.#draft;
      this.#typing = field && {
        write: field.writer(),
        found: (path) => textIn(draft, this.book, path),
        touched: new Set(),
      };
    }
    if (!this.#typing) return {};
    const { write, found, touched } = this.#typing;
    const changes = write(content);
    const undone = Object.fromEntries([...touched].map((path) => [path, found(path)]));
    for (const path of Object.keys(changes)) touched.add(path);
    return { ...undone, ...changes };
  }

  /** A reader has no use for the worksheet. */
  view(isEditing = true): { view: View; jobs: OddsJob[]; source?: string } {
    const { rulebook } = this.workspace;
    const spread = this.#spread(rulebook, this.#draft);
    const { changes, replaced, jobs } = compareWithDraft(this.#before.rulebook, rulebook);
    const view: View = {
      focus: spread?.page.file,
      folder: spread?.ruleset?.folder ?? folderOf(spread?.page.file ?? ''),
      pages: pageLinks(rulebook, this.#base),
      preview: spread && previewOf(rulebook, spread.page, this.book, this.#base),
      worksheet: spread && isEditing ? this.#worksheet(spread) : undefined,
      changes,
      footing: this.#draft.kind === 'house' ? { stamp: this.#stamp(), replaced } : undefined,
    };
    return {
      view,
      jobs,
      source: spread && (spread.ruleset ? originalPage(spread.ruleset, spread.page) : spread.page).file,
    };
  }

  review(): Review {
    const { rulebook } = this.workspace;
    const verdict = this.workspace.review();
    const blocking = new Set(blockingErrors(rulebook, verdict.findings));
    const ours = verdict.findings.filter((finding) => blocking.has(finding) || finding.place.file in this.#draft.files);
    const fields = ours.length > 0 ? this.#fields() : [];
    const remarks = ours.map((finding) => ({
      ...finding,
      blocks: blocking.has(finding),
      field: fields.find(({ holds }) => holds(finding.place))?.id,
    }));
    const spread =
      [...verdict.findings, ...verdict.accepted].some(({ table }) => table !== undefined) &&
      this.#spread(rulebook, this.#draft);
    return { remarks, preview: spread ? previewOf(rulebook, spread.page, this.book, this.#base, verdict) : undefined };
  }

  #fields(): Editable[] {
    const { rulebook } = this.workspace;
    const spread = this.#spread(rulebook, this.#draft);
    return spread ? allOf(fieldsOn(spread, rulebook.findings)) : [];
  }

  #worksheet(spread: Spread): Worksheet {
    const old = this.#spread(this.#before.rulebook, { ...this.#draft, files: {} }, spread.page.file);
    const before = new Map(
      old?.page.file === spread.page.file ? allOf(fieldsOn(old, [])).map(({ id, content }) => [id, content]) : [],
    );
    const plain = ({ id, label, content, excerpt, locked }: Field): Field => ({
      id,
      label,
      content,
      excerpt,
      locked,
      was: before.get(id),
    });
    const { values, passages } = fieldsOn(spread, this.workspace.rulebook.findings);
    return {
      values: values.map(plain),
      passages: passages.map((passage) => ({ ...passage, fields: passage.fields.map(plain) })),
    };
  }

  /** The page in view may be named as the site has it, where the draft's house rules inherit it. */
  #spread(rulebook: Rulebook, draft: Draft, focus = this.#focus): Spread | undefined {
    const source = this.book.pages.find(({ file }) => file === focus)?.source ?? focus;
    const all = [
      ...rulebook.loosePages.map((page) => ({ page, ruleset: undefined })),
      ...rulebook.rulesets.map(withSecrets).flatMap((ruleset) => ruleset.pages.map((page) => ({ page, ruleset }))),
    ];
    const changed = new Set(rulebook.rulesets.flatMap(pagesChangedBy));
    const found =
      all.find(({ page }) => page.file === focus) ??
      all.find(({ page, ruleset }) => ruleset && originalPage(ruleset, page).file === source) ??
      all.find(({ page, ruleset }) => ruleset && changed.has(originalPage(ruleset, page).file)) ??
      all.find(({ page }) => page.tables.length > 0 || page.frontmatter.rules) ??
      all[0];
    if (!found) return undefined;
    const { page, ruleset } = found;
    const lead = leadLinks({
      from: page.file,
      to: joined(ruleset?.folder ?? '', '.md'),
      destinationOf: rulebook.destinationOf,
    });
    return {
      page,
      ruleset,
      own: ruleset?.overlay?.written ?? [page],
      textOf: (path) => textIn(draft, this.book, path),
      lead: (link) => lead(link) ?? (link.wiki ? undefined : link.target),
      breaksLines: rulebook.breaksLines,
    };
  }

  #stamp(): string {
    const bases = this.#before.rulebook.rulesets.flatMap((ruleset) => withAncestors(ruleset).slice(1));
    return stampOf(
      bases.flatMap(({ overlay, pages }) => (overlay?.written ?? pages).map(({ file }) => this.book.files[file] ?? '')),
    );
  }
}

function allOf({ values, passages }: ReturnType<typeof fieldsOn>): Editable[] {
  return [...values, ...passages.flatMap(({ fields }): Editable[] => fields)];
}

/** The files that declare what house rules change. */
function pagesChangedBy({ declared, complete }: CompiledRuleset): string[] {
  const all = kinds.flatMap((kind) => [...declared[kind]]);
  return (complete.changes ?? []).flatMap(
    ({ name }) => all.find(([key]) => key === formulaName(name))?.[1].page.file ?? [],
  );
}
