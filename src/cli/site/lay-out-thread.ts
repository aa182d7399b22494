// What the thread of `lay-out.ts` runs.
import { parentPort, workerData } from 'node:worker_threads';
import { reviewRulebook } from '../../checks/all.ts';
import { withRepeatsCounted } from '../../checks/one-cause.ts';
import { blockingErrors } from '../../emit/table-faults.ts';
import { renderSite } from '../../render/render-site.ts';
import { Exit, status, troubleOf } from '../exit.ts';
import { progressOf } from '../progress.ts';
import { loadRulebook } from '../read/load.ts';
import { stopOnErrors, tally } from '../report.ts';
import type { Order, Reply, Searchable } from './lay-out.ts';
import { withheldReport } from './withheld-report.ts';

function laidOut({ folder, base, ...options }: Order): Reply {
  const { root, rulebook, sources } = loadRulebook(folder, options);
  const { findings, accepted } = reviewRulebook(rulebook);
  stopOnErrors(blockingErrors(rulebook, findings), sources, 'Nothing was written.');
  const whole = renderSite(rulebook, { base, findings, accepted, onProgress: progressOf('Laying out page') });
  const { site, searchRecords: records, usedFiles, embeds } = whole;
  parentPort?.postMessage({ records, language: site.language } satisfies Searchable);
  const faults = withRepeatsCounted(findings).filter((finding) => finding.severity !== 'note');
  return {
    rendered: { site, usedFiles, embeds, book: whole.book },
    root,
    faults: faults.length > 0 ? tally(faults) : undefined,
    withheld: withheldReport(rulebook, sources),
  };
}

function replyTo(order: Order): Reply {
  try {
    return laidOut(order);
  } catch (caught) {
    const message = troubleOf(caught);
    if (message === undefined) throw caught;
    return { status: caught instanceof Exit ? caught.status : status.faulty, message };
  }
}

parentPort?.postMessage(replyTo(workerData as Order));
