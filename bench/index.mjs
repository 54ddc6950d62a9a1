// Runs each *.bench.mjs in a process of its own, so that one's compiled code and garbage cannot slow the next.
// Usage: npm run bench [-- <name> [its arguments]]
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const SUFFIX = '.bench.mjs';
const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const [chosen, ...args] = process.argv.slice(2);
if (chosen && !names.includes(chosen)) {
  console.error(`There is no benchmark named "${chosen}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of chosen ? [chosen] : names) {
  const file = fileURLToPath(new URL(name + SUFFIX, import.meta.url));
  const cwd = process.env.INIT_CWD ?? process.cwd();
  const { status } = spawnSync(process.execPath, ['--expose-gc', file, ...args], { cwd, stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
