// Added to every page by `sealawyer dev`, and to none that is built.
import { render, type VNode } from 'preact';
import { counted } from '../../src/diagnostics/wording.ts';
import { previewEvents, rulesChanged, type PreviewState } from '../../src/render/preview.ts';

const style = `
  details { position: fixed; z-index: 2147483647; inset: auto 1rem 1rem; max-width: 60rem; margin: auto; max-height: 60vh;
    overflow: auto; border-radius: 0.6rem; border-top: 4px solid #e0b341; background: #1c1d21; color: #f2efe8;
    box-shadow: 0 0.5rem 2rem #0008; font: 1rem/1.4 system-ui, sans-serif; }
  details.behind { border-color: #f0665a; }
  summary { padding: 0.75rem 1rem; font-weight: 600; cursor: pointer; }
  section { padding: 0.75rem 1rem; border-top: 1px solid #44464d; }
  p { margin: 0 0 0.5rem; overflow-wrap: anywhere; }
  pre { margin: 0 0 0.5rem; overflow-x: auto; color: #c9c6bf; font-size: 0.85rem; }`;

const shownVersion = document.currentScript?.dataset.version;
const panel = document.createElement('sealawyer-findings');
const inside = panel.attachShadow({ mode: 'open' });

/** Excerpts keep their columns, and sentences wrap. */
function FindingView({ text }: { text: string }): VNode {
  const parts = text.split(/((?:^ *\d* │.*\n)+)/m);
  const lines = (part: string): VNode[] => part.split('\n').flatMap((line) => (line ? <p>{line}</p> : []));
  return <section>{parts.map((part, at) => (at % 2 === 1 ? <pre>{part}</pre> : lines(part)))}</section>;
}

function show({ version, behind, problems }: PreviewState): void {
  const isFollowed = !dispatchEvent(new Event(rulesChanged, { cancelable: true }));
  if (version !== shownVersion && !isFollowed) return location.reload();
  if (problems.length === 0) return panel.remove();
  const title = behind
    ? `${counted(problems.length, 'error')}. This is the last good version.`
    : `${counted(problems.length, 'fault')} to look at`;
  const details = (
    <details open={behind} class={behind ? 'behind' : ''}>
      <summary>{title}</summary>
      {problems.map(({ text }) => (
        <FindingView text={text} />
      ))}
    </details>
  );
  render([<style>{style}</style>, details], inside);
  panel.role = 'alert';
  document.documentElement.append(panel);
}

// A browser allows only six connections to one server, so a tab that is out of sight gives its own up.
let events: EventSource | undefined;
function listen(): void {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(previewEvents);
  events.addEventListener('message', ({ data }: MessageEvent<string>) => show(JSON.parse(data) as PreviewState));
}

if (window === top) {
  document.addEventListener('visibilitychange', listen);
  listen();
}
// The page would otherwise try to save itself for offline use.
Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
