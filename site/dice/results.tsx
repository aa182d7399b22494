import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { RolledTable } from '../../src/render/roll-tables/roller-data.ts';
import { Button, withMinus } from '../widget/controls.tsx';
import { rollText, type Roll, type Words } from './roll-table.ts';

interface ResultsProps {
  rolls: Roll[];
  /** Where links open. */
  target?: string;
  /** The table, when the rolls are shown away from it. */
  source?: RolledTable;
  onAnother?: () => void;
  isDeck?: boolean;
}

/** What was rolled on a table, and what can be done with it. */
export function Results({ rolls, target, source, onAnother, isDeck }: ResultsProps): VNode {
  const after = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState<Roll[]>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(rolls.map(rollText).join('\n'));
      setCopied(rolls);
    } catch {
      // A frame on another site may not write to the clipboard, but its reader can copy what is selected.
      const parent = after.current?.parentNode;
      if (parent) getSelection()?.setBaseAndExtent(parent, 0, parent, parent.childNodes.length - 1);
    }
  };
  return (
    <>
      {rolls.map((roll) => (
        <RollView roll={roll} target={target} />
      ))}
      <p class="after-roll" ref={after}>
        {onAnother && <Button onClick={onAnother}>{isDeck ? 'Draw another' : 'Another, no repeats'}</Button>}
        <Button onClick={() => void copy()}>{copied === rolls ? 'Copied' : 'Copy'}</Button>
        {source && <a href={source.href}>{source.title}</a>}
      </p>
    </>
  );
}

function RollView({
  roll,
  target,
  title,
  isOnward,
}: {
  roll: Roll;
  target?: string;
  title?: VNode;
  isOnward?: boolean;
}): VNode {
  const { formula, rolled, modifier, entry, results, onward } = roll;
  const total = withMinus(String(rolled + modifier));
  const sum = modifier === 0 ? formula : `${rolled} ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)}`;
  const isLabelled = (entry?.results.length ?? 0) > 1;
  const lines = results.map(
    ({ heading, text, words }) =>
      text && (
        <p>
          {isLabelled && heading && <small>{heading} </small>}
          {words.map((some) => wordsView(some, target))}
        </p>
      ),
  );
  return (
    <>
      <div class={isOnward ? 'roll onward' : 'roll'}>
        <span class="total">
          <b>{total}</b>
          <small>{withMinus(sum)}</small>
        </span>
        <div>
          {title}
          {entry ? lines : <p>The table has no row for {total}.</p>}
        </div>
      </div>
      {onward.map(({ table, isSame, roll: next }) => {
        const link = wordsView({ text: table.title, href: table.href }, target);
        if (!next) return <p class="next">Now roll on {link}</p>;
        return (
          <RollView
            roll={next}
            target={target}
            isOnward
            title={isSame ? undefined : <p class="note">Then, on {link}</p>}
          />
        );
      })}
    </>
  );
}

function wordsView({ text, href, rolled }: Words, target?: string): VNode | string {
  if (href !== undefined) {
    return (
      <a href={href} target={target} rel="noreferrer">
        {text}
      </a>
    );
  }
  if (rolled === undefined) return withMinus(text);
  return (
    <>
      <b>{withMinus(String(rolled))}</b> ({text})
    </>
  );
}
