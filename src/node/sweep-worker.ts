// What a worker thread runs. The worlds arrive once, when it starts.
import { workerData } from 'piscina';
import type { World } from '../formats/kinds.js';
import { kindOf } from '../kinds/index.js';
import type { Run, Trial } from '../lab/sweep.js';

export interface WorkerData {
  readonly worlds: readonly World[];
  readonly length: number;
}

export interface Batch {
  readonly runs: Run[];
  readonly milliseconds: number;
}

/** The engines keep the compiled form of a frozen world, and the copy that a thread gets has thawed. */
function freeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const entry of Object.values(Object.freeze(value))) freeze(entry);
}

export default function playBatch(trials: readonly Trial[]): Batch {
  const { worlds, length } = workerData as WorkerData;
  const started = performance.now();
  const runs = trials.map((trial): Run => {
    try {
      const world = worlds[trial.setting];
      const kind = kindOf(world);
      freeze(world);
      return { ...trial, outcome: kind.outcome(kind.create(world, { seed: trial.seed }), length) };
    } catch (error) {
      return { ...trial, error: error instanceof Error ? error.message : String(error) };
    }
  });
  return { runs, milliseconds: performance.now() - started };
}
