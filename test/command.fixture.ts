import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../scripts/run.mjs';

export const COMMAND = join(root, 'dist/cli/main.js');

/** Runs the built `denizen` command in a folder. */
export function denizen(cwd, ...args) {
  return spawnSync(process.execPath, [COMMAND, ...args.map(String)], { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
}
