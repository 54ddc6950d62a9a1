import { describe, expect, it } from 'vitest';
import { builtIn, refusal, resolveFiles, resolveText } from './files.fixture.js';
import { resolveWorld } from './world.js';

const classic = await resolveWorld('classic', { builtIn });
const messageOf = async (text, options = {}) => (await refusal(resolveText(text, options))).message;

describe('extends', () => {
  it('merges groups key by key, and null removes an entry', async () => {
    const world = await resolveText('extends: classic\nshops: { left: { margin: 25 } }\nshoppers: { blab-1: null }');
    expect(world.shops).toEqual({ ...classic.shops, left: { ...classic.shops.left, margin: 25 } });
    expect(Object.keys(world.shoppers).sort()).toEqual(Object.keys(classic.shoppers).sort().slice(1));
  });

  it('follows a path from the file that names it', async () => {
    const world = await resolveFiles({
      'game/levels/hard.json': '{ "extends": "..\\\\base.yaml", "units": { "X": { "attack": 9 } } }',
      'game/base.yaml': 'extends: chase\nunits: { X: { attack: 5, move: 6 } }',
    });
    expect(world.units.X).toMatchObject({ attack: 9, move: 6, hp: 10 });
  });

  it('works from a plain object, which it leaves alone', async () => {
    const source = { extends: 'chase', units: { X: { at: [4, 3] } } };
    expect((await resolveWorld(source, { builtIn })).units.X.at).toEqual([4, 3]);
    expect(Object.isFrozen(source.units.X.at)).toBe(false);
  });

  it('refuses a circle, a missing file and another kind', async () => {
    const circle = await refusal(resolveFiles({ 'a.yaml': 'extends: b.yaml', 'b.yaml': 'extends: ./a.yaml' }));
    expect(circle.message).toBe('b.yaml:1:1  extends goes in a circle: a.yaml → b.yaml → a.yaml.');
    expect(await messageOf('\nextends: clasic')).toMatch(/^my.yaml:2:1 .*Did you mean "classic"\?$/);
    expect(await messageOf('extends: classic\nkind: battle')).toMatch(/^my.yaml:2:1 {2}kind is battle, but/);
  });
});

describe('set', () => {
  it('changes a value, a group or an entry of a list, after the files', async () => {
    const set = { 'units.X': { hp: 3, move: 1 }, 'units.X.hp': '7', 'units.X.at.1': 3 };
    expect((await resolveText('extends: chase\nunits: { X: { hp: 2 } }', { set })).units.X).toMatchObject({
      hp: 7,
      move: 1,
      at: [4, 3],
    });
  });

  it('is blamed for its own mistakes', async () => {
    expect(await messageOf('extends: classic', { set: { 'shops.left.margn': 1 } })).toBe(
      'set shops.left.margn  shops.left.margn is not a setting. Did you mean "margin"?',
    );
  });

  it('cannot reach the prototype of objects', async () => {
    await refusal(
      resolveText('extends: chase', { set: { '__proto__.spoiled': 1, 'constructor.prototype.spoiled': 1 } }),
    );
    expect({}.spoiled).toBeUndefined();
  });
});

describe('problems', () => {
  it('all come in one report, in reading order, each with its file, line and path', async () => {
    const error = await refusal(
      resolveFiles({
        'top.yaml': 'extends: base.yaml\nunits:\n  X:\n    team: rde\n    atack: 3',
        'base.yaml': 'extends: chase\nunits:\n  O: { hp: lots }',
      }),
    );
    expect(error.code).toBe('bad-world');
    expect(error.message.split('\n')).toEqual([
      'base.yaml:3:8  units.O.hp must be a number, not "lots".',
      'top.yaml:4:5  units.X.team is "rde", which is no team in this world. Did you mean "red"?',
      'top.yaml:5:5  units.X.atack is not a setting. Did you mean "attack"?',
    ]);
  });

  it.each([
    [
      'extends: classic\nshops:\n  lefft: { margin: 3 }',
      /^my.yaml:3:3 {2}shops.lefft is new, .*Did you mean "left"\?$/,
    ],
    [
      'extends: classic\nshops:\n  lefft: null',
      /^my.yaml:3:3 {2}shops.lefft is not there to remove. Did you mean "left"\?$/,
    ],
    ['extends: classic\nshops:\n  left:\n    margin:', /^my.yaml:4:5 {2}shops.left.margin has no value/],
    ['extends: classic\nshops:\n  left: { margn: null }', /margn is not a setting/],
    ['extends: chase\nmap:\n  rows:\n    - #...#', /^my.yaml:4:\d+ {2}map.rows\[0\] begins with #/],
    ['extends: chase\ntitle: a\ntitle: b', /^my.yaml:3:1 {2}title is given twice, first on line 2/],
    ['extends: chase\ntitle: a\nTitle: b', /^my.yaml:3:1 {2}Title is given twice/],
    ['extends: chase\nunits:\n  X: { hp: "1,5" }', /^my.yaml:3:8 {2}units.X.hp must be a number, not "1,5"/],
    ['extends: chase\nunits: { X: [1, 2 }', /^my.yaml:2:\d+ {2}This is not valid YAML/],
    ['extends: chase\ntitle: !!js/function "() => 1"', /^my.yaml:2:8 {2}This is not valid YAML/],
    ['extends: chase\n---\ntitle: b', /^my.yaml:2:1 {2}A second document/],
    ['# nothing yet', /^my.yaml {2}The file is empty/],
    ['title: a', /^my.yaml {2}kind is missing/],
    ['denizenSave: 1\nkind: market', /This is a save/],
  ])('name the cause in %j', async (text, wanted) => {
    expect(await messageOf(text)).toMatch(wanted);
  });

  it('say when a world is for a newer release', async () => {
    const error = await refusal(resolveText('denizen: 2\nkind: dungeon'));
    expect(error).toMatchObject({ code: 'newer-version', problems: [{ file: 'my.yaml', line: 1 }] });
  });
});

describe.each(Object.keys(builtIn))('the built-in world %s', (name) => {
  it('resolves to frozen JSON that resolves to itself', async () => {
    const world = await resolveWorld(name, { builtIn, standalone: true });
    expect(await resolveFiles({ 'copy.json': JSON.stringify(world) })).toEqual(world);
    expect(Object.isFrozen(world.map)).toBe(true);
  });
});

describe("a host's reader", () => {
  it('may give an ArrayBuffer, as a response does', async () => {
    const { buffer } = new TextEncoder().encode('extends: classic');
    expect(await resolveFiles({ 'my.yaml': buffer })).toEqual(classic);
  });

  it('may give null for a missing file, as local storage does', async () => {
    expect((await refusal(resolveFiles({ 'my.yaml': null }))).code).toBe('unreadable-file');
    const map = resolveFiles({ 'my.yaml': 'extends: chase\nmap: gone.txt', 'gone.txt': null });
    expect((await refusal(map)).message).toMatch(/gone\.txt, which is no file/);
  });

  it('is told when it gives neither text nor bytes', async () => {
    expect((await refusal(resolveFiles({ 'my.yaml': { denizen: 1 } }))).message).toMatch(/must be text or bytes/);
  });
});
