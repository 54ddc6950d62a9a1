import { describe, expect, it } from 'vitest';
import { mapFrom, picture, refusal } from '../maps.fixture.js';

const read = async (name, text, options?) => picture(await mapFrom({ [name]: text }, options));
const complaint = async (name, text, options?) => (await refusal(mapFrom({ [name]: text }, options))).message;

describe('a Moving AI map', () => {
  const header = 'type octile\nheight 2\nwidth 4\nmap\n';

  it('has eight moves, and only ground and swamp can be walked on', async () => {
    const map = await mapFrom({ 'a.map': `${header}.GSW\n@OT.\n` });
    expect([picture(map), map.grid.moves, map.grid.isOpaque(3, 0)]).toEqual([['...#', '###.'], 'eight', false]);
  });

  it('must have the size that it states', async () => {
    expect(await complaint('a.map', `${header}....\n`)).toBe('a.map:5  There are 1 rows, but the height is 2.');
    expect(await complaint('a.map', `${header}....\n..`)).toBe('a.map:6  This row has 2 cells, but the width is 4.');
  });
});

describe('a text map', () => {
  it.each([
    ['plainly', '.#f\n#..\n'],
    ['with spaces between cells', '. # f\n# . .'],
    ['indented, among blank lines and with spaces at the ends', '\n  .#f \n\n  #..\t\n\n'],
    ['with spaces for ground, trimmed from the ends', ' #f\n#'],
  ])('may be written %s', async (_, text) => {
    expect(await read('a.txt', text, { legend: { f: { cost: 2 } } })).toEqual(['.#2', '#..']);
  });

  it('may be drawn in emoji, and may give "." and "#" other meanings', async () => {
    const legend = { '🌲': { cost: 3 }, '.': { cost: 2 }, '#': { cost: 4 } };
    expect(await read('a.txt', '🌲.#', { legend })).toEqual(['324']);
  });

  it('names the line of a ragged row or an unknown character', async () => {
    expect(await complaint('a.txt', '...\n\n..')).toBe(
      'a.txt:3  This row has 2 cells, but the first, on line 1, has 3.',
    );
    expect(await complaint('a.txt', '..\n.x')).toMatch(/^a.txt:2 {2}Nothing says what "x" is/);
  });

  it('takes the characters that nothing names as open once the walls are named, or as `other` says', async () => {
    expect(await read('a.txt', 'xX#', { walls: 'X' })).toEqual(['.##']);
    expect(await read('a.txt', 'xX.', { legend: { other: { cost: 5 } } })).toEqual(['55.']);
  });
});

describe('a CSV map', () => {
  it.each([
    ['commas', '0,1,0\n1,0,0\n'],
    ['semicolons', '0;1;0\n1;0;0\n'],
    ['tabs', '0\t1\t0\n1\t0\t0\n'],
    ['spaces', '0  1 0\n1  0 0\n'],
    ['quotes and padding', '"0", "1" ,"0"\n 1.0,+0,00\n'],
    ['a stated separator and decimal commas', 'sep=;\n0,0;1,0;0,0\n1,0;0,0;0,0\n'],
    ['commas at the ends of lines', '0,1,0,\n1,0,0\n'],
    ['empty rows and columns around it', ',,,,\n,0,1,0,\n\n,1,0,0,\n,,,,\n'],
    ['a title and a code fence', 'Level one,,\n```\n0,1,0\n1,0,0\n```\n'],
    ['full-width digits', '０,１,0\n1,0,0\n'],
    ['only its walls filled in', ',#,\n#,,\n'],
  ])('may have %s', async (_, text) => {
    expect(await read('a.csv', text)).toEqual(['.#.', '#..']);
  });

  it('is known by its numbers under another extension', async () => {
    expect(await read('a.txt', '0,1\n1,0')).toEqual(['.#', '#.']);
  });

  it('reads its numbers as costs when told to, with 0 or infinity for a wall', async () => {
    expect(await read('a.csv', '1;2,5\n0;inf', { costs: true })).toEqual(['.2.5', '##']);
  });

  it('does not guess what other numbers mean, or a blank among them', async () => {
    expect(await complaint('a.csv', '0,1\n2,0')).toMatch(/^a.csv:2 {2}Nothing says what "2" is/);
    expect(await complaint('a.csv', '0,1,0\n1,,0')).toMatch(/^a.csv:2 {2}A cell on this line is blank/);
  });

  it("reads Tiled's export, in which -1 is empty and 0 is a tile", async () => {
    const map = await mapFrom({ 'a.csv': '-1,0,1' }, { walls: '0' });
    expect([picture(map), [...map.layers[0].tiles]]).toEqual([['.#.'], [0, 1, 2]]);
  });

  it('may hold words, even those that JavaScript reserves', async () => {
    const legend = JSON.parse('{ "__proto__": { "cost": 2 }, "constructor": { "wall": true }, "Grass": {} }');
    expect(await read('a.csv', '__proto__,constructor,grass', { legend })).toEqual(['2#.']);
  });
});

describe('blank rows and cells', () => {
  it.each([
    ['a.csv', ',,,\n,1,,1\n,,,\n', '..../.#.#/....'],
    ['a.csv', 'Level one;;\n1;;1\n;;\n', '#.#/...'],
    ['a.csv', ',,\n,,\n', '.../...'],
    ['a.csv', '1\t\t\t\n\t\t1\t\n\t\t\t\n1\t\t\t\n', '#.../..#./..../#...'],
    ['a.tsv', '\t\t1\n1\t\t\n', '..#/#..'],
    ['a.txt', '###\n   \n###\n', '###/.../###'],
    ['a.txt', '   \n# #\n   \n', '.../#.#/...'],
  ])('are open ground in %s: %j', async (name, text, rows) => {
    const map = await mapFrom({ [name]: text });
    expect([picture(map).join('/'), map.notes]).toEqual([rows, []]);
  });

  it.each([
    ['a.csv', '0,1\n,\n1,0\n', 'line 2'],
    ['a.csv', '1,,1\n\n1,,1\n', 'Line 2'],
    ['a.csv', 'Level one;;\n;;\n1;;1\n', 'line 2'],
    ['a.txt', '#  #\n\n#  #\n', 'Line 2'],
    ['a.txt', '# #\n# #\n', 'spaces'],
  ])('get a note where they are skipped, in %s: %j', async (name, text, words) => {
    expect((await mapFrom({ [name]: text })).notes).toEqual([expect.stringContaining(words)]);
  });
});
