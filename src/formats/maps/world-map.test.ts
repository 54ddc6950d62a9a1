import { describe, expect, it } from 'vitest';
import { createGrid, createPathfinder } from '../../nav/index.js';
import { builtInSources } from '../../node/worlds.js';
import { compileMap } from '../../schema/map-grid.js';
import { resolveWorld } from '../world.js';
import {
  entities,
  entity,
  intGrid,
  ldtk,
  level,
  objectLayer,
  picture,
  properties,
  refusal,
  tileLayer,
  tmj,
} from './maps.fixture.js';

const load = (files, set?) =>
  resolveWorld(Object.keys(files)[0], { read: (path) => files[path], builtIn: builtInSources(), set });
const ground = (world) => picture(compileMap(world.map));
const on = (x, y, name, type = '', values = {}) => ({
  x: x * 16 + 8,
  y: y * 16 + 8,
  name,
  type,
  properties: properties(values),
});
const battle = (map, units = '') => `denizen: 1
kind: battle
map: ${map}
teams: [red, blue]
units:
  hero: { team: blue, at: [0, 0], hp: 9, move: 3, attack: 2 }
  orc: { team: red, at: [1, 0], hp: 5, move: 3, attack: 2 }
${units}`;
const field = (...objects) => tmj([tileLayer('walls', [0, 0, 1, 0, 0, 0]), objectLayer(objects)]);

describe('a world that names a map file', () => {
  it('holds its rows, and no trace of the file', async () => {
    const world = await load({ 'game/w.yaml': battle('maps/a.tmj'), 'game/maps/a.tmj': field() });
    expect(world.map).toEqual({ moves: 'four', rows: ['..#', '...'], legend: {} });
  });

  it("takes the kind's own terrain fields from tiles, and its legend by name", async () => {
    const tiles = [{ id: 0, type: 'wood', properties: properties({ cover: '1' }) }];
    const files = {
      'w.yaml': battle('{ file: a.tmj, legend: { wood: { cost: 2 } } }'),
      'a.tmj': tmj([tileLayer('a', [0, 0, 1, 0, 0, 0])], { tilesets: [{ firstgid: 1, tiles }] }),
    };
    expect((await load(files, { 'map.legend.wood.evade': 20 })).map.legend).toEqual({
      w: { name: 'wood', cost: 2, cover: 1, evade: 20 },
    });
  });

  it('counts the path from the file that names it, and replaces what that file inherits', async () => {
    const files = {
      'w.yaml': 'extends: lib/base.yaml',
      'lib/base.yaml': battle('{ file: a.tmj, walls: walls }'),
      'lib/a.tmj': field(),
    };
    expect(ground(await load(files))).toEqual(['..#', '...']);
    expect(ground(await load({ ...files, 'w.yaml': 'extends: lib/base.yaml\nmap: { rows: ["..."] }' }))).toEqual([
      '...',
    ]);
    const text = { 'w.yaml': 'extends: chase\nmap: a.txt', 'a.txt': `${'....#\n'.repeat(4)}.....` };
    expect(ground(await load(text))[0]).toBe('2222#');
  });

  it('points at its own line for a missing file, a misspelled layer, or a setting with no file', async () => {
    const complaint = async (map) => (await refusal(load({ 'w.yaml': battle(map), 'a.tmj': field() }))).message;
    expect(await complaint('b.tmj')).toBe('w.yaml:3:1  map.file names b.tmj, which is no file.');
    expect(await complaint('{ file: a.tmj, walls: wals }')).toMatch(
      /^w.yaml:3:\d+ {2}map.walls names "wals".*Did you mean "walls"\?/,
    );
    expect(await complaint('{ rows: [".."], level: One }')).toContain('map.level is for a map file');
    expect(await complaint('{ rows: [".."], file: a.tmj }')).toContain('map.file cannot stand beside rows');
  });

  it("takes a host's grid in place of everything that it inherits", async () => {
    const grid = createGrid({ width: 5, height: 5, moves: 'eight', cost: (x) => (x === 2 ? 3 : 1) });
    const builtIn = builtInSources();
    for (const world of [
      await resolveWorld('chase', { builtIn, set: { map: grid } }),
      await resolveWorld({ extends: 'chase', map: grid }, { builtIn }),
    ]) {
      expect([world.map.moves, ground(world)[0]]).toEqual(['eight', '..3..']);
    }
  });
});

describe('the objects of a map', () => {
  it('place the units that have their name or class, copy them, and make new ones', async () => {
    const wolf = on(0, 0, 'wolf', 'unit', { team: 'Red', hp: '4', move: 5, attack: 1, range: '1, 2', mood: 'grim' });
    const objects = [on(0, 1, 'Hero'), on(1, 1, '', 'orc'), on(2, 1, '', 'orc', { hp: 20 }), wolf, on(1, 0, 'tree')];
    const { units } = await load({ 'w.yaml': battle('a.tmj'), 'a.tmj': field(...objects) });
    expect(Object.keys(units).sort()).toEqual(['hero', 'orc', 'orc-2', 'wolf']);
    expect(units).toMatchObject({
      hero: { at: [0, 1] },
      orc: { at: [1, 1], hp: 5 },
      'orc-2': { at: [2, 1], hp: 20, attack: 2 },
      wolf: { at: [0, 0], team: 'red', hp: 4, range: [1, 2] },
    });
  });

  it('take a unit with no cell as a pattern for those with other names', async () => {
    const files = {
      'w.yaml': battle('a.tmj', '  bat: { team: red, hp: 2, move: 6, attack: 1 }'),
      'a.tmj': field(on(0, 1, 'flit', 'bat')),
    };
    const { units } = await load(files);
    expect([Object.keys(units).sort(), units.flit.move]).toEqual([['flit', 'hero', 'orc'], 6]);
  });

  it('make no copy from a door or a sign that is named for something', async () => {
    const objects = [on(0, 1, 'orc', 'sign'), on(1, 1, 'orc', 'unit'), on(2, 1, 'hero', 'door')];
    const { units } = await load({ 'w.yaml': battle('a.tmj'), 'a.tmj': field(...objects) });
    expect(Object.values(units).map(({ at }) => at)).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  it('give a unit its route', async () => {
    const route = {
      ...on(0, 1, 'orc', 'route'),
      polyline: [
        { x: 0, y: 0 },
        { x: 32, y: 0 },
      ],
    };
    expect((await load({ 'w.yaml': battle('a.tmj'), 'a.tmj': field(route) })).units.orc.route).toEqual([
      [0, 1],
      [2, 1],
    ]);
  });

  it('yield to a setting', async () => {
    const { units } = await load(
      { 'w.yaml': battle('a.tmj'), 'a.tmj': field(on(1, 1, 'orc', '', { hp: 20 })) },
      { 'units.orc.hp': 7 },
    );
    expect(units.orc).toMatchObject({ at: [1, 1], hp: 7 });
  });

  it('are blamed, at their line, for what they get wrong', async () => {
    const error = await refusal(
      load({ 'w.yaml': battle('a.tmj'), 'a.tmj': field(on(1, 1, 'orc', '', { hp: 'many' })) }),
    );
    expect(error.message).toMatch(/^a.tmj:2\d {2}units.orc.hp must be a number/);
  });

  it('place shops and homes', async () => {
    const shops = ['left', 'center', 'right'].map((name, i) => on(2 + 4 * i, 1, name, 'shop', { facing: 'south' }));
    const town = tmj(
      [objectLayer([...shops, on(0, 11, '', 'home'), on(11, 11, '', 'Home'), on(5, 11, 'blab-1', 'home')])],
      { width: 12, height: 12 },
    );
    const world = await load({ 'w.yaml': 'extends: classic\nmap: town.tmj', 'town.tmj': town });
    expect([world.shops.right.at, world.homes, world.shoppers['blab-1'].home]).toEqual([
      [10, 1],
      [
        [0, 11],
        [11, 11],
      ],
      [5, 11],
    ]);
  });
});

describe('several maps', () => {
  const cost = (world, [x, y]) => createPathfinder(compileMap(world.map).grid).findPath({ x: 0, y: 0 }, { x, y })?.cost;

  it('are joined by the doors that the world lists, which open the walls that they are drawn in', async () => {
    const map = '{ files: [a.tmj, { name: inn, file: b.tmj }], doors: [{ from: "a/2,0", to: inn/exit, cost: 10 }] }';
    const world = await load({
      'w.yaml': battle(map),
      'a.tmj': field(),
      'b.tmj': field(on(0, 0, 'exit'), on(1, 1, 'orc')),
    });
    expect(cost(world, world.units.orc.at)).toBe(2 + 10 + 2);
  });

  it('are joined by doors that name each other', async () => {
    const floor = (name, ...things) => level(name, [entities(things), intGrid('G', Array(6).fill(0))]);
    const project = ldtk([
      floor(
        'Hall',
        entity('Stairs', [32, 16], { to: { entityIid: 'top' } }),
        entity('Door', [0, 16], { to: 'elsewhere' }),
      ),
      floor('Attic', entity('Stairs', [0, 0], {}, { iid: 'top' }), entity('Orc', [16, 0])),
    ]);
    const map = '{ files: [{ file: a.ldtk, level: Hall }, { file: a.ldtk, level: Attic }] }';
    const world = await load({ 'w.yaml': battle(map), 'a.ldtk': project });
    expect(cost(world, world.units.orc.at)).toBe(3 + 1 + 1);
  });

  it('refuse a door that leads nowhere', async () => {
    const map = '{ files: [a.tmj], doors: [{ from: "a/9,9", to: a/exot }] }';
    const { problems } = await refusal(load({ 'w.yaml': battle(map), 'a.tmj': field(on(0, 0, 'exit')) }));
    expect(problems.map(({ message }) => message)).toEqual([
      'is outside a, which is 3 × 2.',
      'names "exot", which is no object there. Did you mean "exit"?',
    ]);
  });
});
