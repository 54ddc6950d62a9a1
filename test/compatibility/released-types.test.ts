// A program written against the release still compiles. Never edit `fixtures/released-types`.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { root, tool } from '../../scripts/run.mjs';
import { writeFiles } from '../scratch.fixture.js';
import { compatibilityProgram } from './released-types.fixture.js';

const RELEASED = join(root, 'test/fixtures/released-types');
// Inside the package, so that `denizen` resolves to the build.
const FOLDER = join(root, 'build/released-types');
const ENTRIES = readdirSync(RELEASED).map((file) => basename(file, '.txt'));

// To test the check itself, each row pretends that the release was different: entry point, real text, pretended text.
const BREAKS = {
  'a removed export': ['core', 'export interface Why ', 'export type Gone = 1;\n$&', /^Gone /],
  'a widened result': ['core', 'score: number | null', 'score: number', /^WhyOption may now hold.*'score'/ms],
  'a removed error code': ['core', "'bad-map'", "'bad-map' | 'gone'", /^ErrorCode no longer accepts/],
  'a narrowed parameter': ['core', 'chance(probability: number', '$& | string', /^Random .*probability/ms],
  'a newly required key': ['nav', /(interface Edge<.*?from):/s, '$1?:', /^Edge no longer accepts/m],
  'a removed option': ['nav', 'readonly daring?', 'readonly gone?: 1; $&', /FleeOptions\.gone/],
  'a widened event': ['market', "'wornOut' | 'spoiled'", "'wornOut'", /^MarketEvent may now hold.*spoiled/ms],
  'a removed event': ['market', 'cameHome: {', 'gone: {}; $&', /^MarketEvent has lost a member/m],
  'a removed world key': [
    'market',
    /\brent: /g,
    'gone: z.ZodMiniOptional<z.ZodMiniNull>; $&',
    /Input\.shops\.\*\.gone/,
  ],
};
const ADDITIONS = {
  'an export': ['core', /export function formatWhy.*/, ''],
  'an error code': ['core', " | 'bad-map'", ''],
  'a method': ['nav', /removeLink.*/, ''],
  'an event': ['market', /cameHome: \{[^}]*\};/, ''],
  'a key of worlds and commands': ['market', /\b(rent|margin): z.ZodMini(Optional|Default).*/g, ''],
  'a step': ['tactics', /\{\s*readonly kind: 'heal';[^}]*\} \|/, ''],
};

const released = (entry) => readFileSync(join(RELEASED, `${entry}.txt`), 'utf8');
const problems = new Map();

beforeAll(() => {
  const cases = [
    ...ENTRIES.map((entry) => [entry, compatibilityProgram(entry, released(entry))]),
    ...Object.entries({ ...BREAKS, ...ADDITIONS }).map(([name, [entry, real, pretended]]) => {
      const declarations = released(entry).replace(real, pretended);
      expect(declarations, name).not.toBe(released(entry));
      return [name, compatibilityProgram(entry, declarations)];
    }),
  ];
  const compilerOptions = { strict: true, module: 'nodenext', types: [], skipLibCheck: true, noEmit: true };
  rmSync(FOLDER, { recursive: true, force: true });
  writeFiles(FOLDER, {
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    ...Object.fromEntries(cases.map(([, program], i) => [`${i}.ts`, program])),
  });
  const args = [tool('typescript', 'tsc'), '--pretty', 'false', '--singleThreaded'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: FOLDER, encoding: 'utf8' });
  expect(stderr).toBe('');
  for (const [name] of cases) problems.set(name, []);
  for (const error of stdout.split(/\n(?=\S)/).filter(Boolean)) {
    const [, file, line, message] = /^(\d+)\.ts\((\d+),\d+\): (.*)/s.exec(error) ?? expect.fail(error);
    const [name, program] = cases[file];
    const claim = program.split('\n')[line - 1].split('// ').at(-1);
    problems.get(name).push(`${claim}: ${message.trim()}`);
  }
});

const problemsOf = (name) => problems.get(name).join('\n');

it.each(ENTRIES)('a program written against the released %s still compiles', (entry) => {
  expect(problemsOf(entry)).toBe('');
});

describe('the check itself', () => {
  it.each(Object.keys(BREAKS))('names %s', (name) => expect(problemsOf(name)).toMatch(BREAKS[name][3]));
  it.each(Object.keys(ADDITIONS))('accepts the addition of %s', (name) => expect(problemsOf(name)).toBe(''));
});
