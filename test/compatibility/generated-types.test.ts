// The public types of worlds, commands and events are generated. After changing one of those, run `npm run types`.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root, tool } from '../../scripts/run.mjs';
import { generatedTypes } from '../../scripts/types/index.mjs';
import { writeFiles } from '../scratch.fixture.js';

/** Compiles a program against the build. It lies inside the package, so that `denizen` resolves. */
function compile(name, program, ...flags) {
  const folder = join(root, 'build', name);
  const compilerOptions = { strict: true, module: 'nodenext', types: [], skipLibCheck: true, noEmit: true };
  writeFiles(folder, { 'tsconfig.json': JSON.stringify({ compilerOptions }), 'main.ts': program });
  const args = [tool('typescript', 'tsc'), '--pretty', 'false', '--singleThreaded', ...flags];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  return stdout + stderr;
}

it('the generated types are current', async () => {
  for (const { path, text } of await generatedTypes()) {
    expect(readFileSync(join(root, path), 'utf8'), `${path} is stale. Run "npm run types".`).toBe(text);
  }
});

it('the generated types and the types of the schemas each fit the other', () => {
  const program = readFileSync(join(root, 'test/fixtures/schema-types.txt'), 'utf8');
  expect(compile('schema-types', program)).toBe('');
});

it("a game's compiler loads no other package's declarations, from any entry point", () => {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const entries = Object.keys(exports).filter((entry) => exports[entry].types);
  const program = entries.map((entry, i) => `export * as entry${i} from 'denizen${entry.slice(1)}';`).join('\n');
  const files = compile('loaded-types', program, '--listFiles').trim().split(/\r?\n/);
  expect(files.filter((file) => file.endsWith('/index.d.ts')).length).toBeGreaterThanOrEqual(entries.length);
  const isOurs = (file) => file.endsWith('/main.ts') || (file.includes('/dist/') && !file.includes('/node_modules/'));
  expect(files.filter((file) => !isOurs(file) && !/\/lib\.[\w.]+\.d\.ts$/.test(file))).toEqual([]);
});
