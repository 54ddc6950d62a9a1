import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { root, tool } from '../scripts/run.mjs';

const PRELUDE = `
import { asyncAction, type Behaviors, createMind, type Mind, type MindDefinition } from 'denizen/mind';
interface Guard { hp: number }
const behaviors = {
  conditions: { hurt: (guard: Guard, share: number) => guard.hp < share, armed: () => true },
  actions: { flee: (guard: Guard) => void guard.hp++, walk: { run: (_: Guard, to: 'home' | 'gate') => to === 'home' } },
  measures: { gold: () => 3 },
} satisfies Behaviors<Guard>;
const part: MindDefinition<Guard, typeof behaviors> = { initial: 'x', states: { x: { do: 'flee' } } };
`;

const mind = (definition) => `createMind(behaviors, ${definition});`;
const state = (settings) =>
  mind(`{ initial: 'idle', states: { idle: { ${settings} }, alert: { do: (guard) => guard.hp > 0 } } }`);
const planner = (wants) =>
  mind(`{ goals: { g: { wants: ${wants} } }, steps: { flee: { sets: { safe: true } } }, facts: { safe: 'armed' } }`);

/** Each is a way of writing something, then what is right and what is wrong there. */
const MISTAKES = {
  'an action': [mind, `'flee'`, `'flea'`],
  'an action deep in a tree': [(name) => state(`do: { sequence: [{ retry: 2, do: '${name}' }] }`), 'flee', 'flea'],
  'a condition': [(name) => mind(`{ if: { not: { ${name}: 0.3 } }, do: 'flee' }`), 'hurt', 'hrut'],
  'a measure': [(name) => mind(`{ wait: '${name}' }`), 'gold', 'glod'],
  'an argument': [(place) => mind(`{ walk: '${place}' }`), 'home', 'hoem'],
  'a missing argument': [(call) => mind(`{ check: ${call} }`), '{ hurt: 1 }', `'hurt'`],
  'a setting': [(key) => state(`${key}: 'flee'`), 'enter', 'entre'],
  'the target of a transition': [(name) => state(`transitions: [{ when: 'armed', to: '${name}' }]`), 'alert', 'alret'],
  'the target of a goto': [(name) => state(`do: { goto: '${name}' }`), 'alert', 'alret'],
  'the next state': [(name) => state(`next: '${name}'`), 'alert', 'alret'],
  'the initial state': [(name) => mind(`{ initial: '${name}', states: { idle: {} } }`), 'idle', 'idel'],
  'a subtree': [(name) => mind(`{ subtrees: { run: 'flee' }, do: { use: '${name}' } }`), 'run', 'rnu'],
  'a fact': [planner, '{ safe: true, gold: { atLeast: 2 } }', '{ sfae: true }'],
  'a curve': [
    (name) => mind(`{ utility: { flee: { considerations: { gold: { curve: '${name}' } } } } }`),
    'root',
    'roto',
  ],
  'an action beside a typed part': [(name) => mind(`{ sequence: [part, '${name}'] }`), 'flee', 'flea'],
  'a field in an inline function': [(field) => state(`exit: (guard) => guard.${field} > 0`), 'hp', 'ph'],
  'a field in an unannotated behavior': [
    (field) => `createMind({ conditions: { a: (g: Guard) => g.hp > 0 }, actions: { b: (g) => g.${field} > 0 } }, 'b');`,
    'hp',
    'ph',
  ],
  'a field of a stated agent': [
    (field) => `createMind<Guard>({}, { check: (guard) => guard.${field} > 0 });`,
    'hp',
    'ph',
  ],
  'the agent of a tick': [
    (agent) => `{ const m = createMind(behaviors, part); m.tick(m.start(), ${agent}, 0); }`,
    '{ hp: 1 }',
    '{ mp: 1 }',
  ],
  'an event': [
    (name) =>
      `{ const m = createMind(behaviors, part, { events: ['noise'] }); const any: Mind<Guard> = m; m.send(m.start(), { hp: 1 }, '${name}', 0); }`,
    'noise',
    'niose',
  ],
  'an event with data': [
    (name) =>
      `{ const m = createMind(behaviors, part, { events: ['hit'] }); m.send(m.start(), { hp: 1 }, { name: '${name}', data: 3 }, 0); }`,
    'hit',
    'hti',
  ],
  'the argument of an async action': [
    (argument) =>
      `createMind({ actions: { fade: asyncAction(async (g: Guard, to: number) => g.hp + to) } }, { fade: ${argument} });`,
    '1',
    `'1'`,
  ],
  'the result of an action': [(result) => mind(`{ invert: () => '${result}' }`), 'running', 'runing'],
};

const lines = [
  ...PRELUDE.split('\n'),
  ...Object.values(MISTAKES).flatMap(([write, right, wrong]) => [write(right), write(wrong)]),
];
let errors = '';

beforeAll(() => {
  const folder = join(root, 'build/mind-types');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'sample.ts'), lines.join('\n'));
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', noEmit: true, types: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  errors = spawnSync(process.execPath, [tool('typescript', 'tsc'), '--pretty', 'false'], {
    cwd: folder,
    encoding: 'utf8',
  }).stdout;
});

const errorsOn = (code) =>
  errors.split('\n').filter((error) => error.startsWith(`sample.ts(${lines.indexOf(code) + 1},`));

it('accepts behaviors and parts that are declared apart', () => {
  expect(PRELUDE.split('\n').flatMap(errorsOn)).toEqual([]);
});

it.each(Object.entries(MISTAKES))('the compiler catches a mistake in %s', (_, [write, right, wrong]) => {
  expect(errorsOn(write(right))).toEqual([]);
  expect(errorsOn(write(wrong))).not.toEqual([]);
});
