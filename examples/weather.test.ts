import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { root, tool } from '../scripts/run.mjs';

it('rain keeps everyone indoors, and the weather survives a save', () => {
  const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  node(tool('typescript', 'tsc'), '--project', 'examples', '--outDir', 'build/weather');
  const output = node('build/weather/weather.js');
  expect(output).toMatch(/Day (\d): rain\nDay \1: 0 trips/);
  expect(output).toMatch(/Day (\d): sun\nDay \1: [1-9]\d* trips/);
  expect(output).toContain('Restored: {"raining":true}');
  expect(output).toContain('Without the system: [{"change":"dropped","what":"system","id":"weather"}]');
});
