import { describe, expect, it } from 'vitest';
import { refusal, resolveFiles, resolveText } from './files.fixture.js';

const nbsp = (text) => text.replaceAll('~', '\u00a0');

describe('a no-break space', () => {
  it.each([
    ['"Halte~:~qui va,~toi"', 'Halte~:~qui va,~toi'],
    ["'Note:~un,~deux'", 'Note:~un,~deux'],
    ['Halte~:~qui va,~toi', 'Halte~:~qui va,~toi'],
    ['|-\n~~Note:~un\n~~-~deux', 'Note:~un\n-~deux'],
  ])('is kept inside the value %s, and is plain outside it', async (written, title) => {
    const world = await resolveText(nbsp(`extends:~chase\ntitle:~${written}\nunits:\n~~X:~{ hp:~7,~move:~2 }`));
    expect([world.title, world.units.X.hp, world.units.X.move]).toEqual([nbsp(title), 7, 2]);
  });
});

describe('a comma that splits a value', () => {
  it.each([
    [
      'goods:\n  food: { price: 2,5 }',
      'my.yaml:3:11  goods.food.price is written 2,5, but a comma ends a value here. Write 2.5.',
    ],
    ['goods: { food: { price: 1,000, lifetime: 3 } }', 'nothing between thousands'],
    [
      'shops: { left: { label: Salt, pepper } }',
      'is written Salt, pepper, but a comma ends a value here. Put it in quotes.',
    ],
    ['shops: { left: { quality: [40,5, 60,5] } }', 'write decimals with a point'],
  ])('is named as the cause in %j', async (text, words) => {
    expect((await refusal(resolveText(`extends: classic\n${text}`))).message).toContain(words);
  });

  it('is named as the cause in JSON', async () => {
    const files = { 'a.json': '{ "extends": "classic", "goods": { "food": { "price": 2,5 } } }' };
    expect((await refusal(resolveFiles(files))).message).toContain('Write 2.5.');
  });
});
