import { describe, expect, it } from 'vitest';
import { resolveFiles } from '../../files.fixture.js';
import {
  intGrid,
  ldtk,
  level,
  mapFrom,
  objectLayer,
  picture,
  properties,
  refusal,
  tileLayer,
  tmj,
} from '../maps.fixture.js';

const row = (layers, tiles = [], more = {}) =>
  tmj(layers, { width: 3, height: 1, tilesets: [{ firstgid: 1, tiles }], ...more });
const open = (layers, tiles?, options?, more?) => mapFrom({ 'a.tmj': row(layers, tiles, more) }, options);
const notes = async (layers, tiles?, options?, more?) => (await open(layers, tiles, options, more)).notes;
const having = (id, values) => ({ id, properties: properties(values) });
const box = (more = {}) => ({ x: 0, y: 0, width: 16, height: 16, ...more });
const walls = tileLayer('Walls', [0, 0, 1]);

describe("a map's notes", () => {
  it('are empty when one thing plainly says where the walls are', async () => {
    expect(await notes([tileLayer('Ground', [1, 2, 3]), walls, tileLayer('Wallpaper', [1, 0, 0])])).toEqual([]);
  });

  it('name each source when there are several, until `walls` picks', async () => {
    const layers = [tileLayer('Obstacles', [0, 1, 0]), objectLayer([box()], { name: 'Collisions' })];
    expect(await notes(layers)).toEqual([expect.stringMatching(/"Obstacles", the layer "Collisions".*`walls`/)]);
    const settled = await open(layers, [], { walls: 'Collisions' });
    expect([picture(settled), settled.notes]).toEqual([['#..'], []]);
  });

  it('give collision shapes a name that `walls` accepts', async () => {
    const [layers, tiles] = [[tileLayer('Ground', [2, 0, 0]), walls], [{ id: 1, objectgroup: { objects: [box()] } }]];
    expect((await notes(layers, tiles)).join()).toContain('"collision shapes"');
    expect(picture(await open(layers, tiles, { walls: 'collision shapes' }))).toEqual(['#..']);
  });

  it('say that nothing made a wall, until the options say so too', async () => {
    expect(await notes([tileLayer('Trees', [1, 0, 0])])).toEqual([expect.stringMatching(/^Nothing.*"Trees"/)]);
    expect(await notes([tileLayer('Trees', [1, 0, 0])], [], { walls: [] })).toEqual([]);
  });

  it.each([
    ['ObjectsOnCollide', [objectLayer([box()], { name: 'ObjectsOnCollide' })], []],
    ['wall_top', [tileLayer('wall_top', [1, 0, 0])], []],
    ['StoneWall', [tileLayer('g', [2, 0, 0])], [{ id: 1, type: 'StoneWall' }]],
    ['blocksMovement', [tileLayer('g', [2, 0, 0])], [having(1, { blocksMovement: true })]],
    ['hasCollision', [tileLayer('g', [2, 0, 0], { properties: properties({ hasCollision: true }) })], []],
    ['fence', [objectLayer([box({ name: 'fence' })])], []],
    ['things', [objectLayer([box({ gid: 2, y: 16 })])], [{ id: 1, objectgroup: { objects: [box()] } }]],
  ])('name %s, which `walls` then makes a wall', async (name, layers, tiles) => {
    const guessed = await open([...layers, walls], tiles);
    expect([picture(guessed), guessed.notes]).toEqual([['..#'], [expect.stringContaining(`"${name}"`)]]);
    const settled = await open([...layers, walls], tiles, { walls: ['Walls', name] });
    expect([picture(settled), settled.notes]).toEqual([['#.#'], []]);
  });

  it.each([
    { enter: 'playSound' },
    { leave: 3 },
    { cost: '5 gold' },
    { cost: 0 },
    { opaque: 0.5 },
    { walkable: 'by boat' },
    { collision: 'water' },
    { ge_cost_left: 4 },
  ])("pass over the game's own %o, and keep the tile's other properties", async (own) => {
    const map = await open([tileLayer('g', [2, 1, 1]), walls], [having(1, { ...own, 'costs.horse': 3 })]);
    expect([picture(map), map.grid.costAt(0, 0, 'horse')]).toEqual([['..#'], 3]);
    expect(map.notes).toEqual([expect.stringContaining(`"${Object.keys(own)[0]}"`)]);
  });

  it("name a property of the map's own", async () => {
    expect(await notes([walls], [], {}, { properties: properties({ collisionLayer: 'g' }) })).toEqual([
      expect.stringContaining('"collisionLayer"'),
    ]);
  });

  it('list the values of a collision layer, until the legend speaks of one', async () => {
    const values = ['dirt', 'ladder'].map((identifier, i) => ({ value: i + 1, identifier }));
    const files = { 'a.ldtk': ldtk([level('One', [intGrid('Collisions', [1, 2, 0, 0, 0, 0])])], values) };
    expect((await mapFrom(files)).notes).toEqual([expect.stringMatching(/"ladder".*`legend`/)]);
    const settled = await mapFrom(files, { legend: { ladder: { cost: 1 } } });
    expect([picture(settled)[0], settled.notes]).toEqual(['#..', []]);
  });

  it('stop at 50', async () => {
    const found = await notes([
      walls,
      objectLayer(Array.from({ length: 60 }, (_, i) => box({ name: `wall ${i} top` }))),
    ]);
    expect([found.length, found.at(-1)]).toEqual([51, 'There are 10 more notes.']);
  });

  it('reach the host that loads a world', async () => {
    const heard = [];
    const files = { 'w.yaml': 'extends: chase\nmap: a.tmj', 'a.tmj': tmj([], { width: 20, height: 20 }) };
    await resolveFiles(files, { onNote: (note) => heard.push(note) });
    expect(heard).toEqual([expect.stringMatching(/^a.tmj: Nothing in this map/)]);
  });
});

describe("grid-engine's properties", () => {
  const tiles = [
    having(1, { ge_collide: true }),
    having(2, { ge_collide_left: true }),
    having(3, { ge_collide_right: true }),
    having(4, { ge_cost: 4 }),
    having(5, { ge_cost: 2 }),
  ];
  const steps = ({ grid }) =>
    [
      [0, 1],
      [1, 0],
      [2, 1],
      [1, 2],
    ].map(([a, b]) => grid.stepCost({ x: a, y: 0 }, { x: b, y: 0 }));

  it('make walls, and take the highest cost of any layer without opening a wall', async () => {
    const map = await open([tileLayer('a', [2, 5, 6]), tileLayer('b', [5, 6, 5])], tiles);
    expect([picture(map), map.notes]).toEqual([['#44'], []]);
  });

  it('close a side to those who enter, and add up over layers', async () => {
    expect(steps(await open([tileLayer('a', [1, 3, 1])], tiles))).toEqual([Infinity, 1, 1, 1]);
    expect(steps(await open([tileLayer('a', [1, 3, 1]), tileLayer('b', [0, 4, 0])], tiles))).toEqual([
      Infinity,
      1,
      Infinity,
      1,
    ]);
  });

  it('name directions on the screen of an isometric map', async () => {
    const map = await open(
      [tileLayer('a', [1, 2, 1])],
      [having(1, { 'ge_collide_up-left': true })],
      {},
      { orientation: 'isometric' },
    );
    expect(steps(map)).toEqual([Infinity, 1, 1, 1]);
  });

  it('earn notes for floors, and for cells with no tile', async () => {
    const floor = (name) => tileLayer(name, [2, 1, 0], { properties: properties({ ge_charLayer: name }) });
    expect(await notes([floor('ground'), floor('bridge')], tiles)).toEqual([
      expect.stringContaining('`layers`'),
      expect.stringContaining('"empty"'),
    ]);
  });
});

describe("a host's terrain function", () => {
  it('sees the tiles and objects of each cell, and has the last word where it answers', async () => {
    const terrain = ({ tiles, objects }) =>
      objects[0]?.name === 'gate' ? { cost: 5 } : tiles[0]?.properties.flags & 4 ? { wall: true } : undefined;
    const layers = [
      tileLayer('g', [2, 1, 1]),
      tileLayer('Walls', [0, 1, 1]),
      objectLayer([box({ x: 16, name: 'gate' })]),
    ];
    expect(picture(await open(layers, [having(1, { flags: 6 })], { terrain }))).toEqual(['#5#']);
  });

  it('may know values of a text map that nothing else does, in a world too', async () => {
    const terrain = ({ tiles: [{ name }] }) => (/\d/.test(name) ? { cost: Number(name), cover: 1 } : undefined);
    const files = { 'w.yaml': 'extends: chase\nmap: a.txt', 'a.txt': `${'.'.repeat(19)}7\n`.repeat(20) };
    expect(Object.values((await resolveFiles(files, { terrain })).map.legend)).toContainEqual({ cost: 7, cover: 1 });
  });

  it.each([() => ({ cots: 2 }), () => true, async () => ({}), 'walls'])('is refused if it is %s', async (terrain) => {
    expect((await refusal(open([walls], [], { terrain }))).code).toBe('bad-argument');
  });
});
