import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { warning, type Finding, type Place } from '../../diagnostics/finding.ts';
import { anchorOf } from '../../overlay/blocks.ts';
import { originalPage } from '../../overlay/versions.ts';
import { linkDestinations } from '../../parse/links.ts';
import type { Link, Page } from '../../parse/page.ts';
import { walk } from '../../parse/prose/markdown.ts';

/** The inherited links that work in a parent, and that a house rule leaves with nowhere to go. */
export function removedTargets(ruleset: CompiledRuleset): Finding[] {
  const { overlay } = ruleset;
  if (!overlay || !ruleset.complete.changes?.some(({ action }) => action !== 'added')) return [];
  const shown = new Map([...overlay.inherited].map(([page, original]) => [original.file, page]));
  return overlay.parents.flatMap((parent) => {
    const resolveInParent = linkDestinations(parent.pages, new Set());
    return parent.pages.flatMap((inParent) => {
      const original = originalPage(parent, inParent);
      const page = shown.get(original.file);
      if (!page || original.links.length === 0) return [];
      return linksLeftOn(page, original).flatMap((link) => {
        const was = resolveInParent(inParent.file, link);
        if (was.kind !== 'page' || !was.anchorFound) return [];
        const target = shown.get(originalPage(parent, was.page).file);
        if (target && (was.anchor === undefined || target.anchors.has(was.anchor))) return [];
        return deadLink(
          link,
          page,
          was.page,
          target && was.anchor,
          causeOf(was.page, was.anchor, ruleset) ?? overlay.place,
        );
      });
    });
  });
}

/** Those that no house rule has replaced along with their prose. */
function linksLeftOn(page: Page, original: Page): Link[] {
  const held = new Set<unknown>();
  walk(page.tree, ({ position }) => held.add(position));
  const lines = new Set<number | undefined>();
  walk(
    original.tree,
    ({ type, position }) => /^(link|definition)/.test(type) && held.has(position) && lines.add(position?.start.line),
  );
  return original.links.filter(({ kind, place }) => kind === 'link' && lines.has(place.line));
}

function causeOf({ tree }: Page, anchor: string | undefined, { overlay }: CompiledRuleset): Place | undefined {
  const block = tree.children.find((one) => anchorOf(one) === anchor) ?? (anchor ? undefined : tree.children[0]);
  return block && overlay?.causes.get(block.position)?.place;
}

function deadLink(link: Link, from: Page, to: Page, anchor: string | undefined, place: Place): Finding {
  const heading = to.headings.find((one) => one.anchor === anchor)?.text;
  const what = anchor === undefined ? `the page "${to.title}"` : `"${heading ?? anchor}" in "${to.title}"`;
  return warning(
    anchor === undefined ? 'broken-link' : 'broken-anchor',
    `This removes ${what}, but "${from.title}" still links to it.`,
    place,
    {
      related: [{ place: link.place, label: 'The link' }],
      hint: 'Replace the section that holds the link too. Or use "change: all" here, with a line on what you play instead.',
    },
  );
}
