// Builds dist/ in stages, and skips a stage whose inputs have not changed since it last ran.
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, step, tool } from './run.mjs';

/** @param {string[]} args */
const node = (...args) => step(process.execPath, args);

/** Each stage also depends on the inputs of those before it. */
const STAGES = [
  {
    name: 'library',
    inputs: ['src', 'worlds', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json'],
    run() {
      rmSync(join(root, 'dist'), { recursive: true, force: true });
      node(tool('typescript', 'tsc'));
      chmodSync(join(root, 'dist/cli/main.js'), 0o755);
      node('scripts/emit-worlds.mjs');
    },
  },
  {
    name: 'inspector',
    inputs: ['studio/inspector'],
    run() {
      node(tool('vite'), 'build', 'studio/inspector');
      node(tool('typescript', 'tsc'), '--project', 'studio/inspector/declarations.json');
    },
  },
  {
    name: 'browser-files',
    inputs: [],
    run: () => node(tool('vite'), 'build', '--config', 'scripts/browser.config.mjs'),
  },
  {
    name: 'studio',
    inputs: ['studio'],
    run: () => node(tool('vite'), 'build', 'studio'),
  },
];

/**
 * @param {import('node:crypto').Hash} hash
 * @param {string} path
 */
function addFiles(hash, path) {
  const full = join(root, path);
  if (!existsSync(full) || /\.(test|fixture)\.ts$/.test(path)) return;
  if (!statSync(full).isDirectory()) hash.update(path).update(readFileSync(full));
  else for (const name of readdirSync(full).sort()) addFiles(hash, `${path}/${name}`);
}

export function build() {
  const hash = createHash('sha256');
  for (const { name, inputs, run } of STAGES) {
    for (const input of inputs) addFiles(hash, input);
    const [stamp, digest] = [join(root, 'dist', `.${name}.stamp`), hash.copy().digest('hex')];
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) continue;
    console.error(`Building the ${name}…`);
    run();
    writeFileSync(stamp, digest);
  }
}
