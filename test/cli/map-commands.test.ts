import { describe, expect, it } from 'vitest';
import { objectLayer, tileLayer, tmj } from '../../src/formats/maps/maps.fixture.js';
import { denizen } from '../command.fixture.js';
import { scratchFolder } from '../scratch.fixture.js';

const FILES = {
  'town.tmj': tmj([tileLayer('huts', [0, 0x80000007, 0, 0, 0, 0]), objectLayer([{ name: 'well', x: 40, y: 8 }])]),
  'cave.txt': '.x.\n.#.\n',
};

describe('denizen map', () => {
  it('prints the layers as JSON', () => {
    const { layers, objects } = JSON.parse(denizen(scratchFolder(FILES), 'map', 'town.tmj', '--json').stdout);
    expect(layers).toMatchObject([{ name: 'huts', width: 3, height: 2, tiles: [0, 7, 0, 0, 0, 0] }]);
    expect(objects).toMatchObject([{ name: 'well', at: [2, 0] }]);
  });

  it('draws a map, even with characters that nothing explains, and says so when it finds no walls', () => {
    const folder = scratchFolder(FILES);
    expect(denizen(folder, 'map', 'cave.txt').stdout).toContain('. x .\n. # .\n');
    expect(denizen(folder, 'map', 'town.tmj').stderr).toMatch(/^Note: Nothing .*`walls`.*"huts"/);
    expect(denizen(folder, 'map', 'town.tmj', '--walls', 'huts').stderr).toBe('');
  });
});

describe('denizen check', () => {
  it("shows the notes on a world's map, and still finds the world sound", () => {
    const folder = scratchFolder({ 'w.yaml': 'extends: chase\nmap: a.tmj', 'a.tmj': tmj([], { width: 9, height: 9 }) });
    expect(denizen(folder, 'check', 'w.yaml')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^Note: a.tmj: Nothing/),
    });
  });
});

describe('denizen path', () => {
  it('goes around the walls that it is told of, to a tile or an object', () => {
    const args = ['path', 'town.tmj', '--from', '0,0', '--to', 'well', '--walls', 'huts'];
    const folder = scratchFolder(FILES);
    expect(denizen(folder, ...args).stdout).toBe('A # B\n* * *\n\nFrom [0, 0] to [2, 0]: 4 steps, cost 4.\n');
    const cells = [
      [0, 0],
      [1, 1],
      [2, 0],
    ];
    const { stdout } = denizen(folder, ...args, '--moves', 'eight', '--corners', 'cut', '--json');
    expect(JSON.parse(stdout)).toEqual({ cells, cost: 2 * Math.SQRT2, complete: true });
  });

  it('prints null where there is no path, and refuses a tile outside the map', () => {
    const args = ['path', 'cave.txt', '--legend', 'x=wall', '--json', '--from', '0,0', '--to'];
    const folder = scratchFolder(FILES);
    expect(denizen(folder, ...args, '2,0')).toMatchObject({ status: 0, stdout: 'null\n' });
    expect(denizen(folder, ...args, '3,0')).toMatchObject({
      status: 2,
      stderr: '--to 3,0 is outside the map, which is 3 × 2.\n',
    });
  });
});
