import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { refusal, resolveFiles } from '../files.fixture.js';
import { readTable } from './table.js';

const load = (csv, goods = 'data/items.csv', options = {}) =>
  resolveFiles({ 'game/w.yaml': `extends: classic\ngoods: ${goods}`, 'game/data/items.csv': csv }, options);
const complaint = async (csv, goods?) => (await refusal(load(csv, goods))).message;
const notesOf = async (csv, goods?) => {
  const notes = [];
  await load(csv, goods, { onNote: (note) => notes.push(note) });
  return notes;
};
const PLAIN = 'id,price,lifetime,judged,want.below,want.upTo\népée,1234.5,30,true,1,2\n007,2,3,,,\n';

describe('goods from a CSV file', () => {
  it('are the same as if they were written out, and merge with those inherited', async () => {
    const written =
      '{ épée: { price: 1234.5, lifetime: 30, judged: true, want: { below: 1, upTo: 2 } }, "007": { price: 2, lifetime: 3 } }';
    expect(await load(PLAIN)).toEqual(await load('', written));
    expect(await notesOf(PLAIN)).toEqual([]);
  });

  it.each([
    ['a byte-order mark and CRLF', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
    ['tabs, in UTF-16', Buffer.from(`\ufeff${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
    ['semicolons and decimal commas', `sep=;\n${PLAIN.replaceAll(',', ';').replace('1234.5', '1.234,50 €')}`],
    ['formatted numbers and switches', PLAIN.replace('1234.5', '"$1,234.50"').replace('true', 'TRUE')],
    ['headings in words', PLAIN.replace(/^.*/, ' Name , Price (gold),LIFETIME,Judged?,Want below,want_up_to')],
    ['a title, blank rows and a margin', `Loot,,\n\n${PLAIN.replace(/^(?=.)/gm, ',').replace('\n', '\n,,,\n')}`],
    ['a row of units', PLAIN.replace('\n', '\n,gold,days\n')],
    [
      'its headings again, a total and a remark',
      `${PLAIN}${PLAIN.split('\n')[0]}\nTotal,1236.5,,,,\n\nSaved on Monday\n`,
    ],
  ])('may have %s', async (_, csv) => {
    expect((await load(csv)).goods).toEqual((await load(PLAIN)).goods);
  });

  it("take the world's word on headings, and its settings over their own", async () => {
    const csv = 'SKU,Name,Cost,Lifetime,Prize,Notes\nfile,Iron file,4,9,no,rare';
    const goods = '{ file: data/items.csv, columns: { sku: id, Cost: price, Prize: null }, food: { shelf: 3 } }';
    expect((await load(csv, goods)).goods).toMatchObject({
      file: { label: 'Iron file', price: 4 },
      food: { shelf: 3 },
    });
    expect(await notesOf(csv, goods)).toEqual([
      expect.stringMatching(/^game\/data\/items.csv: .*column F \("Notes"\).*`columns`/),
    ]);
  });

  it.each(['id,price,lifetime\na,2.25,"1,200"', 'id;price;lifetime\na;2,25;1.200'])(
    'show by their decimals what marks thousands: %j',
    async (csv) => {
      expect((await load(csv)).goods.a).toMatchObject({ price: 2.25, lifetime: 1200 });
    },
  );

  it('can be named, and changed, by a setting', async () => {
    const set = { goods: 'game/data/items.csv', 'goods.007.price': 5 };
    expect((await load(PLAIN, '{}', { set })).goods['007']).toMatchObject({ price: 5, lifetime: 3 });
  });

  it.each([
    [
      'id,label,price,lifetime\na,"two\nlines",1,1\nb,B,cheap,1',
      /^game\/data\/items.csv:4:3 {2}goods.b.price must be a number.*row 3, column C \("price"\)\.$/,
    ],
    ['id,price,lifetime\nsword,,1', /:2:2 {2}goods.sword.price is missing.*row 2, column B/],
    ['id,cost,lifetime\nsword,1,1', /goods.sword.price is missing.*map one to it in `columns`/],
    ['id,price,lifetime\na,1,1\na,2,2', /:3:1 {2}goods.a is given twice, first in row 2/],
    ['id,price,lifetime\n,1,1', /no id. See row 2, column A/],
    ['id,price,lifetime\na,2,5,1', /more cells than there are headings/],
    ['id;price;lifetime\na;1.234;1', /could be thousands or a decimal. Write 1234 or 1.2340/],
    ['id,price,lifetime\na,"1,234",1', /could be thousands or a decimal/],
    ['id,price,lifetime,shlef\na,1,1,1', /:1:4 .*Did you mean "shelf"/],
    ['id,price,Price\na,1,1', /what column B \("price"\) does/],
    ['id,price\na,1\n"b,2\n', /:3 {2}A quote/],
    ['a,1,1', /No row of headings/],
  ])('name the place of a problem in %j', async (csv, words) => {
    expect(await complaint(csv)).toMatch(words);
  });

  it("name the world's line for a missing file or a wrong mapping", async () => {
    expect(await complaint(PLAIN, 'gone.csv')).toMatch(/^game\/w.yaml:2:1 .*"game\/gone.csv", which is no file/);
    expect(await complaint(PLAIN, '{ file: data/items.csv, columns: { price: prise } }')).toMatch(
      /^game\/w.yaml:2.*Did you mean "price"/,
    );
    expect(await complaint(PLAIN, '{ file: data/items.csv, columns: { Worth: price } }')).toContain('is no heading');
  });

  it('are refused past 100,000 rows', async () => {
    expect((await refusal(load(`id,price\n${'a,1\n'.repeat(100_001)}`))).code).toBe('over-limit');
  });
});

it("a table's columns follow whatever schema its entries have", () => {
  const schema = z.object({ tags: z.array(z.string()), range: z.tuple([z.number(), z.number()]), data: z.unknown() });
  const text = 'id,Tags,range,data.weight,data.code\na,"food, raw","1,5;2",2.5,007\nb,"[x, y]",,,\nc,gem,,,';
  const { layer } = readTable({ file: 't.csv', text, section: 'things', schema, columns: {}, onNote() {} });
  expect(layer.value.things).toEqual({
    a: { tags: ['food', 'raw'], range: [1.5, 2], data: { weight: 2.5, code: '007' } },
    b: { tags: ['x', 'y'] },
    c: { tags: ['gem'] },
  });
});
