// Plays a sweep in the browser's workers.
import type { World } from 'denizen/formats';
import { type Run, type Sweep, trialAt, trialCount } from '#lab/sweep';
import { host } from '../run/host-code.js';
import type { Setup } from './worker.js';

const MOST_WORKERS = 8;

/** Gives the runs by setting and then by seed, as the command line does. A sweep that is stopped gives those it has. */
export async function playInWorkers(
  sweep: Sweep,
  worlds: readonly World[],
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Run[]> {
  const total = trialCount(sweep);
  // One core is left to the page.
  const count = Math.max(1, Math.min(MOST_WORKERS, total, navigator.hardwareConcurrency - 1));
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  const runs: Run[] = [];
  let next = 0;
  try {
    await new Promise((resolve, reject) => {
      signal.addEventListener('abort', resolve);
      for (const worker of workers) {
        const feed = (): void => void (next < total && worker.postMessage(trialAt(sweep, next++)));
        worker.addEventListener('error', ({ message }) =>
          reject(new Error(`The sweep stopped: ${message ?? 'a worker could not be started'}.`)),
        );
        worker.addEventListener('message', ({ data }: MessageEvent<Run>) => {
          onProgress(runs.push(data));
          if (runs.length === total) resolve(undefined);
          feed();
        });
        worker.postMessage({ worlds, length: sweep.length, module: host.address } satisfies Setup);
        feed();
      }
    });
  } finally {
    for (const worker of workers) worker.terminate();
  }
  return runs.sort((a, b) => a.setting - b.setting || a.seed - b.seed);
}
