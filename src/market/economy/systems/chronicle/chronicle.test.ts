import { expect, it } from 'vitest';
import { createMarket } from '../../../index.js';
import { edited, record, refusal, reopened, town } from '../../../market.fixture.js';
import { deed, hamlet, tell } from '../../../social/reputation/deeds.fixture.js';

const NAMES = ['ada', 'bram', 'cleo', 'dov'];
const texts = (market, query?) => market.chronicle(query).map(({ text }) => text);

it('ranks what happened, in labels and in the words of the world, and says why', () => {
  const market = hamlet(NAMES, {
    shops: { left: { label: 'The Mill' } },
    chronicle: { stories: { death: { text: 'We buried {name}.' } } },
  });
  deed(market, 'theft', ['ada'], { against: 'bram' });
  deed(market, 'murder', []);
  for (const listener of ['bram', 'cleo', 'dov']) tell(market, 'ada', listener);
  market.command({ type: 'removeShop', shop: 'left' });
  market.command({ type: 'die', shopper: 'dov' });
  expect(texts(market)).toEqual(['We buried Dov.', 'The Mill closed.', 'You stole from Bram.']);
  const [theft] = market.chronicle({ about: 'me' });
  expect([theft.importance, theft.factors.map(({ value }) => value)]).toEqual([8, [1, 4, 2]]);
});

it('tells only what happened since a time, and does not fill up with one kind of story', () => {
  const market = hamlet(NAMES, { chronicle: {} });
  market.command({ type: 'addStory', text: 'The {bridge} fell.', importance: 99 });
  market.advance(1);
  const since = market.time;
  for (let i = 0; i < 9; i++) deed(market, 'theft', ['ada'], { against: 'ada' });
  market.command({ type: 'setTie', shopper: 'ada', other: 'bram', tie: 'grudge' });
  expect(texts(market, { since, most: 2 })).toEqual(['You stole from Ada.', 'Ada fell out with Bram.']);
  expect(texts(market, { most: 1 })).toEqual(['The {bridge} fell.']);
});

it('keeps no more than it is told to, and the slight stories go first', () => {
  const market = hamlet(NAMES, { chronicle: { keep: 3 } });
  for (const importance of [5, 1, 9, 2, 7]) market.command({ type: 'addStory', text: `${importance}`, importance });
  expect(texts(reopened(market), { most: 100 })).toEqual(['9', '7', '5']);
});

it('tells of a shortage and what came of it, the same whether it was skipped, or watched and restored', () => {
  const world = edited(town, { population: { size: 20 }, deeds: {}, requests: {}, chronicle: {} });
  let [skipped, watched] = [createMarket(world, { seed: 1 }), createMarket(world, { seed: 1 })];
  for (const market of [skipped, watched]) {
    market.advanceDays(1);
    market.command({ type: 'shortage', good: 'food', days: 9, supply: 0.02, cost: 3 });
  }
  for (let i = 0; i < 12; i++) {
    watched = reopened(watched);
    record(watched);
    watched.advance(97);
  }
  skipped.advance(12 * 97);
  expect(skipped.chronicle().map(({ kind }) => kind)).toEqual(expect.arrayContaining(['shortage', 'want', 'dearer']));
  expect(watched.save()).toEqual(skipped.save());
});

it('makes more of a blight than of a shower', () => {
  const happenings = {
    blight: { label: 'Blight', from: 1, days: 3, demand: { food: 2 } },
    rain: { label: 'Rain', from: 1, days: 1 },
  };
  expect(texts(hamlet([], { chronicle: {}, happenings }))).toEqual(['Blight began.', 'Rain began.']);
});

it('refuses a misspelled query, and a world that keeps none', () => {
  expect(() => hamlet([], { chronicle: {} }).chronicle({ sinse: 0 })).toThrow(refusal('bad-argument', 'since'));
  expect(() => hamlet([]).chronicle()).toThrow(refusal('bad-argument', 'chronicle: {}'));
});
