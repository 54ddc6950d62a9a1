import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { root, tool } from '../scripts/run.mjs';

it('the guard patrols, goes to a noise, chases, searches and patrols again', () => {
  const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  node(tool('typescript', 'tsc'), '--project', 'examples', '--outDir', 'build/guard');
  const output = node('build/guard/guard.js');
  const states = [...output.matchAll(/^[\d.]+ s .* (\w+)$/gm)].map(([, state]) => state);
  expect(states).toEqual(['patrol', 'investigate', 'chase', 'search', 'patrol']);
  expect(output).toContain('investigate: sees thief → chase');
});
