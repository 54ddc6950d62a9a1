import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { builtIn } from '../../src/formats/files.fixture.js';
import { worldJsonSchema } from '../../src/formats/index.js';
import { loadWorld } from '../../src/node/index.js';
import { settingsPage } from './settings-page.fixture.js';

const worlds = await Promise.all(Object.keys(builtIn).map(async (name) => ({ name, world: await loadWorld(name) })));

describe.each([
  ['market', 'shops', 'margin'],
  ['battle', 'units', 'attack'],
])('the JSON Schema of a %s', (kind, section, setting) => {
  const schema = worldJsonSchema(kind);
  const validate = new Ajv({
    allowUnionTypes: true,
    keywords: ['x-names-from', 'x-names-also-from', 'x-cell'],
    strictTuples: false,
  }).compile(schema);
  const faults = (world) => (validate(world) ? [] : validate.errors);

  it.each(worlds.filter(({ world }) => world.kind === kind))(
    'accepts $name, as written and as resolved',
    ({ name, world }) => {
      expect(faults(parse(builtIn[name], { merge: true }))).toEqual([]);
      expect(faults(world)).toEqual([]);
    },
  );

  it('accepts a file that only changes and removes what it inherits', () => {
    expect(faults({ extends: 'base.yaml', map: 'town.tmx', [section]: { a: { [setting]: 3 }, b: null } })).toEqual([]);
  });

  it('refuses an unknown key and a wrong type', () => {
    expect(faults({ [section]: { a: { misspelled: 3 } } })).not.toEqual([]);
    expect(faults({ [section]: { a: { [setting]: 'lots' } } })).not.toEqual([]);
  });

  it('describes every setting, in the manual too', async () => {
    const page = settingsPage(kind, schema);
    expect(page.match(/^.*\| {2}\|$/gm)).toBeNull();
    await expect(page).toMatchFileSnapshot(`../../docs/${kind}-settings.md`);
  });
});
