// What a worker thread runs. The worlds arrive once, when it starts.
import { workerData } from 'piscina';
import type { World } from '../formats/kinds.js';

import { playTrial, type Run, type Trial } from '../lab/sweep.js';

export interface WorkerData {
  readonly worlds: readonly World[];
  readonly length: number;
}

export interface Batch {
  readonly runs: Run[];
  readonly milliseconds: number;
}

export default function playBatch(trials: readonly Trial[]): Batch {
  const { worlds, length } = workerData as WorkerData;
  const started = performance.now();
  const runs = trials.map((trial) => playTrial(worlds[trial.setting], trial, length));
  return { runs, milliseconds: performance.now() - started };
}
