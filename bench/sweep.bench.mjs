// The whole `denizen sweep` command with two workers against one, start-up and the writing of its files included.
// Usage: npm run bench -- sweep [seeds]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const TARGET = 1.6;
const seeds = Number(process.argv[2] ?? 4000);

/**
 * @param {number} jobs
 * @returns {{ seconds: number, rows: string }}
 */
function sweep(jobs) {
  const out = mkdtempSync(join(tmpdir(), 'denizen-'));
  try {
    const args = ['sweep', 'classic', '--seeds', `1..${seeds}`, '--days', '365', '--jobs', `${jobs}`, '--out', out];
    const started = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    return { seconds: (performance.now() - started) / 1000, rows: readFileSync(join(out, 'runs.csv'), 'utf8') };
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}

console.log(`\nSweep: ${seeds} seeds of classic, a year each, on ${availableParallelism()} cores`);
const [one, two] = [sweep(1), sweep(2)];
if (one.rows !== two.rows) throw new Error('Two workers gave other rows than one.');
for (const [name, { seconds }] of Object.entries({ 'one worker ': one, 'two workers': two })) {
  console.log(`  ${name}  ${seconds.toFixed(1)} s, ${Math.round(seeds / seconds)} runs a second`);
}
console.log(`  Two workers are ${(one.seconds / two.seconds).toFixed(2)}× as fast as one (target: ${TARGET}×).`);
