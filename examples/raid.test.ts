import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { root, tool } from '../scripts/run.mjs';

it('only the guards stay out when bandits come, and a guard who falls is mourned and remembered', () => {
  const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  node(tool('typescript', 'tsc'), '--project', 'examples', '--outDir', 'build/raid');
  const output = node('build/raid/raid.js');
  expect(output).toContain('Only Maud, Oona, Pim stay out.');
  expect(output).toMatch(/\w+ mourns (\w+) until day 23\..*Day \d+: \w+ killed \1\./s);
});
