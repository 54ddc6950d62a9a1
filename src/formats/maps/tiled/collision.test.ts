import { describe, expect, it } from 'vitest';
import { gridToData } from '../../../nav/index.js';
import { resolveFiles } from '../../files.fixture.js';
import { csvLayer, mapFrom, picture, refusal, tmx } from '../maps.fixture.js';

const SIZE = 'width="4" height="3"';
const open = (inside, attributes = SIZE, options = {}) => mapFrom({ 'a.tmx': tmx(inside, attributes) }, options);
const collisions = (objects) => `<objectgroup name="Collisions">${objects}</objectgroup>`;
const line = (x, y, points) => collisions(`<object x="${x}" y="${y}"><polyline points="${points}"/></object>`);
const fences = ({ grid }) =>
  gridToData(grid)
    .fences.map(({ x, y, side }) => `${x},${y} ${side}`)
    .sort();
const tileset = (shapes, side = 32, inside = '', attributes = '') =>
  `<tileset firstgid="1" tilewidth="${side}" tileheight="${side}" ${attributes}>${inside}<tile id="0"><objectgroup>${shapes}</objectgroup></tile></tileset>`;
const rectangle = (x, y, width, height) => `<object x="${x}" y="${y}" width="${width}" height="${height}"/>`;
const placed = (gid = 1) => csvLayer('Props', `2,2,2,2,2,2,2,2,2,${gid},2,2`);
const OPEN = ['....', '....', '....'];

describe('a collision line', () => {
  it.each([
    ['a polyline', line(32, 0, '0,0 0,32')],
    ['a line drawn upward, a pixel off', line(33, 31, '0,0 -2,-30')],
    ['a rectangle with no width', collisions(rectangle(32, 0, 0, 32))],
    ['a sliver across the edge', collisions(rectangle(31, 0, 2, 32))],
    ['a turned line', collisions('<object x="32" y="0" rotation="90"><polyline points="0,0 32,0"/></object>')],
    [
      "a tile's shape",
      tileset('<object x="16"><polyline points="0,0 0,16"/></object>', 16) + csvLayer('g', '0,1,0,0,0,1,0,0,0,0,0,0'),
    ],
  ])('along the edges of cells is a fence, as %s', async (_, inside) => {
    const map = await open(inside);
    expect([picture(map), fences(map)]).toEqual([OPEN, ['1,0 east', '1,1 east']]);
  });

  it('turns corners, and is nothing on the border of the map', async () => {
    const map = await open(line(0, 0, '0,0 16,0 16,16 0,16 0,0'));
    expect([picture(map), fences(map)]).toEqual([OPEN, ['0,0 east', '0,0 south']]);
  });

  it('blocks the cells that it passes through, but not the one that it ends at', async () => {
    expect(picture(await open(line(16, 24, '0,0 32,0')))).toEqual(['....', '.##.', '....']);
  });

  it('is a fence between diamonds, and between hexes', async () => {
    expect(fences(await open(line(16, 0, '0,0 0,16'), `${SIZE} orientation="isometric"`))).toEqual(['0,0 east']);
    const { grid } = await open(line(16, 4, '0,0 0,8 -8,12'), `${SIZE} orientation="hexagonal" hexsidelength="8"`);
    expect(grid.neighbors({ x: 0, y: 0 })).toEqual([]);
    expect(grid.stepCost({ x: 1, y: 0 }, { x: 0, y: 1 })).toBe(1);
  });

  it("joins a world's own fences", async () => {
    const files = {
      'w.yaml': 'extends: chase\nmap: { file: a.tmx, fences: [{ at: [5, 5], side: north }] }',
      'a.tmx': tmx(line(32, 0, '0,0 0,16'), 'width="20" height="20"'),
    };
    expect((await resolveFiles(files)).map.fences).toEqual([
      { at: [5, 5], side: 'north' },
      { at: [1, 0], side: 'east' },
    ]);
  });
});

describe("a tile's collision shape", () => {
  const topLeft = tileset(rectangle(0, 0, 16, 16));

  it.each([
    ['covers all its cells', tileset(rectangle(0, 0, 32, 32)) + placed(), ['....', '.##.', '.##.']],
    ['covers only its own cells', topLeft + placed(), ['....', '.#..', '....']],
    ['is flipped across', topLeft + placed(0x80000001), ['....', '..#.', '....']],
    ['is flipped down', topLeft + placed(0x40000001), ['....', '....', '.#..']],
    ['is turned a quarter', tileset(rectangle(16, 0, 16, 16)) + placed(0xa0000001), ['....', '....', '..#.']],
    [
      'moves with its tileset',
      tileset(rectangle(0, 0, 16, 16), 16, '<tileoffset x="32" y="-16"/>') + placed(),
      ['....', '...#', '....'],
    ],
    [
      'shrinks with its picture',
      tileset(rectangle(0, 0, 32, 32), 32, '', 'tilerendersize="grid"') + placed(),
      ['....', '....', '.#..'],
    ],
    [
      'is sized by its own image',
      tileset(rectangle(0, 0, 16, 16), 64).replace('<objectgroup>', '<image width="16" height="48"/><objectgroup>') +
        placed(),
      ['.#..', '....', '....'],
    ],
    [
      'blocks a tile of the usual size, however small',
      tileset(rectangle(0, 0, 2, 2), 16) + placed(),
      ['....', '....', '.#..'],
    ],
    ['is not a mere point', tileset('<object x="4" y="4"><point/></object>', 16) + placed(), OPEN],
    [
      'is what a tile object on a layer of walls blocks',
      topLeft + collisions('<object gid="1" x="16" y="48"/>'),
      ['....', '.#..', '....'],
    ],
  ])('%s', async (_, inside, rows) => {
    expect(picture(await open(inside))).toEqual(rows);
  });

  it('may reach only so far', async () => {
    expect((await refusal(open(tileset(rectangle(0, 0, 1e9, 1e9)) + placed()))).code).toBe('over-limit');
  });
});

describe("Tiled's own rules", () => {
  const wall = csvLayer('Walls', '1,0,0,0,0,0,0,0,0,0,0,0');

  it('move tiles by the offsets of their layer and groups, and note one that is not whole cells', async () => {
    const moved = await open(`<group offsetx="32">${wall.replace('<layer', '<layer offsety="16"')}</group>`);
    expect([picture(moved), moved.notes, moved.layers[0].tiles[0]]).toEqual([['....', '..#.', '....'], [], 1]);
    const nudged = await open(`<group offsetx="-8" offsety="8">${wall}</group>`);
    expect([picture(nudged)[0], nudged.notes]).toEqual(['#...', [expect.stringContaining('offset by -8, 8')]]);
  });

  it("move a tile object by its tileset's offset, scaled as its picture is", async () => {
    const objects =
      '<objectgroup><object gid="1" y="16"/><object gid="1" y="16" width="32" height="16"/></objectgroup>';
    expect((await open(tileset('', 16, '<tileoffset x="16" y="0"/>') + objects)).objects.map(({ at }) => at.x)).toEqual(
      [1, 2],
    );
  });

  it.each([
    [128, 64, ['.######.', '########', '########', '.######.']],
    [64, 128, ['.##.....', '####....', '####....', '####....']],
  ])('round the ends of a capsule of %d × %d', async (width, height, rows) => {
    expect(
      picture(
        await open(
          collisions(`<object width="${width}" height="${height}"><capsule/></object>`),
          'width="8" height="4"',
        ),
      ),
    ).toEqual(rows);
  });

  it('keep CDATA as it is, beside text whose entities are read', async () => {
    const object = '<object><properties><property name="c">&lt;<![CDATA[&amp;<b>]]></property></properties></object>';
    const map = await open(
      `<objectgroup>${object}</objectgroup>${csvLayer('Walls', '<![CDATA[1,0,0,0,0,0,0,0,0,0,0,0]]>')}`,
    );
    expect([map.objects[0].properties.c, picture(map)[0]]).toEqual(['<&amp;<b>', '#...']);
  });

  it.each([
    [
      'terrain types',
      '<terraintypes><terrain name="Sand"/><terrain name="Water"/></terraintypes><tile id="0" terrain="1,,1,0"/>',
    ],
    [
      'early Wang sets',
      '<wangsets><wangset><wangedgecolor name="Road"/><wangcornercolor name="Sand"/><wangcornercolor name="Water"/><wangtile tileid="0" wangid="0x20202011"/></wangset></wangsets>',
    ],
  ])('name tiles by older %s', async (_, inside) => {
    expect(
      picture(
        await open(`<tileset firstgid="1">${inside}</tileset>${placed()}`, SIZE, { legend: { Water: { cost: 4 } } }),
      )[2],
    ).toBe('.4..');
  });
});
