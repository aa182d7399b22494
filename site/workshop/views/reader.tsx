// House rules that came by a link or a file. They are shown, and nothing of the reader's is read or written.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../../../src/diagnostics/wording.ts';
import { base } from '../../scripts/base.ts';
import { Button } from '../../widget/controls.tsx';
import { useObserved } from '../../widget/observed.ts';
import { Trouble } from './dialog.tsx';
import { Changes } from './outcome.tsx';
import { PagePicker } from './page-picker.tsx';
import { PagePreview } from './page-preview.tsx';
import type { Props } from './props.ts';

export function Reader({ app, session }: Props): VNode {
  useObserved(session);
  const props = { app, session };
  const {
    open: { draft },
    view,
    errors,
    trouble,
  } = session;
  const isChecked = useRef(false);
  isChecked.current ||= session.progress === 'reviewed';
  const isOlder = draft.footing && view?.footing && draft.footing.stamp !== view.footing.stamp;
  const changes = view?.changes.length ?? 0;
  return (
    <div class="reader">
      <p class="not-ours" role="note">
        <strong>Not this site’s own rules.</strong> Someone made these and sent them to you.{' '}
        <a href={base.pathname}>Go to the site’s</a>
      </p>
      <div class="widget sent">
        <p class="draft-title">{draft.title}</p>
        <Trouble text={trouble} />
        {trouble === undefined && !isChecked.current && (
          <p class="note waiting" role="status">
            Reading the rules…
          </p>
        )}
        {errors.length > 0 && (
          <Trouble
            text={`These rules ${isOlder ? 'no longer fit the site’s' : 'have errors'}, so their calculators are not shown. ${errors[0]?.message ?? ''} Ask for a new link.`}
          />
        )}
        {isOlder && errors.length === 0 && (
          <p class="caution">The site’s rules have changed since these were made. You see them on top of today’s.</p>
        )}
        {isChecked.current && (
          <>
            {changes > 0 && (
              <details open={changes <= 6}>
                <summary>{counted(changes, 'change')}</summary>
                <Changes {...props} />
              </details>
            )}
            <div class="file-bar">
              <PagePicker {...props} />
              <Button class="button" onClick={() => app.begin(draft, session.focus)}>
                Edit a copy
              </Button>
            </div>
          </>
        )}
      </div>
      {isChecked.current ? <PagePreview {...props} /> : <h1 class="sr-only">House rules</h1>}
    </div>
  );
}
