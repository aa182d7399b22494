// The page as players will see it. Its calculators are the site's own, but are given no campaign and no address.
import { render, type TargetedMouseEvent, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Slice } from '../../../src/render/calculators/slice.ts';
import type { PageLink, Preview } from '../../../src/workshop/preview.ts';
import { Calculator } from '../../calculator/calculator.ts';
import { CalculatorView } from '../../calculator/views/calculator.tsx';
import { base } from '../../scripts/base.ts';
import { Button } from '../../widget/controls.tsx';
import type { Link } from '../../widget/link.ts';
import type { Props } from './props.ts';

/** The calculators that are open, by the id of their holder. */
type Opened = Map<string, { calculator: Calculator; root: HTMLElement }>;

export function PagePreview({ app, session }: Props): VNode {
  const { preview, pages = [], focus } = session.view ?? {};
  const passages = useRef<HTMLDivElement>(null);
  const opened = useRef<Opened>(new Map()).current;
  const wanted = useRef('');
  const hasErrors = session.errors.length > 0;

  useLayoutEffect(() => {
    const inputs = new Map([...opened].map(([id, { calculator }]) => [id, calculator.form.link()]));
    for (const id of opened.keys()) shut(opened, id);
    passages.current?.replaceChildren(preview ? contentOf(preview, pages, hasErrors) : '');
    for (const holder of passages.current?.querySelectorAll<HTMLElement>('.calculator-holder') ?? []) {
      if (inputs.has(holder.id)) open(opened, holder, inputs.get(holder.id));
    }
    if (wanted.current) reveal(wanted.current);
    wanted.current = '';
  }, [preview?.html, focus, hasErrors]);
  useLayoutEffect(() => () => opened.forEach((_, id) => shut(opened, id)), []);

  // Beside the worksheet, the page follows the passage in hand.
  useLayoutEffect(() => {
    const [anchor = ''] = session.active?.split(' ') ?? [];
    const [target, pane] = [named(anchor), passages.current?.closest('.page-pane')];
    if (target && pane) pane.scrollTop += target.getBoundingClientRect().top - pane.getBoundingClientRect().top - 16;
  }, [session.active]);

  function named(id: string): HTMLElement | null | undefined {
    return id === '' ? undefined : passages.current?.querySelector(`#${CSS.escape(id)}`);
  }

  function reveal(hash: string): void {
    const target = named(decodeURIComponent(hash.slice(1)));
    if (target?.matches('.calculator-holder')) open(opened, target);
    target?.scrollIntoView();
  }

  function follow(event: TargetedMouseEvent<HTMLElement>): void {
    const link = (event.target as Element).closest('a');
    if (!link?.href || link.origin !== location.origin || link.matches('[download], [data-stays]')) return;
    const holder = link.closest<HTMLElement>('.calculator-holder');
    const page = link.dataset.page ?? pages.find(({ href }) => href === link.pathname)?.file ?? focus;
    event.preventDefault();
    // The site's own script would look for this table on the site.
    event.stopPropagation();
    if (holder && link.matches('.calculator-card')) return open(opened, holder).focus();
    if (page === focus || page === undefined) return reveal(link.hash);
    wanted.current = link.hash;
    app.turnTo(page);
    passages.current?.parentElement?.scrollIntoView();
  }

  return (
    <article class="page-preview" lang={preview?.language} aria-label="The page as players will see it">
      {preview ? (
        <header class="title-block">
          {session.isShared ? <h1>{preview.title}</h1> : <h2>{preview.title}</h2>}
          {preview.description && <p class="lead">{preview.description}</p>}
        </header>
      ) : (
        focus !== undefined && (
          <p class="lead">Players do not see this page. It is a secret, or its settings cannot be read.</p>
        )
      )}
      <div ref={passages} class="passages" onClick={follow} />
    </article>
  );
}

/** The HTML has been through the site's own sanitiser. A template fetches nothing until its addresses are put right. */
function contentOf({ html, attachments }: Preview, pages: readonly PageLink[], hasErrors: boolean): DocumentFragment {
  const { content } = Object.assign(document.createElement('template'), { innerHTML: html });
  const files = new Map(pages.map(({ href, file }) => [href, file]));
  const published = new Map(Object.entries(attachments));
  for (const picture of content.querySelectorAll('img:not([src^="data:"])')) {
    const address = published.get(picture.getAttribute('src') ?? '');
    if (address === undefined) picture.replaceWith(picture.getAttribute('alt') ?? '');
    else picture.setAttribute('src', address);
  }
  for (const link of content.querySelectorAll<HTMLElement>('a[href^="/"]:not([href^="//"])')) {
    const [path = '', anchor = ''] = (link.getAttribute('href') ?? '').split('#');
    const [page, address] = [files.get(path), published.get(path)];
    if (address !== undefined) Object.assign(link, { href: address }).dataset.stays = '';
    else if (page !== undefined) {
      Object.assign(link, { href: `?page=${encodeURIComponent(page)}#${anchor}` }).dataset.page = page;
    } else if (link.matches('.calculator-card')) link.setAttribute('href', '#');
    else link.replaceWith(...link.childNodes);
  }
  // An embed would be of the site's rules, and no answer can be trusted while these have errors.
  for (const idle of content.querySelectorAll(`button[name=embed]${hasErrors ? ', .calculators, .roller' : ''}`)) {
    idle.remove();
  }
  return content;
}

function open(opened: Opened, holder: HTMLElement, link?: Link): HTMLElement {
  shut(opened, holder.id);
  const slice = JSON.parse(holder.querySelector('script')?.textContent ?? '') as Slice;
  const startWorker = (): Worker => new Worker(new URL('assets/calculator.js', base), { type: 'module' });
  const calculator = new Calculator({ ...slice, sheetsHref: undefined, published: undefined }, { link, startWorker });
  const root = holder.appendChild(document.createElement('div'));
  const { title, description } = calculator.rule;
  const close = (): void => {
    shut(opened, holder.id);
    holder.querySelector('a')?.focus();
  };
  const header = (
    <div class="heading">
      <strong>{title}</strong>
      <span />
      <Button class="close" aria-label={`Close ${title}`} onClick={close}>
        ×
      </Button>
      {description && <p class="note">{description}</p>}
    </div>
  );
  render(<CalculatorView calculator={calculator} header={header} />, root);
  holder.classList.add('open');
  opened.set(holder.id, { calculator, root });
  return root.firstElementChild as HTMLElement;
}

function shut(opened: Opened, id: string): void {
  const one = opened.get(id);
  if (!one) return;
  opened.delete(id);
  one.calculator.odds.solver.close();
  one.root.parentElement?.classList.remove('open');
  render(null, one.root);
  one.root.remove();
}
