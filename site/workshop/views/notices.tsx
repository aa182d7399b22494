// What a GM must know before going on with a draft.
import type { VNode } from 'preact';
import { Button } from '../../widget/controls.tsx';
import { download } from '../../widget/download.ts';
import { Trouble } from './dialog.tsx';
import type { Props, ShowText } from './props.ts';

export function Notices({ app, session, showText }: Props & { showText: ShowText }): VNode {
  const { open, misfits, errors, trouble, view } = session;
  const { draft, clashes, saving, isForked } = open;
  const hasMoved = draft.footing && view?.footing && draft.footing.stamp !== view.footing.stamp;
  const broken = Map.groupBy(hasMoved ? errors : [], ({ place }) => place.file);
  const drop = (path: string): void =>
    session.change({ [path]: draft.kind === 'pages' ? (app.book.files[path] ?? null) : null });
  return (
    <div class="widget notices">
      <Trouble text={trouble} />
      {saving === 'failed' && (
        <Trouble text="This browser does not let the workshop save. Your draft lasts only until you close this page, so send or download it first." />
      )}
      {isForked && (
        <p class="caution" role="alert">
          Another tab changed the same lines. Nothing is lost: this tab has gone on in a second copy, and both are under
          “All drafts”.
        </p>
      )}
      {(misfits.length > 0 || broken.size > 0) && (
        <div class="caution" role="alert">
          <strong>The site’s rules have changed since you made this draft.</strong>
          <ol>
            {[...broken].map(([file, [first]]) => (
              <li>
                No longer fits: {first?.message}{' '}
                <Button onClick={() => showText(file, first?.place.line)}>Mend it</Button>{' '}
                {file in draft.files && !file.endsWith('/index.md') && (
                  <Button onClick={() => drop(file)}>Drop {file.split('/').at(-1)}</Button>
                )}
              </li>
            ))}
            {broken.size === 0 && misfits.map((words) => <li>{words}</li>)}
          </ol>
          {broken.size === 0 && (
            <Button class="button" onClick={() => session.acceptBase()}>
              Keep mine
            </Button>
          )}
        </div>
      )}
      {clashes.map((path) => (
        <p class="caution" role="alert">
          {path} has changed {app.dev ? 'on the disk' : 'on the site'}, on the same lines as here.{' '}
          {app.dev ? 'Yours cannot be saved over it.' : 'You see yours, without those changes.'}{' '}
          <Button onClick={() => download(path.split('/').at(-1) ?? path, new Blob([open.textOf(path) ?? '']))}>
            Download mine
          </Button>{' '}
          <Button onClick={() => drop(path)}>Take the newer one</Button>
        </p>
      ))}
    </div>
  );
}
