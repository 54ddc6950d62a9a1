import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root, tool } from '../scripts/run.mjs';
import { scratchFolder } from './scratch.fixture.js';

const REFUSED = [
  ['src/core', "export { a } from '../nav/a.js';"],
  ['src/nav', "export { parse } from 'yaml';"],
  ['src/mind/deep', "export { a } from '../../nav/a.js';"],
  ['src/mind', "export * as z from 'zod/mini';"],
  ['src/market', "export { a } from '../tactics/a.js';"],
  ['src/tactics/brains', "export { a } from '../../market/a.js';"],
  ['src/tactics', "export { z } from 'zod';"],
  ['src/tactics/brains', "export { a } from '../standard/rules.js';"],
  ['src/formats', "export { readFile } from 'node:fs';"],
  ['src/lab', "export { a } from '../node/a.js';"],
  ['studio/views', "export { a } from '../../src/market/a.js';"],
  ['src/market', 'export const a = Math.random();'],
  ['src/market', 'export const a = Date.now();'],
  ['src/nav', 'export const a = performance.now();'],
  ['src/mind', 'export const a = Math.exp(1);'],
  ['src/mind', 'export const a = Math.atan2(1, 2);'],
  ['src/tactics', 'export const a = 3 ** 0.5;'],
  ['src/core', "export const a = 'a'.localeCompare('b');"],
  ['src/cli', 'export const a: any = 1;'],
];
const ALLOWED = [
  ['src/nav/deep', "export { a } from '../../core/a.js';"],
  ['src/market', "export { a } from '../mind/a.js';"],
  ['src/tactics', "export { object } from 'zod/mini';"],
  ['src/node', "export { readFile } from 'node:fs';"],
  ['src/cli', 'export const a = Date.now();'],
  ['src/nav', 'export const a = Math.sqrt(2);'],
  ['studio', "export { createMarket } from 'denizen/market';"],
];

it('the linter enforces the import table, and keeps clocks and unseeded chance out of the engine', () => {
  const samples = [...REFUSED, ...ALLOWED];
  const folder = scratchFolder(
    Object.fromEntries(samples.map(([where, code], i) => [`${where}/sample-${i}.ts`, code])),
  );
  for (const name of ['biome.json', 'lint', '.gitignore']) {
    cpSync(join(root, name), join(folder, name), { recursive: true });
  }
  const args = [tool('@biomejs/biome', 'biome'), 'lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect(samples.filter((_, i) => new RegExp(`^::error .*sample-${i}\\.ts`, 'm').test(stdout))).toEqual(REFUSED);
});
