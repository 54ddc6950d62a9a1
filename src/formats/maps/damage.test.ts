import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DenizenError } from '../../core/errors.js';
import {
  bytesOf,
  csvLayer,
  entities,
  entity,
  intGrid,
  ldtk,
  level,
  mapFrom,
  objectLayer,
  PACKERS,
  picture,
  properties,
  refusal,
  tileLayer,
  tmj,
  tmx,
  zstdFrame,
} from './maps.fixture.js';

const IDS = [0, 1, 0, 1, 0, 0];
const packed = (compression, bytes = PACKERS[compression](bytesOf(IDS))) =>
  `<layer name="walls"><data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data></layer>`;
const OBJECTS = `<tileset firstgid="1"><tile id="5" type="a"><properties><property name="cost" value="2"/></properties></tile></tileset>
<objectgroup name="x"><object gid="6" x="3" y="9" rotation="30"/><object type="door" x="1"><polygon points="0,0 4,4 0,9"/></object></objectgroup>`;
const door = { type: 'door', name: 'a', x: 1, y: 1, polyline: [{ x: 0, y: 0 }], properties: properties({ to: 'a' }) };
const chunked = { type: 'tilelayer', name: 'walls', chunks: [{ x: 0, y: 0, width: 3, height: 2, data: IDS }] };

const SAMPLES = {
  'zlib.tmx': tmx(packed('zlib') + OBJECTS),
  'gzip.tmx': tmx(packed('gzip')),
  'zstd.tmx': tmx(packed('zstd')),
  'csv.tmx': tmx(`<group name="g">${csvLayer('walls', IDS)}</group>`),
  'a.tmj': tmj([tileLayer('walls', IDS), objectLayer([door])], {
    tilesets: [{ firstgid: 1, tiles: [{ id: 4, type: 'a' }] }],
  }),
  'infinite.json': tmj([chunked], { infinite: true, orientation: 'hexagonal', hexsidelength: 8 }),
  'a.ldtk': ldtk(
    [level('One', [entities([entity('A', [0, 0], { b: { cx: 1, cy: 1 } })]), intGrid('G', IDS)])],
    [{ value: 1, identifier: 'wall' }],
  ),
  'a.map': 'type octile\nheight 2\nwidth 3\nmap\n.@.\n@..\n',
  'a.csv': '0,1,0\n1,0,0\n',
  'a.txt': '.#.\n#..\n',
};
const NAMES = Object.keys(SAMPLES);

async function expectReadOrRefused(name, contents) {
  const error = await mapFrom({ [name]: contents }).then(
    () => undefined,
    (thrown) => thrown,
  );
  if (error && !(error instanceof DenizenError)) throw error;
  if (error) expect(error.problems[0].file).toBe(name);
}

describe('a map as people save it', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const savings = {
    'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'UTF-16': utf16,
    'big-endian UTF-16': (text) => utf16(text).swap16(),
    'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}\n`,
    'spaces at the ends of lines': (text) => text.replaceAll('\n', ' \n'),
  };

  it.each(Object.keys(savings))('reads the same with %s', async (way) => {
    for (const name of NAMES) {
      expect(picture(await mapFrom({ [name.toUpperCase()]: savings[way](SAMPLES[name]) })), name).toEqual([
        '.#.',
        '#..',
      ]);
    }
  });

  it('reads the same with comments, trailing commas, quoted numbers and another letter case in JSON', async () => {
    const text = `// mine\n{ "Width": "3", "height": 2, "Layers": [{ "name": "WALLS", "data": [0, "1", 0, 1, 0, 0,], },], }`;
    expect(picture(await mapFrom({ 'a.json': text }))).toEqual(['.#.', '#..']);
    expect(picture(await mapFrom({ 'a.json': text + ' '.repeat(2_100_000) }))).toEqual(['.#.', '#..']);
  });
});

describe('a damaged map', () => {
  it('is refused, with a line, wherever it is cut short', async () => {
    for (const name of NAMES.filter((each) => !/\.(csv|txt)$/.test(each))) {
      const text = SAMPLES[name].trimEnd();
      for (let length = 0; length < text.length; length += 3) {
        const error = await refusal(mapFrom({ [name]: text.slice(0, length) }));
        expect(error.problems?.[0], `${name}, ${length}`).toMatchObject({ file: name, line: expect.any(Number) });
      }
    }
  });

  it('is read or refused, whatever is typed into it', async () => {
    const scrap = fc.oneof(
      fc.string({ maxLength: 3 }),
      fc.constantFrom('-', '99999999', '"', '<', '&#x0;', '\n', '1e999', '/>'),
    );
    const edit = fc.tuple(fc.nat(), fc.nat(6), scrap);
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...NAMES), fc.array(edit, { minLength: 1, maxLength: 3 }), (name, edits) => {
        const apply = (text, [at, cut, put]) =>
          text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut);
        return expectReadOrRefused(name, edits.reduce(apply, SAMPLES[name]));
      }),
      { numRuns: 2000 },
    );
  });

  it('is read or refused, whichever of its values is swapped for another', async () => {
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(-1, 0, 0.5, 1e15, '__proto__', [[]], [null], {}),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('a.tmj', 'infinite.json', 'a.ldtk'), fc.nat(60), odd, (name, which, value) => {
        let count = 0;
        return expectReadOrRefused(
          name,
          JSON.stringify(JSON.parse(SAMPLES[name], (_, own) => (count++ === which ? value : own))),
        );
      }),
      { numRuns: 2000 },
    );
  });

  it.each(['zlib', 'gzip'])('never gives other tiles when a bit of its %s data flips', async (compression) => {
    const bytes = PACKERS[compression](bytesOf(IDS));
    for (let bit = 0; bit < bytes.length * 8; bit++) {
      const damaged = Buffer.from(bytes.map((byte, i) => (i === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)));
      const outcome = await mapFrom({ 'a.tmx': tmx(packed(compression, damaged)) }).catch((error) => error);
      if (!(outcome instanceof DenizenError)) expect([...outcome.layers[0].tiles]).toEqual(IDS);
    }
  });

  it('names the line of a bad value, in XML and in JSON', async () => {
    const xml = await refusal(mapFrom({ 'a.tmx': tmx(`\n${csvLayer('a', '0,1,x,0,0,0')}`) }));
    expect(xml.message).toBe('a.tmx:4  The layer "a" has "x" at [2, 0], which is no tile id.');
    const json = await refusal(
      mapFrom({ 'a.tmj': '{ "width": 1, "height": 1, "layers": [\n{},\n{\n"offsetx": "far" }] }' }),
    );
    expect(json.message).toBe('a.tmj:4  "offsetx" must be a number, not "far".');
  });
});

describe('a map past the limits', () => {
  const zeros = Buffer.alloc(1 << 24);
  const nest = (open, close) => open.repeat(5000) + close.repeat(5000);
  const full = 'width="4096" height="4096"';

  it.each([
    ['a zlib layer that expands', 'a.tmx', () => tmx(packed('zlib', deflateSync(zeros)))],
    ['a gzip layer that expands', 'a.tmx', () => tmx(packed('gzip', gzipSync(zeros)))],
    ['a zstd layer that expands', 'a.tmx', () => tmx(packed('zstd', zstdFrame(Array(100_000).fill(131_072))))],
    ['a zstd layer that asks for a vast window', 'a.tmx', () => tmx(packed('zstd', zstdFrame([24], 0xa0)))],
    ['too many layers', 'a.tmx', () => tmx(packed('zlib').repeat(9), full)],
    ['too wide a map', 'a.tmx', () => tmx('', 'width="4097" height="1"')],
    ['chunks too far apart', 'a.tmj', () => tmj([{ chunks: [0, 1e9].map((x) => ({ ...chunked.chunks[0], x })) }])],
    ['too wide a row', 'a.txt', () => '.'.repeat(4097)],
    ['too many rows', 'a.csv', () => '0\n'.repeat(4097)],
    ['too large a header', 'a.map', () => 'type octile\nheight 1\nwidth 99999\nmap\n'],
    ['XML nested too deep', 'a.tmx', () => tmx(nest('<group>', '</group>'))],
    ['JSON nested too deep', 'a.tmj', () => `{ "layers": ${nest('[', ']')} }`],
    ['too large a file', 'a.txt', () => new Uint8Array(64 * 1024 * 1024 + 1)],
  ])('is refused for %s', async (_, name, contents) => {
    const error = await refusal(mapFrom({ [name]: contents() }));
    expect([error.code, error.message]).toEqual(['over-limit', expect.stringContaining('limit')]);
  });

  it('does not expand the entities that it defines', async () => {
    const text = `<!DOCTYPE map [<!ENTITY a "aaaa">]><map width="3" height="2">${csvLayer('&a;', IDS)}</map>`;
    expect((await mapFrom({ 'a.tmx': text })).layers[0].name).toBe('&a;');
  });
});
