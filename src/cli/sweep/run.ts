// Runs a sweep for a person: progress as it goes, files that are always whole, and the findings at the end.
import { mkdirSync } from 'node:fs';
import { availableParallelism, constants } from 'node:os';
import { join } from 'node:path';
import { DenizenError } from '../../core/errors.js';
import { type Findings, findingsOf } from '../../lab/findings.js';
import { reportOf } from '../../lab/report.js';
import { rowsOf } from '../../lab/rows.js';
import { type Run, replayCommand, type Sweep, trialCount } from '../../lab/sweep.js';
import { verdictsOf } from '../../lab/verdicts.js';
import { openAtomicFile, writeAtomically } from '../../node/atomic-file.js';
import { causeOf, codeOf } from '../../node/causes.js';
import { playSweep } from '../../node/sweep.js';
import { plural, print, printable, warn } from '../terminal.js';
import { planSweep, type SweepRequest } from './plan.js';
import { openProgress } from './progress.js';

interface SweepOptions extends SweepRequest {
  readonly jobs?: number;
  readonly out: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const [ROWS, REPORT] = ['runs.csv', 'report.html'];
const MOST_VERDICTS = 12;
const MOST_JOBS = 256;
/** The files are written this often, unless that would take more than a fiftieth of the time. */
const SAVE_MILLISECONDS = 2000;
const SAVE_SHARE = 1 / 50;

/** Creates the output folder and checks that it can be written, before any run starts. */
function prepareFolder(out: string): void {
  try {
    mkdirSync(out, { recursive: true });
  } catch (error) {
    const isFile = ['EEXIST', 'ENOTDIR'].includes(codeOf(error) ?? '');
    const message = `The folder ${out} cannot be made: ${isFile ? 'a file has that name' : causeOf(error)}.`;
    throw new DenizenError(isFile ? 'bad-argument' : 'unwritable-file', message, { cause: error });
  }
  for (const name of [ROWS, REPORT]) openAtomicFile(join(out, name)).abandon();
}

function save(sweep: Sweep, runs: readonly Run[], out: string): Findings {
  writeAtomically(join(out, ROWS), rowsOf(sweep, runs));
  const findings = findingsOf(sweep, runs);
  writeAtomically(join(out, REPORT), reportOf(sweep, runs, findings));
  return findings;
}

export async function runSweep(world: string, options: SweepOptions): Promise<void> {
  const { out, jobs = availableParallelism() } = options;
  if (jobs > MOST_JOBS) throw new DenizenError('over-limit', `--jobs ${jobs} is past the limit of ${MOST_JOBS}.`);
  const { sweep, worlds } = await planSweep(world, options);
  prepareFolder(out);

  const stop = new AbortController();
  const interrupt = (signal: NodeJS.Signals): void => stop.abort(signal);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const total = trialCount(sweep);
  const bar = openProgress(total);
  let saveAt = performance.now() + SAVE_MILLISECONDS;
  const onProgress = (done: number, soFar: () => Run[]): void => {
    bar.show(done);
    const started = performance.now();
    if (started < saveAt || done === total) return;
    save(sweep, soFar(), out);
    saveAt = started + Math.max(SAVE_MILLISECONDS, (performance.now() - started) / SAVE_SHARE);
  };
  const runs = await playSweep(sweep, worlds, { jobs, signal: stop.signal, onProgress }).finally(() => bar.close());

  // A sweep that is interrupted before its first result keeps the files of the previous sweep.
  if (runs.length > 0) {
    const verdicts = verdictsOf(save(sweep, runs, out), MOST_VERDICTS);
    print(
      ...verdicts.map(printable),
      '',
      `${plural(runs.length, 'run')}: ${join(out, ROWS)}`,
      `Report: ${join(out, REPORT)}`,
    );
  }
  const failed = runs.filter((run) => 'error' in run);
  if (failed.length > 0) {
    warn(printable(`${plural(failed.length, 'run')} failed. The first: ${failed[0].error}`));
    warn(printable(`  ${replayCommand(sweep, failed[0])}`));
    process.exitCode = 1;
  }
  if (stop.signal.aborted) {
    warn(`Interrupted after ${runs.length.toLocaleString('en-US')} of ${plural(total, 'run')}.`);
    process.exitCode = 128 + constants.signals[stop.signal.reason as NodeJS.Signals];
  }
}
