// The entry to every npm script: installs and builds whatever is missing or stale, then does the job asked for.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.mjs';
import { handOver, root, step, tool } from './run.mjs';

/** @returns {boolean} Whether node_modules holds what the lock file lists. */
function isInstalled() {
  /** @param {string[]} path */
  const read = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));
  return Object.entries(read('package-lock.json').packages).every(
    ([folder, { version, optional }]) =>
      !folder ||
      optional ||
      (existsSync(join(root, folder, 'package.json')) && read(folder, 'package.json').version === version),
  );
}

function install() {
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  step('npm ci --include=dev --ignore-scripts --no-audit --no-fund', [], { shell: true });
}

function typecheck() {
  for (const project of ['.', 'studio', 'examples', 'scripts']) {
    step(process.execPath, [tool('typescript', 'tsc'), '--project', project, '--noEmit']);
  }
}

/** @param {string} [name] */
function example(name = '') {
  const names = readdirSync(join(root, 'examples')).flatMap((file) => file.match(/^([^.]+)\.ts$/)?.[1] ?? []);
  if (!names.includes(name)) {
    console.error(`Name an example: ${names.join(', ')}.`);
    process.exit(2);
  }
  step(process.execPath, [tool('typescript', 'tsc'), '--project', 'examples']);
  handOver([join(root, 'build/examples', `${name}.js`)]);
}

const [job, ...args] = process.argv.slice(2);
/** @type {Record<string, () => void>} */
const jobs = {
  // npm runs scripts from the package's root; paths in the arguments count from where the user stood.
  start: () => handOver([join(root, 'dist/cli/main.js'), ...args], process.env.INIT_CWD ?? process.cwd()),
  test: () => handOver([tool('vitest'), 'run', ...args]),
  bench: () => handOver([join(root, 'bench/index.mjs'), ...args]),
  example: () => example(args[0]),
  typecheck,
  build: () => {},
};

// `prepare` builds an install from git. npm warns whoever installs a tarball that has that script, though it never runs
// there, so `prepack` takes it out of package.json and `postpack` puts it back.
if (job !== 'prepare') {
  install();
  build();
  jobs[job]();
} else if (existsSync(join(root, 'node_modules/typescript'))) {
  build();
} else {
  console.error('Not building denizen, since its development dependencies are not installed.');
}
