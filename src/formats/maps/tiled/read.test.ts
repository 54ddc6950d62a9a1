import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPathfinder } from '../../../nav/index.js';
import { projectionOf } from '../geometry/projection.js';
import {
  bytesOf,
  csvLayer,
  mapFrom,
  objectLayer,
  PACKERS,
  picture,
  properties,
  refusal,
  tileLayer,
  tmj,
  tmx,
} from '../maps.fixture.js';

const FLIPPED = [1, 0x80000002, 0x40000003, 0x20000004, 0x10000005, 0];
const tilesOf = async (files) => (await mapFrom(files)).layers.map(({ tiles }) => [...tiles]);
const objectsOf = async (objects, more = {}, files = {}) =>
  (await mapFrom({ 'a.tmj': tmj([objectLayer(objects)], { width: 8, height: 8, ...more }), ...files })).objects;
const STAGGERS = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
);

describe("Tiled's layers", () => {
  it.each(Object.keys(PACKERS))('read from base64 with compression "%s", without flip bits', async (compression) => {
    const data = PACKERS[compression](bytesOf(FLIPPED)).toString('base64');
    const xml = tmx(`<layer><data encoding="base64" compression="${compression}">\n  ${data}\n</data></layer>`);
    expect(await tilesOf({ 'a.tmx': xml })).toEqual([[1, 2, 3, 4, 5, 0]]);
    const json = tmj([tileLayer('a', data, { encoding: 'base64', compression })]);
    expect(await tilesOf({ 'a.json': json })).toEqual([[1, 2, 3, 4, 5, 0]]);
  });

  it('read from a frame that the reference zstd encoder wrote', async () => {
    const data =
      'KLUv/QRYfQIA8AAAAAADAAAABgAAAAcAAAAIBAAFBgcAAAACBAIFBhUAnU3MA2Dw1QMsuMIDLJiDOyDCZQ6E2BFAgCsQmCrfSmYv+V2VCeCwM1/cwJ+VJdFheZM=';
    const json = tmj([tileLayer('a', data, { encoding: 'base64', compression: 'zstd' })], { width: 20, height: 20 });
    expect(await tilesOf({ 'a.tmj': json })).toEqual([Array.from({ length: 400 }, (_, i) => ((i * i * 31) >> 3) % 9)]);
  });

  it('read from CSV, XML elements and JSON arrays', async () => {
    const elements = FLIPPED.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('');
    const xml = tmx(`${csvLayer('a', FLIPPED)}<layer><data>${elements}</data></layer>`);
    expect(await tilesOf({ 'a.tmx': xml })).toEqual(Array(2).fill([1, 2, 3, 4, 5, 0]));
    expect(await tilesOf({ 'a.tmj': tmj([tileLayer('a', FLIPPED)]) })).toEqual([[1, 2, 3, 4, 5, 0]]);
  });

  it('are found inside groups, in order, with their names unescaped', async () => {
    const inside = `${csvLayer('a', FLIPPED)}<group name="g"><imagelayer/><group>${csvLayer('b &amp; &#233;', FLIPPED)}</group></group>`;
    const { layers } = await mapFrom({ 'a.tmx': tmx(inside + csvLayer('c ', FLIPPED)) });
    expect(layers.map(({ name }) => name)).toEqual(['a', 'b & é', 'c ']);
  });

  it('load from the chunks of an infinite map, also as plain arrays with no encoding', async () => {
    const chunks = [
      { x: -2, y: -1, width: 2, height: 1, data: [7, 8] },
      { x: 0, y: 0, width: 2, height: 1, data: [0, 9] },
    ];
    const layers = [{ type: 'tilelayer', name: 'a', chunks }, objectLayer([{ x: 24, y: 8 }])];
    const map = await mapFrom({ 'a.json': tmj(layers, { infinite: true, width: 1, height: 1 }) });
    expect(map).toMatchObject({ width: 4, height: 2, corner: { x: -2, y: -1 }, objects: [{ at: { x: 3, y: 1 } }] });
    expect([...map.layers[0].tiles]).toEqual([7, 8, 0, 0, 0, 0, 0, 9]);
    const xml = chunks
      .map(({ x, y, data }) => `<chunk x="${x}" y="${y}" width="2" height="1">${data}</chunk>`)
      .join('');
    const infinite = tmx(
      `<layer><data encoding="csv">${xml}</data></layer><layer><data encoding="csv"/></layer>`,
      'infinite="1"',
    );
    expect(await tilesOf({ 'a.tmx': infinite })).toEqual([[7, 8, 0, 0, 0, 0, 0, 9], Array(8).fill(0)]);
  });

  it('keep the same hexes shifted when an infinite map begins on an odd row', async () => {
    const layer = { type: 'tilelayer', chunks: [{ x: 0, y: -1, width: 1, height: 1, data: [1] }] };
    const map = await mapFrom({
      'a.tmj': tmj([layer], { infinite: true, orientation: 'hexagonal', staggerindex: 'odd' }),
    });
    expect([map.corner.y, map.grid.moves]).toEqual([-2, 'hex-odd-rows']);
  });
});

describe("Tiled's objects", () => {
  it('read gid 2147486046 as tile 2398, flipped horizontally', async () => {
    expect(await objectsOf([{ gid: 2147486046 }])).toMatchObject([{ tile: 2398, flipX: true, flipY: false }]);
  });

  it('read class and type alike', async () => {
    expect((await objectsOf([{ class: 'shop' }, { type: 'shop' }])).map((object) => object.class)).toEqual([
      'shop',
      'shop',
    ]);
    const { objects } = await mapFrom({
      'a.tmx': tmx('<objectgroup><object class="shop"/><object type="shop"/></objectgroup>'),
    });
    expect(objects.map((object) => object.class)).toEqual(['shop', 'shop']);
  });

  it('land in the cell that they are drawn in, though a tile object begins at its bottom left', async () => {
    const box = { x: 32, y: 48, width: 16, height: 16 };
    const drawn = [
      box,
      { ...box, gid: 1 },
      { ...box, gid: 1, height: 40 },
      { ...box, gid: 1, rotation: 90 },
      { x: 32, y: 48 },
    ];
    expect((await objectsOf(drawn)).map(({ at }) => [at.x, at.y])).toEqual([
      [2, 3],
      [2, 2],
      [2, 2],
      [2, 3],
      [2, 3],
    ]);
    const tilesets = [{ firstgid: 1, objectalignment: 'topright' }];
    expect((await objectsOf([{ ...box, gid: 1 }], { tilesets }))[0].at).toEqual({ x: 1, y: 3 });
  });

  it('count along the slanted axes of an isometric map, where a tile object stands on its bottom corner', async () => {
    const drawn = [
      { x: 40, y: 24 },
      { x: 48, y: 32, gid: 1, width: 32, height: 32 },
      { x: 32, y: 16, width: 16, height: 16 },
    ];
    const objects = await objectsOf(drawn, { orientation: 'isometric', tilewidth: 32 });
    expect(objects.map(({ at }) => at)).toEqual(Array(3).fill({ x: 2, y: 1 }));
  });

  it('find their hex', async () => {
    const hexes = { orientation: 'hexagonal', tilewidth: 28, tileheight: 32, hexsidelength: 16, staggeraxis: 'y' };
    const objects = await objectsOf(
      [
        { x: 14, y: 16 },
        { x: 28, y: 40 },
        { x: 43, y: 28 },
        { x: 70, y: 64 },
      ],
      hexes,
    );
    expect(objects.map(({ at }) => [at.x, at.y])).toEqual([
      [0, 0],
      [0, 1],
      [1, 0],
      [2, 2],
    ]);
  });

  it('move with the offsets of their layer and its groups', async () => {
    const group = { type: 'group', offsetx: 16, layers: [objectLayer([{ x: 1, y: 1 }], { offsetx: 16, offsety: 16 })] };
    expect((await mapFrom({ 'a.tmj': tmj([group]) })).objects[0].at).toEqual({ x: 2, y: 1 });
  });

  it("inherit from their template and its tile, whose id counts from the template's own tileset", async () => {
    const files = {
      'kit/orc.tx': `<template><tileset firstgid="1" source="folk.tsx"/><object name="orc" gid="3" width="16" height="16">
        <properties><property name="hp" type="int" value="5"/><property name="move" type="int" value="4"/></properties>
        </object></template>`,
      'kit/folk.tsx': `<tileset><tile id="2" type="unit"><properties><property name="leader" type="bool" value="true"/>
        <property name="note">two\nlines</property><property name="bag" type="class"><properties>
        <property name="gold" type="float" value="1.5"/></properties></property></properties></tile></tileset>`,
    };
    const instance = { template: 'kit/orc.tx', x: 16, y: 16, properties: properties({ hp: 9 }) };
    const [orc] = await objectsOf([instance], { tilesets: [{ firstgid: 11, source: 'kit\\folk.tsx' }] }, files);
    expect(orc).toMatchObject({ name: 'orc', class: 'unit', tile: 13, at: { x: 1, y: 0 } });
    expect(orc.properties).toEqual({ hp: 9, move: 4, leader: true, note: 'two\nlines', bag: { gold: 1.5 } });
  });

  it('cover the cells of their shape', async () => {
    const shapes = `<object x="0" y="0" width="32" height="16"/><object x="64" y="0" width="48" height="2"/>
      <object x="0" y="32"><polygon points="0,0 50,0 0,50"/></object><object x="72" y="40"><polyline points="0,0 0,32 32,32"/></object>`;
    const map = await mapFrom({
      'a.tmx': tmx(`<objectgroup name="Collision">${shapes}</objectgroup>`, 'width="7" height="5"'),
    });
    expect(picture(map)).toEqual(['##..###', '.......', '###.#..', '##..#..', '#...###']);
    const [ellipse] = await objectsOf([{ ellipse: true, width: 64, height: 64 }]);
    expect(ellipse.cells()).toHaveLength(12);
  });
});

describe("Tiled's layouts", () => {
  it("put each tile's center in that tile", () => {
    const staggers = ['odd-rows', 'even-rows', 'odd-columns', 'even-columns'];
    const layouts = ['square', 'isometric', ...staggers.flatMap((each) => [`hex-${each}`, `staggered-${each}`])];
    const place = fc.integer({ min: -9, max: 9 });
    fc.assert(
      fc.property(fc.constantFrom(...layouts), place, place, (layout, x, y) => {
        const projection = projectionOf({
          layout,
          tileWidth: 60,
          tileHeight: 34,
          hexSide: layout.startsWith('hex') ? 14 : 0,
        });
        const tile = projection.tileAt(projection.centerOf({ x, y }));
        expect([tile.x + 0, tile.y + 0]).toEqual([x, y]);
      }),
    );
  });

  it.each(STAGGERS)('join the tiles of a staggered map that share an edge: %o', async (stagger) => {
    const map = await mapFrom({ 'a.tmj': tmj([], { orientation: 'staggered', width: 4, height: 5, ...stagger }) });
    const { centerOf } = projectionOf(map);
    const tiles = Array.from({ length: 20 }, (_, i) => ({ x: i % 4, y: i >> 2 }));
    for (const tile of tiles) {
      const touches = (other) =>
        ['x', 'y'].every((axis) => Math.abs(centerOf(other)[axis] - centerOf(tile)[axis]) === 8);
      const neighbors = map.grid.neighbors(map.cellOf(tile)).map(map.tileOf);
      expect(new Set(neighbors)).toEqual(new Set(tiles.filter(touches)));
    }
    expect(createPathfinder(map.grid).reach(map.cellOf(tiles[0]), 99).cells).toHaveLength(20);
  });
});

describe('the files that a Tiled map names', () => {
  it('must be there, unlike its images', async () => {
    const files = { 'maps/a.tmx': tmx('<tileset firstgid="1" source="../art/b.tsx"/>') };
    const error = await refusal(mapFrom(files));
    expect([error.code, error.message]).toEqual(['unreadable-file', 'maps/a.tmx:3  The tileset art/b.tsx is missing.']);
    expect((await mapFrom({ ...files, 'art/b.tsx': '<tileset><image source="gone.png"/></tileset>' })).width).toBe(3);
  });

  it('may hold properties as Tiled wrote them before 1.2', async () => {
    const tilesets = [{ firstgid: 1, tileproperties: { 1: { cost: '4' } }, tiles: { 0: { type: 'wall' } } }];
    expect(picture(await mapFrom({ 'a.json': tmj([tileLayer('a', [1, 2, 3, 0, 0, 0])], { tilesets }) }))).toEqual([
      '#4.',
      '...',
    ]);
  });
});
