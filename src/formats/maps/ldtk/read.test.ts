import { describe, expect, it } from 'vitest';
import { entities, entity, intGrid, ldtk, level, mapFrom, picture, refusal } from '../maps.fixture.js';

const named = (...pairs) => pairs.map(([value, identifier]) => ({ value, identifier }));
const WALLS = named([1, 'walls']);

describe('an LDtk project', () => {
  it('resolves IntGrid values by value, not by position', async () => {
    const values = named([1, 'grass'], [2, 'sand'], [4, 'wall'], [3, 'mud'], [5, 'ice']);
    const project = ldtk([level('One', [intGrid('Ground', [1, 2, 3, 4, 5, 0])])], values);
    const map = await mapFrom({ 'a.ldtk': project }, { legend: { mud: { cost: 3 } } });
    expect(picture(map)).toEqual(['..3', '#..']);
    expect(map.terrainAt({ x: 1, y: 1 }).name).toBe('ice');
  });

  it('gives its first level or the one that is asked for, in any of its worlds', async () => {
    const worlds = [
      { levels: [level('Cave', [intGrid('G', [1, 0, 0, 0, 0, 0])])] },
      { levels: [level('Tower', [intGrid('G', [0, 0, 0, 0, 0, 1])])] },
    ];
    const files = { 'a.ldtk': ldtk([], WALLS, { worlds }) };
    expect(await mapFrom(files)).toMatchObject({ level: 'Cave', levels: ['Cave', 'Tower'] });
    expect(picture(await mapFrom(files, { level: 'tower' }))).toEqual(['...', '..#']);
    expect((await refusal(mapFrom(files, { level: 'Towr' }))).message).toContain('Did you mean "Tower"?');
  });

  it('reads a separate level file, from the project or by itself', async () => {
    const project = ldtk([level('One', null, { externalRelPath: 'a/One.ldtkl' })], WALLS);
    const own = JSON.stringify(level('One', [intGrid('G', [0, 1, 0, 0, 1, 0])]));
    expect(picture(await mapFrom({ 'a.ldtk': project, 'a/One.ldtkl': own }))).toEqual(['.#.', '.#.']);
    expect(picture(await mapFrom({ 'a/One.ldtkl': own, 'a.ldtk': project }))).toEqual(['.#.', '.#.']);
    expect((await refusal(mapFrom({ 'a.ldtk': project }))).message).toMatch(
      /^a.ldtk:\d+ {2}The level a\/One.ldtkl is missing/,
    );
  });

  it('takes its cells from the finest IntGrid layer, or from the one that is named', async () => {
    const fine = intGrid('Fine', Array(24).fill(0), { __cWid: 6, __cHei: 4, __gridSize: 8 });
    const files = { 'a.ldtk': ldtk([level('One', [fine, intGrid('Coarse', [0, 1, 0, 0, 0, 0])])], WALLS) };
    expect(picture(await mapFrom(files))).toEqual(['..##..', '..##..', '......', '......']);
    expect(picture(await mapFrom(files, { layers: 'Coarse' }))).toEqual(['.#.', '...']);
  });

  it('reads the sparse IntGrid of old versions, and the tags and data of tiles', async () => {
    const old = intGrid('G', undefined, { intGrid: [{ coordId: 5, v: 0 }] });
    const gridTiles = [
      { px: [0, 0], t: 0 },
      { px: [16, 0], t: 7 },
    ];
    const tilesets = [
      { uid: 9, enumTags: [{ enumValueId: 'Solid', tileIds: [0] }], customData: [{ tileId: 7, data: '{"cost":2}' }] },
    ];
    const pictures = intGrid('Art', [], { __type: 'Tiles', __tilesetDefUid: 9, gridTiles });
    const defs = { tilesets, layers: [{ uid: 1, intGridValues: [{ identifier: 'wall' }] }] };
    expect(picture(await mapFrom({ 'a.ldtk': ldtk([level('One', [pictures, old])], [], { defs }) }))).toEqual([
      '#2.',
      '..#',
    ]);
  });

  it('places entities by their pivots, and names them by a field', async () => {
    const things = entities([
      entity(
        'Orc',
        [24, 32],
        { Name: 'grub', goal: { cx: 2, cy: 0 }, none: null },
        { __pivot: [0.5, 1], width: 16, height: 30 },
      ),
      entity('Chest', [32, 0], { key: { entityIid: 'k-1' } }),
    ]);
    expect((await mapFrom({ 'a.ldtk': ldtk([level('One', [things])]) })).objects).toMatchObject([
      { class: 'Orc', name: 'grub', at: { x: 1, y: 1 }, properties: { goal: [2, 0] } },
      { class: 'Chest', name: '', at: { x: 2, y: 0 }, properties: { key: 'k-1' } },
    ]);
  });
});

describe("LDtk's own rules", () => {
  it("move a layer's values by its offset", async () => {
    const layer = intGrid('Walls', [1, 0, 1, 0, 0, 0], { __pxTotalOffsetX: 16, __pxTotalOffsetY: 16 });
    expect(picture(await mapFrom({ 'a.ldtk': ldtk([level('One', [layer])]) }))).toEqual(['...', '.#.']);
  });

  it('say that a file is too old, whether or not some of it can be read', async () => {
    const old = (layer) => ({ 'a.ldtk': ldtk([level('One', [layer])], [], { jsonVersion: '0.2.1' }) });
    expect((await refusal(mapFrom(old(entities([{ __identifier: 'Orc', x: 1, y: 1 }]))))).message).toContain(
      'LDtk 0.2.1, which is too old',
    );
    expect((await mapFrom(old(intGrid('Walls', [1, 0, 0, 0, 0, 0])))).notes).toEqual([
      expect.stringContaining('too old'),
    ]);
  });
});
