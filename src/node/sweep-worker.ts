// What a worker thread runs. The worlds arrive once, when it starts.
import { workerData } from 'piscina';
import type { World } from '../formats/world-type.js';

import { playTrial, type Run, type Trial } from '../lab/sweep.js';
import { loadHostCode } from './host-module.js';

export interface WorkerData {
  readonly worlds: readonly World[];
  readonly length: number;
  /** Functions cannot be sent to a thread, so each loads the game's module for itself. */
  readonly module?: string;
}

export interface Batch {
  readonly runs: Run[];
  readonly milliseconds: number;
}

export default async function playBatch(trials: readonly Trial[]): Promise<Batch> {
  const { worlds, length, module } = workerData as WorkerData;
  const code = await loadHostCode(module);
  const started = performance.now();
  const runs = trials.map((trial) => playTrial(worlds[trial.setting], trial, length, code));
  return { runs, milliseconds: performance.now() - started };
}
