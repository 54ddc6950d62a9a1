import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DenizenError } from '../core/errors.js';
import { builtIn, refusal, resolveFiles, resolveText } from './files.fixture.js';

const CLEAN = `denizen: 1
kind: battle
title: Café 東京
map:
  moves: four
  rows:
    - "0011"
    - "0000"
  legend:
    "0": { cost: 1 }
    "1": { cost: 2.5 }
teams: [red, équipe]
units:
  "007":
    team: red
    at: [0, 0]
    hp: 10
    maxHp: 12
    move: 3
    attack: 4
    leader: true
    brain: chaser
  дракон:
    team: équipe
    at: [3, 1]
    hp: 10
    move: 3
    attack: 4
    leader: false
    brain: idle
`;
const clean = await resolveText(CLEAN);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a world reads like a clean one when it has', () => {
  it.each([
    ['a byte-order mark', Buffer.from(`\ufeff${CLEAN}`)],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR alone', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16', utf16(`\ufeff${CLEAN}`)],
    ['big-endian UTF-16', utf16(`\ufeff${CLEAN}`).swap16()],
    ['UTF-16 with no mark', utf16(CLEAN)],
    ['tabs', CLEAN.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2))],
    ['one line indented with a tab', CLEAN.replace('    maxHp', '\tmaxHp')],
    ['no-break spaces', CLEAN.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
    ['no-break spaces after colons', CLEAN.replaceAll(': ', ':\u00a0')],
    ['a Markdown fence around it', `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
    ['blank lines and trailing spaces', `\n\n---\n${CLEAN.replaceAll('\n', '  \n\n')}---\n`],
    ['quoted numbers', CLEAN.replace(/(hp|cost|denizen): ([\d.]+)/g, '$1: "$2"').replace('[3, 1]', "['3', ' 1']")],
    ['digits that are text', CLEAN.replaceAll('"', '')],
    ['yes and no', CLEAN.replace('true', 'Yes').replace('false', 'no')],
    ['keys in another case', CLEAN.replace(/(kind|units|maxHp|team|moves):/g, (key) => key.toUpperCase())],
    ['words in another case', CLEAN.replace(/: (battle|four|red|chaser|équipe)/g, (word) => word.toUpperCase())],
    ['accents typed as two characters', CLEAN.replace('team: équipe', 'team: e\u0301quipe')],
    [
      'anchors and merge keys',
      CLEAN.replace('"007":', '"007": &spy').replace(
        / {4}attack: 4\n(?= {4}leader: false)/,
        '    <<: *spy\n    maxHp: null\n',
      ),
    ],
  ])('%s', async (_, contents) => {
    expect(await resolveText(contents)).toEqual(clean);
  });

  it.each(['my.json', 'my.world'])('comments and trailing commas in %s', async (file) => {
    const json = JSON.stringify({ $schema: 'battle.schema.json', ...clean }, null, '\t');
    const text = `// A duel.\n${json.replace(/\n(\t*[}\]])/g, ', /* last */\n$1')}`;
    expect(await resolveFiles({ [file]: text })).toEqual(clean);
  });

  it('an inherited name in another case, or an empty section', async () => {
    expect(await resolveText('Extends: Classic\nShops: { Left: { Margin: 3 } }\nshoppers:')).toEqual(
      await resolveText('extends: classic\nshops: { left: { margin: 3 } }'),
    );
  });
});

it('__proto__ and constructor are only names', async () => {
  const world = await resolveText(CLEAN.replace('"007"', '__proto__').replace('дракон', 'constructor'));
  expect(Object.keys(world.units).sort()).toEqual(['__proto__', 'constructor']);
});

describe('what cannot be known is refused', () => {
  it('an old code page', async () => {
    const { message } = await refusal(resolveText(Buffer.from('extends: chase\ntitle: Café', 'latin1')));
    expect(message).toBe('my.yaml:2  The text is not valid UTF-8. Save the file with the encoding UTF-8.');
  });

  it('tabs whose width decides the meaning', async () => {
    const { message } = await refusal(resolveText('extends: chase\nunits:\n  X:\n    hp: 1\n\tO: { hp: 2 }'));
    expect(message).toMatch(/^my.yaml:5 {2}Tabs and spaces are mixed/);
  });
});

describe('past a limit, a world is refused by name', () => {
  const laughs = Array.from({ length: 30 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`);
  it.each([
    ['size', 'my.yaml', new Uint8Array(64 * 1024 * 1024 + 1), '64 MB'],
    ['YAML brackets', 'my.yaml', `a: ${'['.repeat(100_000)}`, '64 levels'],
    ['YAML lists', 'my.yaml', '- '.repeat(100_000), '64 levels'],
    ['JSON brackets', 'my.json', '['.repeat(100_000), '64 levels'],
    ['aliases', 'my.yaml', ['a0: &a0 [ha]', ...laughs].join('\n'), 'aliases'],
  ])('%s', async (_, file, contents, words) => {
    expect(await refusal(resolveFiles({ [file]: contents }))).toMatchObject({
      code: 'over-limit',
      message: expect.stringContaining(words),
    });
  });
});

it('a truncated or damaged world gives a DenizenError, or is still a world', async () => {
  const samples = [
    ...Object.values(builtIn).map((text) => ['my.yaml', text]),
    ['my.json', JSON.stringify(clean, null, 1)],
  ];
  const splinter = fc.oneof(
    fc.constantFrom(...'\t\n"\'[]{},:#&*-|\\\0', 'null', '-1', '1e999', '<<: '),
    fc.string({ maxLength: 3 }),
  );
  const damage = fc.record({ at: fc.nat(), cut: fc.constantFrom(0, 1, 5, 80, Infinity), put: splinter });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...samples),
      fc.array(damage, { minLength: 1, maxLength: 3 }),
      async ([file, text], damages) => {
        const damaged = damages.reduce((sofar, { at, cut, put }) => {
          const start = at % (sofar.length + 1);
          return sofar.slice(0, start) + put + sofar.slice(start + cut);
        }, text);
        const outcome = await resolveFiles({ [file]: damaged }, { standalone: true }).catch((error) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(DenizenError);
        else expect(outcome.denizen).toBe(1);
      },
    ),
    { numRuns: 300 },
  );
});
