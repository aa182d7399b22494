import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isInside, pathWithin } from '../../../src/compile/find-rulesets.ts';
import { isMarkdown } from '../../../src/model/paths.ts';
import { isOnShelf } from '../../../src/overlay/lineage.ts';
import { freeName, joined } from '../../../src/workshop/draft.ts';
import { sourceUnder } from '../../../src/workshop/scope.ts';
import { load } from '../../scripts/base.ts';
import { Button } from '../../widget/controls.tsx';
import type { Editor } from '../editor/editor.ts';
import type { Session } from '../session.ts';
import { Trouble } from './dialog.tsx';
import { NewPage } from './new-page.tsx';
import type { Props, ShowText } from './props.ts';

export interface Spot {
  file: string;
  line?: number;
  column?: number;
}

/** The files that may be edited. On a built site a ruleset's own are not among them: those take house rules. */
function ownPaths({ app: { book, dev }, session: { open } }: Props): string[] {
  const isLoose = (path: string): boolean =>
    dev !== undefined || !book.rulesets.some(({ folder }) => isInside(folder, path));
  const ofBook =
    open.draft.kind === 'pages' ? Object.keys(book.files).filter((path) => !isOnShelf(path) && isLoose(path)) : [];
  return [...new Set([...ofBook, ...Object.keys(open.draft.files)])]
    .filter((path) => open.textOf(path) !== null)
    .sort();
}

export function TextPane(props: Props & { spot?: Spot; isShown: boolean; showText: ShowText }): VNode {
  const { app, session, spot, isShown, showText } = props;
  const { open } = session;
  const { draft } = open;
  const own = useMemo(() => ownPaths(props), [draft.files, app.book]);
  const under = useMemo(() => sourceUnder(app.book, draft, []), [app.book]);
  const textOf = (path: string): string | undefined => open.textOf(path) ?? under.readAttachment?.(path);
  const baseFolder = app.book.rulesets.find(({ id }) => id === draft.base)?.folder;
  const ofBase =
    baseFolder === undefined ? [] : Object.keys(app.book.files).filter((path) => isInside(baseFolder, path));
  const file = [
    spot?.file,
    session.focus && own.includes(session.focus) ? session.focus : undefined,
    Object.keys(draft.files).at(-1),
    own[0],
  ].find((path) => path !== undefined && textOf(path) !== undefined);

  const [editor, trouble] = useEditor(session, isShown, { own, textOf, showText });
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (editor) holder.current?.replaceChildren(editor.view.dom);
  }, [editor]);
  useLayoutEffect(() => {
    // A page of the book is compiled only with its ruleset, so that has to be on the bench first.
    if (
      isShown &&
      file !== undefined &&
      draft.kind === 'pages' &&
      own.includes(file) &&
      isMarkdown(file) &&
      spot?.file === file
    ) {
      session.turnTo(file);
    }
  }, [file, isShown]);
  useLayoutEffect(() => editor?.show(isShown ? file : undefined));
  useLayoutEffect(() => {
    if (isShown && spot?.line) editor?.goTo(spot.line, spot.column ?? 1);
  }, [spot, editor]);

  const [isAdding, setAdding] = useState(false);
  function add({ name, text }: { name: string; text: string }): void {
    const pathOf = (stem: string): string =>
      joined(draft.kind === 'house' ? (draft.folder ?? '') : (session.view?.folder ?? ''), `${stem}.md`);
    const path = pathOf(freeName(name, (stem) => open.textOf(pathOf(stem)) !== null));
    session.change({ [path]: text });
    app.turnTo(path);
    showText(path);
  }
  function pick(path: string): void {
    // The page that a house rule changes says more than the house rule's own.
    if (own.includes(path) && isMarkdown(path) && !/^\s+(change|extends):/m.test(textOf(path) ?? '')) {
      session.turnTo(path);
    }
    showText(path);
  }

  const nameOf = (path: string): string =>
    draft.kind === 'house' && own.includes(path) ? pathWithin(draft.folder ?? '', path) : path;
  const options = (paths: string[]): VNode[] =>
    paths.map((path) => (
      <option key={path} value={path}>
        {nameOf(path)}
      </option>
    ));
  const others = [...new Set([...ofBase, ...(file === undefined || own.includes(file) ? [] : [file])])];
  const isOwn = file !== undefined && own.includes(file);
  return (
    <div class="text-pane" hidden={!isShown}>
      <div class="widget file-bar">
        <label class="page-picker">
          <span class="label">File</span>
          <select class="entry" value={file} onChange={({ currentTarget }) => pick(currentTarget.value)}>
            <optgroup label="Yours">{isShown && options(own)}</optgroup>
            {others.length > 0 && <optgroup label="The base, to read">{options(others)}</optgroup>}
          </select>
        </label>
        <Button class="button" onClick={() => setAdding(true)}>
          New page
        </Button>
        {isOwn && file !== `${draft.folder ?? ''}/index.md` && (
          <Button class="button" aria-label={`Delete ${nameOf(file)}`} onClick={() => session.change({ [file]: null })}>
            Delete
          </Button>
        )}
        <Trouble text={trouble} />
      </div>
      <div ref={holder} class="editor" />
      <p class="keys">
        {isOwn
          ? 'Ctrl+Space suggests names, F8 goes to the next finding, F12 to a definition, and F2 renames.'
          : 'This file is the base’s, and can only be read.'}
      </p>
      {isAdding && <NewPage compiler={session.compiler} onMade={add} onClose={() => setAdding(false)} />}
    </div>
  );
}

interface Files {
  own: string[];
  textOf: (path: string) => string | undefined;
  showText: ShowText;
}

/** The editor is fetched when it is first shown. A new worker needs a new one. */
function useEditor(session: Session, isShown: boolean, files: Files): [Editor?, string?] {
  const [made, setMade] = useState<[Editor?, string?]>([]);
  const latest = useRef(files);
  latest.current = files;
  const { compiler } = session;
  const isWanted = isShown || made[0] !== undefined;

  async function make(): Promise<Editor> {
    const { Editor } = await load<typeof import('../editor/editor.ts')>('assets/workshop/editor.js');
    const { port1, port2 } = new MessageChannel();
    await compiler.ask('serveEditor', [session.standing], port2);
    return new Editor(port1, {
      paths: () => latest.current.own,
      textOf: (path) => latest.current.textOf(path) ?? '',
      change: (path, text, isTyped) => session.change({ [path]: text }, isTyped ? path : 'several files'),
      onShow: (path) => latest.current.showText(path),
      asTable: (pasted) => compiler.ask('pastedTable', [pasted]),
    });
  }

  useEffect(() => {
    if (!isWanted) return undefined;
    const making = make();
    making.then(
      (editor) => setMade([editor]),
      () => setMade([undefined, 'The editor could not be fetched. Reload the page when you are online.']),
    );
    return () =>
      void making.then(
        ({ view }) => view.destroy(),
        () => undefined,
      );
  }, [isWanted, compiler.generation]);
  return made;
}
