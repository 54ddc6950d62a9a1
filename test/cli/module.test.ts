import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { denizen } from '../command.fixture.js';
import { scratchFolder } from '../scratch.fixture.js';

const FILES = {
  'game.mjs': `
    export const systems = [{
      name: 'curfew',
      state: () => ({ nights: 0 }),
      onNight: ({ state }) => void state.nights++,
      conditions: { curfew: ({ system }) => system.state.nights >= system.settings.after },
    }];
    export const conditions = { never: () => false };
    export const terrain = ({ tiles }) => ({ wall: tiles[0].name === 'x' });`,
  'w.yaml': `extends: classic
curfew: { after: 3 }
brains:
  shopper:
    states:
      morning: { do: { if: { any: [curfew, never] }, do: { goto: home }, else: { goto: leave } } }`,
};
const WITH = ['--module', 'game.mjs'];
const tripsOf = ({ stdout, stderr }) => (stdout ? JSON.parse(stdout).totals.trips : stderr);

describe("a game's own module", () => {
  it('plays its part in a run, in a save that is gone on from, and on the threads of a sweep', () => {
    const folder = scratchFolder(FILES);
    const early = tripsOf(
      denizen(folder, 'run', 'w.yaml', '--seed', 1, '--days', 3, '--save', 's.json', '--json', ...WITH),
    );
    expect(early).toBeGreaterThan(0);
    expect(tripsOf(denizen(folder, 'run', 's.json', '--days', 5, '--json', ...WITH))).toBe(early);
    expect(denizen(folder, 'sweep', 'w.yaml', '--seeds', 1, '--days', 8, '--out', 'o', ...WITH).status).toBe(0);
    const [headings, row] = readFileSync(join(folder, 'o/runs.csv'), 'utf8')
      .split('\n')
      .map((line) => line.trim().split(','));
    expect(Number(row[headings.indexOf('trips')])).toBe(early);
    expect(row.join()).toContain('--module game.mjs');
  });

  it('lets `check` find a misspelled name at its line, and serves battles and maps too', () => {
    const battle = 'extends: chase\nbrains: { shy: { if: never, do: stay, else: flee } }';
    const folder = scratchFolder({
      ...FILES,
      'w.yaml': FILES['w.yaml'].replace('never', 'nevr'),
      'b.yaml': battle,
      'm.txt': 'axa',
    });
    expect(denizen(folder, 'check', 'w.yaml', ...WITH)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^w.yaml:6:.*"never"/),
    });
    expect(denizen(folder, 'check', 'b.yaml', ...WITH).stderr).toBe('');
    expect(denizen(folder, 'map', 'm.txt', ...WITH).stdout).toContain('. # .');
  });

  it.each([
    [undefined, 'no such file'],
    ['throw new Error("no window")', 'no window'],
    ['export const system = []', 'Did you mean "systems"?'],
  ])('is refused if it is %s', (text, words) => {
    const { status, stderr } = denizen(scratchFolder(text ? { 'game.mjs': text } : {}), 'check', 'classic', ...WITH);
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  });
});
