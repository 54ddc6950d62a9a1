import { describe, expect, it } from 'vitest';
import { mapFrom, objectLayer, picture, properties, refusal, tileLayer, tmj } from '../maps.fixture.js';

const tiles = [
  { id: 1, properties: properties({ collides: true }) },
  { id: 2, type: 'Forest', properties: properties({ Cost: '2', 'costs.horse': 'wall' }) },
  { id: 3, objectgroup: { objects: [{}] } },
  { id: 4, properties: properties({ walkable: true }) },
  { id: 5, properties: properties({ collides: false, deep: true }) },
  { id: 6, properties: properties({ cost: -1 }) },
];
const wangsets = [
  { colors: [{ name: 'Sand' }, { name: 'Lake' }], wangtiles: [{ tileid: 7, wangid: [0, 2, 0, 2, 0, 1, 0, 2] }] },
];
const [PLAIN, ROCK, FOREST, SHAPED, BRIDGE, DEEP, BROKEN, LAKE] = [1, 2, 3, 4, 5, 6, 7, 8];

const open = (layers, options?) =>
  mapFrom({ 'a.tmj': tmj(layers, { width: 4, height: 1, tilesets: [{ firstgid: 1, tiles, wangsets }] }) }, options);
const row = async (layers, options?) => picture(await open(layers, options))[0];

describe('the terrain of a map', () => {
  it('comes from the properties and collision shapes of its tiles', async () => {
    const map = await open([tileLayer('ground', [PLAIN, ROCK, FOREST, SHAPED])]);
    expect(picture(map)).toEqual(['.#2#']);
    expect(map.terrainAt({ x: 2, y: 0 })).toMatchObject({ name: 'Forest', cost: 2 });
    expect(map.grid.costAt(2, 0, 'horse')).toBe(Infinity);
  });

  it.each(['Walls', 'collision', 'Collision Layer 2', 'obstacles', 'ｗａｌｌｓ', 'Walls.'])(
    'has walls on a layer called %s',
    async (name) => {
      expect(await row([tileLayer(name, [0, PLAIN, 0, 0]), tileLayer('wallpaper', [PLAIN, 0, 0, 0])])).toBe('.#..');
    },
  );

  it('has only the walls that are named, once any are: layers, groups, tiles or properties', async () => {
    const ground = tileLayer('ground', [ROCK, DEEP, LAKE, 0]);
    const layers = [ground, { type: 'group', name: 'Town', layers: [tileLayer('huts', [0, 0, 0, BRIDGE])] }];
    expect(await row(layers, { walls: 'town' })).toBe('...#');
    expect(await row(layers, { walls: ['deep', 'Lake'] })).toBe('.##.');
    expect(await row(layers, { walls: ['2'] })).toBe('#...');
    expect(await row(layers, { walls: [] })).toBe('....');
  });

  it('lets a bridge cross what lies beneath, but lets no decoration open a wall', async () => {
    const over = tileLayer('over', [BRIDGE, PLAIN, DEEP, BRIDGE]);
    expect(await row([tileLayer('ground', [ROCK, ROCK, ROCK, 0]), tileLayer('walls', [0, 0, 0, PLAIN]), over])).toBe(
      '.###',
    );
  });

  it('has a wall under any tile on a layer of walls, unless that tile is said to be open', async () => {
    const marks = [FOREST, BRIDGE, PLAIN, 0];
    expect(await row([tileLayer('walls', marks)])).toBe('#.#.');
    expect(await row([tileLayer('huts', marks)], { legend: { huts: { wall: true }, 1: { cost: 3 } } })).toBe('##3.');
  });

  it('follows the legend before all else, by tile, class, layer, or for empty and other cells', async () => {
    const layers = [tileLayer('ground', [ROCK, FOREST, PLAIN, 0]), tileLayer('mud', [0, 0, 0, PLAIN])];
    expect(await row(layers, { legend: { 2: { cost: 7 }, forest: { cost: 3 }, mud: { cost: 4 } } })).toBe('73.4');
    expect(await row(layers, { legend: { 'mud/1': { cost: 5 } } })).toBe('#2.5');
    expect(await row(layers, { layers: 'ground', legend: { empty: { wall: true }, other: { cost: 6 } } })).toBe('#26#');
  });

  it("comes from a layer's own properties, or from its numbers", async () => {
    expect(await row([tileLayer('a', [PLAIN, FOREST, 0, 0], { properties: properties({ cost: 5 }) })])).toBe('52..');
    expect(await row([tileLayer('a', [20, 0, 9, 1])], { costs: 'a' })).toBe('20.9.');
  });

  it("comes from objects that are ground, and not from a sword's price", async () => {
    const at = (x, type, values = {}) => ({ x: x * 16, width: 16, height: 16, type, properties: properties(values) });
    const objects = [at(0, 'sword', { cost: 50 }), at(1, 'terrain', { cost: 3 }), at(2, 'wall'), at(3, 'pond')];
    expect(await row([objectLayer(objects)], { legend: { pond: { cost: 4 } } })).toBe('.3#4');
  });

  it('refuses a misspelled name or option, and notes a cost that cannot be', async () => {
    const layers = [tileLayer('ground', [BROKEN, 0, 0, 0])];
    const complaint = async (options?) => (await refusal(open(layers, options))).message;
    expect(await complaint({ walls: 'gruond' })).toContain('Did you mean "ground"?');
    expect(await complaint({ legend: { forrest: {} } })).toContain('Did you mean "Forest"?');
    expect(await complaint({ wall: 'ground' })).toContain('Did you mean "walls"?');
    expect((await open(layers)).notes.join()).toContain('cost must be more than 0, not -1');
  });
});
