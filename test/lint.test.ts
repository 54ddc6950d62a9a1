import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { root, tool } from '../scripts/run.mjs';
import { scratchFolder } from './scratch.fixture.js';

function check(files) {
  const args = [join(root, 'lint/check.mjs')];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: scratchFolder(files), encoding: 'utf8' });
  return { status, problems: stderr.split('\n').filter(Boolean) };
}

const asFiles = (samples) => Object.fromEntries(samples.map(([where, code], i) => [`${where}/sample-${i}.ts`, code]));
const importing = ([where, specifier]) => [where, `export { a } from '${specifier}';`];
const numbered = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, i) => entry(i)));

describe('the import table', () => {
  it('refuses what a folder is not given, and closes a new folder', () => {
    const refused = [
      ['src/core', '../nav/a.js'],
      ['src/nav', 'yaml'],
      ['src/mind/deep', '../../nav/a.js'],
      ['src/mind', 'zod/mini'],
      ['src/market', '../tactics/a.js'],
      ['src/market', 'denizen/nav'],
      ['src/market/engine', '../people/a.js'],
      ['src/market/engine', '../create.js'],
      ['src/market/engine', '../plugins/a.js'],
      ['src/market/people', '../social/a.js'],
      ['src/market/social/deep', '../../economy/a.js'],
      ['src/market/schema', '../engine/a.js'],
      ['src/market/plugins/weather', '../../engine/a.js'],
      ['src/tactics', 'zod'],
      ['src/tactics/brains', '../../market/a.js'],
      ['src/tactics/brains', '../standard/rules.js'],
      ['src/tactics/brains/deep', '../../index.js'],
      ['src/formats', 'node:fs'],
      ['src/lab', '../node/a.js'],
      ['src/new', '../core/a.js'],
      ['src/new', 'yaml'],
      ['src/cli', '../new/a.js'],
      ['studio/views', '../../src/market/a.js'],
      ['studio', '../dist/market/index.js'],
      ['examples', '../src/core/a.js'],
    ].map(importing);
    const allowed = [
      ['src/nav/deep', '../../core/a.js'],
      ['src/market', '../mind/a.js'],
      ['src/market', './economy/a.js'],
      ['src/market/economy', '../social/a.js'],
      ['src/market/engine', '../schema/a.js'],
      ['src/market/plugins/weather', '../../system-api.js'],
      ['src/tactics', 'zod/mini'],
      ['src/tactics/brains/deep', '../../rules.js'],
      ['src/node', 'node:fs'],
      ['src/new/deep', '../a.js'],
      ['studio', 'denizen/market'],
    ].map(importing);
    const samples = [...refused, ...allowed];
    const { problems } = check({ ...asFiles(samples), 'src/market/system-api.ts': '', 'src/tactics/rules.ts': '' });
    expect(samples.filter((_, i) => problems.some((line) => line.includes(`/sample-${i}.ts:1 `)))).toEqual(refused);
  });

  it('sees every form of import, but not comments, strings, tests or fixtures', () => {
    const lines = [
      "import type { A } from 'yaml';",
      "import 'yaml';",
      "export * from 'yaml';",
      "export type { B } from 'yaml';",
      "const c = import('yaml');",
      "type D = import('yaml').D;",
      "// import 'yaml';",
      `const e = "import 'yaml'";`,
    ];
    const code = lines.join('\n');
    expect(check({ 'src/core/a.ts': code, 'src/core/a.test.ts': code, 'src/core/a.fixture.ts': code })).toEqual({
      status: 1,
      problems: [1, 2, 3, 4, 5, 6].map(
        (n) => `src/core/a.ts:${n}  src/core may not import yaml. See lint/import-table.mjs.`,
      ),
    });
  });
});

describe('the structure of the source', () => {
  const ring = (folder, size) =>
    numbered(size, (i) => [`${folder}/f${i}.tsx`, `import type { A } from './f${(i + 1) % size}.js';`]);
  const heap = (folder, size) => numbered(size, (i) => [`${folder}/f${i}.ts`, '']);

  it('may reach each limit', () => {
    const files = {
      ...heap('src/core', 16),
      'src/core/a.test.ts': 'export class Path {}',
      'src/core/a.fixture.ts': '',
      'src/core/deep/a.ts': '',
      ...ring('studio', 8),
      'src/nav/path.ts': 'export class Path {}\nexport interface Path {}',
      'src/nav/index.ts': "export type { Path } from './path.js';",
      'src/mind/private.ts': 'interface Path {}\nexport const a: Path = {};',
      'studio/path.ts': 'export type Path = 1;',
    };
    expect(check(files)).toEqual({ status: 0, problems: [] });
  });

  it('is refused past each limit', () => {
    const { status, problems } = check({
      ...heap('src/core', 17),
      ...heap('studio/art', 17),
      ...ring('studio', 9),
      'src/nav/a.ts': 'export class Path {}\nexport type Cost = 1;',
      'src/mind/a.ts': 'export interface Path {}\ntype Cost = 2;\nexport type { Cost };',
    });
    expect(status).toBe(1);
    expect(problems).toEqual([
      expect.stringMatching(/^src\/core {2}has 17 source files/),
      expect.stringMatching(/^studio\/art {2}has 17 source files/),
      expect.stringMatching(/^studio\/f0.tsx {2}is in an import cycle of 9 files/),
      expect.stringMatching(/^src\/mind\/a.ts {2}exports a type named Path, and so does src\/nav\/a.ts/),
      expect.stringMatching(/^src\/mind\/a.ts {2}exports a type named Cost/),
    ]);
  });
});

it("keeps clocks, unseeded chance and Node's APIs out of the engine, new folders included", () => {
  const refused = [
    ['src/formats', "export { readFile } from 'node:fs';"],
    ['src/market', 'export const a = Math.random();'],
    ['src/market', 'export const a = Date.now();'],
    ['src/nav', 'export const a = performance.now();'],
    ['src/mind', 'export const a = Math.exp(1);'],
    ['src/mind', 'export const a = Math.atan2(1, 2);'],
    ['src/tactics', 'export const a = 3 ** 0.5;'],
    ['src/core', "export const a = 'a'.localeCompare('b');"],
    ['src/new', 'export const a = Math.random();'],
    ['src/new', 'export const a = Date.now();'],
    ['src/new', 'export const a = process.env;'],
    ['src/cli', 'export const a: any = 1;'],
  ];
  const allowed = [
    ['src/node', "export { readFile } from 'node:fs';"],
    ['src/cli', 'export const a = Date.now() + Math.random();'],
    ['src/nav', 'export const a = Math.sqrt(2);'],
    ['studio', 'export const a = Math.sin(Date.now());'],
    ['examples/game/src', 'export const a = Math.sin(Date.now());'],
  ];
  const samples = [...refused, ...allowed];
  const folder = scratchFolder(asFiles(samples));
  for (const name of ['biome.json', 'lint/repeatable.grit', '.gitignore']) cpSync(join(root, name), join(folder, name));
  const args = [tool('@biomejs/biome', 'biome'), 'lint', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect(samples.filter((_, i) => new RegExp(`^::error .*sample-${i}\\.ts`, 'm').test(stdout))).toEqual(refused);
});
