import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import quickjs from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant } from 'quickjs-emscripten-core';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { root } from '../../scripts/run.mjs';

let [bundle, engine] = [];

beforeAll(async () => {
  const lib = { entry: join(root, 'test/compatibility/engines.fixture.ts'), formats: ['iife'], name: 'runs' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
  bundle = output[0].code;
  engine = await newQuickJSWASMModuleFromVariant(quickjs);
});

// A new context has none of Node's or a browser's globals, so this also shows that the engine needs none.
it.each([
  "market('classic', 60)",
  "market('village', 20)",
  "market('town', 15)",
  "market('valley', 4)",
  "crowd('eight', 12)",
  "crowd('hex-odd-rows', 12)",
  "battle('chase', 'chaser', 10)",
  "battle('skirmish', 'mastermind', 3)",
  "battle('boss', 'tactician', 8)",
  "battle('crypt', 'tactician', 3)",
  "battle('fog', 'tactician', 8)",
])('QuickJS ends %s in exactly the state that V8 does', (call) => {
  const program = `${bundle};JSON.stringify(runs.${call})`;
  const inV8 = runInNewContext(program);
  expect(JSON.parse(inV8).events.length).toBeGreaterThan(10);
  expect(engine.evalCode(program) === inV8).toBe(true);
});
