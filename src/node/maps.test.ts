import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { serveFolder } from '../../test/browser.fixture.js';
import { scratchFolder } from '../../test/scratch.fixture.js';
import { readMap } from '../formats/index.js';
import { csvLayer, picture, refusal, tmx } from '../formats/maps/maps.fixture.js';
import { createBattle } from '../tactics/index.js';
import { loadMap } from './maps.js';

const FILES = {
  'maps/a.tmx': tmx(`<tileset firstgid="1" source="../art/b.tsx"/>${csvLayer('ground', '0,1,0,0,0,0')}`),
  'art/b.tsx': '<tileset><tile id="0" type="wall"/></tileset>',
};

describe('a map and its tileset', () => {
  it('load from disk, and give a grid that a battle can be fought on', async () => {
    const { grid } = await loadMap(pathToFileURL(join(scratchFolder(FILES), 'maps/a.tmx')));
    const unit = (team, x) => ({ team, at: [x, 0], hp: 1, move: 1, attack: 1 });
    const units = { a: unit('red', 0), b: unit('blue', 2) };
    const battle = createBattle({ denizen: 1, kind: 'battle', map: grid, teams: ['red', 'blue'], units }, { seed: 1 });
    expect(battle.world.map.rows).toEqual(['.#.', '...']);
  });

  it('are fetched from a server when no reader is given', async () => {
    const { url, close } = await serveFolder(scratchFolder(FILES));
    onTestFinished(close);
    expect(picture(await readMap(`${url}maps/a.tmx`))).toEqual(['.#.', '...']);
    expect((await refusal(readMap(`${url}gone.tmx`))).code).toBe('unreadable-file');
  });
});
