import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../test/scratch.fixture.js';
import { playSweep } from './sweep.js';

const seeds = Array.from({ length: 300 }, (_, i) => i);
const sweep = { seeds, settings: [[]], length: 1 };

/** A worker that does `fault` at seed 200, and otherwise gives each seed back. */
function workerThat(fault) {
  const source = `export default (trials) => {
    if (trials.some(({ seed }) => seed === 200)) { ${fault} }
    return { runs: trials.map((trial) => ({ ...trial, outcome: trial.seed })), milliseconds: 1 };
  };`;
  return pathToFileURL(join(scratchFolder({ 'worker.mjs': source }), 'worker.mjs'));
}

describe('a sweep on worker threads', () => {
  it('loses only the run that takes its thread down', async () => {
    const runs = await playSweep(sweep, [], {
      jobs: 2,
      signal: new AbortController().signal,
      worker: workerThat('process.exit(3);'),
    });
    expect(runs.map((run) => run.outcome ?? 'failed')).toEqual(seeds.with(200, 'failed'));
  });

  it('stops at once when told to, though a run never ends, and keeps those that did', async () => {
    const stop = new AbortController();
    const onProgress = (done) => done >= 20 && stop.abort();
    const runs = await playSweep(sweep, [], {
      jobs: 1,
      signal: stop.signal,
      onProgress,
      worker: workerThat('for (;;);'),
    });
    expect(runs.length).toBeGreaterThanOrEqual(20);
    expect(runs.map((run) => run.outcome)).toEqual(seeds.slice(0, runs.length));
  });
});
