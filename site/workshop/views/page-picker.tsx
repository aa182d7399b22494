import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isInside } from '../../../src/compile/find-rulesets.ts';
import type { Props } from './props.ts';

/** A draft of the site's own pages has only some of them compiled, and so lists the rest from the book. */
function choicesOf({ app: { book, dev }, session }: Props): { file: string; title: string; group: string }[] {
  const [{ pages = [], focus } = {}, { kind, files }] = [session.view, session.open.draft];
  const listed = kind === 'pages' && !session.isShared ? book.pages : [];
  const known = new Set(listed.map(({ file }) => file));
  const ofBook = listed.flatMap(({ file, title }) => {
    const ruleset = book.rulesets.find(({ folder }) => isInside(folder, file));
    return ruleset && !dev ? [] : { file, title, group: ruleset?.title ?? file.split('/').slice(0, -1).join(' › ') };
  });
  const all = [...ofBook.filter(({ file }) => files[file] !== null), ...pages.filter(({ file }) => !known.has(file))];
  return focus === undefined || all.some(({ file }) => file === focus)
    ? all
    : [...all, { file: focus, title: focus, group: 'Not published' }];
}

export function PagePicker(props: Props): VNode {
  const { app, session } = props;
  const options = useMemo(() => {
    const groups = Map.groupBy(choicesOf(props), ({ group }) => group);
    return [...groups].map(([group, pages]) => {
      const some = pages.map(({ file, title }) => (
        <option key={file} value={file}>
          {title}
        </option>
      ));
      return groups.size > 1 && group !== '' ? (
        <optgroup key={group} label={group}>
          {some}
        </optgroup>
      ) : (
        some
      );
    });
  }, [session.view?.pages, app.book]);
  return (
    <label class="page-picker">
      <span class="label">Page</span>
      <select class="entry" value={session.focus} onChange={({ currentTarget }) => app.turnTo(currentTarget.value)}>
        {options}
      </select>
    </label>
  );
}
