// Plays a sweep on worker threads.
import { Piscina } from 'piscina';
import type { World } from '../formats/world-type.js';
import { type Run, type Sweep, type Trial, trialAt, trialCount } from '../lab/sweep.js';
import type { Batch, WorkerData } from './sweep-worker.js';

export interface SweepOptions {
  readonly jobs: number;
  /** Stops the sweep at once. Runs that are under way are dropped. */
  readonly signal: AbortSignal;
  /** Comes whenever more runs have finished. `runs` puts all that have in order, by setting and then by seed. */
  readonly onProgress?: (done: number, runs: () => Run[]) => void;
  /** The module that the threads run. */
  readonly worker?: URL;
}

/** Long enough that messages cost nothing beside it, and short enough that the workers finish together. */
const BATCH_MILLISECONDS = 40;
const LARGEST_BATCH = 256;

/** `worlds` has one for each setting. A run depends on nothing but its world and seed, so `jobs` changes no result. */
export async function playSweep(sweep: Sweep, worlds: readonly World[], options: SweepOptions): Promise<Run[]> {
  const { signal, onProgress, worker = new URL('./sweep-worker.js', import.meta.url) } = options;
  const total = trialCount(sweep);
  const jobs = Math.min(options.jobs, total);
  const workerData: WorkerData = { worlds, length: sweep.length, module: sweep.module };
  const pool = new Piscina({
    filename: worker.href,
    minThreads: jobs,
    maxThreads: jobs,
    stricterFIFO: true,
    workerData,
  });
  // A thread that dies fails its own task, which is where that is dealt with.
  pool.on('error', () => {});
  const finished: (Run | undefined)[] = Array(total);
  const inOrder = (): Run[] =>
    sweep.settings.flatMap((_, setting) =>
      sweep.seeds.flatMap((__, i) => finished[i * sweep.settings.length + setting] ?? []),
    );
  let [next, done, size, isOver] = [0, 0, 1, false];

  /** A run that takes its thread down takes its batch along, so the others are played again, one by one. */
  const play = async (trials: readonly Trial[]): Promise<Run[]> => {
    try {
      const { runs, milliseconds }: Batch = await pool.run(trials);
      size = Math.min(2 * size, LARGEST_BATCH, Math.ceil((BATCH_MILLISECONDS * runs.length) / (milliseconds || 1)));
      return runs;
    } catch (error) {
      if (isOver) return [];
      if (trials.length === 1) return [{ ...trials[0], error: (error as Error).message }];
      const runs: Run[] = [];
      for (const trial of trials) if (!isOver) runs.push(...(await play([trial])));
      return runs;
    }
  };
  const keepBusy = async (): Promise<void> => {
    while (next < total && !isOver && !signal.aborted) {
      const first = next;
      next = Math.min(total, next + size);
      const runs = await play(Array.from({ length: next - first }, (_, i) => trialAt(sweep, first + i)));
      for (const [i, run] of runs.entries()) finished[first + i] = run;
      done += runs.length;
      if (runs.length > 0) onProgress?.(done, inOrder);
    }
  };

  const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve, { once: true }));
  try {
    // A second batch waits for each thread, so that none stands idle.
    await Promise.race([Promise.all(Array.from({ length: 2 * jobs }, keepBusy)), stopped]);
  } finally {
    isOver = true;
    await pool.destroy();
  }
  return inOrder();
}
