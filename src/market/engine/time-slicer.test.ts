import { expect, it } from 'vitest';
import { createMarket } from '../index.js';
import { edited, record, reopened, town } from '../market.fixture.js';

const city = edited(town, {
  population: { size: 240, district: 60 },
  shopping: { knownShops: 4 },
  deeds: {},
  requests: {},
  chronicle: {},
});

it("a small world's night passes at one instant, and a city's over many", () => {
  const instants = (world) => {
    const market = createMarket(world, { seed: 1 });
    const meals = record(market, 'used');
    market.advanceDays(1);
    return new Set(meals.map(({ time }) => time)).size;
  };
  expect(instants(town)).toBe(1);
  expect(instants(city)).toBeGreaterThan(4);
});

it('a save in the middle of a night or a dawn is exact, and so are the events that follow it', () => {
  const steady = createMarket(city, { seed: 1 });
  steady.advanceDays(5);
  while (steady.clock().phase !== 'night') steady.advance(1);
  steady.advance(8 * (1 - steady.clock().progress) - 0.25);
  let broken = reopened(steady);
  const [expected, heard] = [record(steady), []];
  for (let frame = 0; frame < 11; frame++) {
    broken.on('*', (event) => heard.push(event));
    for (const market of [steady, broken]) {
      market.advance(0.031);
      if (frame === 4) market.command({ type: 'removeShopper', shopper: 'shopper-2' });
    }
    broken = reopened(broken);
  }
  expect(expected.map(({ type }) => type)).toEqual(expect.arrayContaining(['used', 'preferenceChanged', 'dawn']));
  expect(heard).toEqual(expected);
  expect(broken.save()).toEqual(steady.save());
});

it('everyone is paid once a night, even if the day is ended in the middle of dawn', () => {
  const market = createMarket(edited(city, { population: { income: [10, 10] } }), { seed: 1 });
  const { moneyIn } = market.summary().totals;
  market.advance(0.005);
  market.command({ type: 'endDay' });
  market.advanceDays(2);
  expect(market.summary().totals.moneyIn - moneyIn).toBeCloseTo(2 * 240 * 10);
});

it("a city's closing time is spread over frames, sends everyone home, and can be saved halfway", () => {
  const steady = createMarket(
    edited(town, {
      population: { size: 900, district: 60 },
      shopping: { knownShops: 4 },
      calendar: { clock: { hours: [8, 14], closing: 14 } },
    }),
    { seed: 1 },
  );
  steady.advance(0.001);
  steady.advance((110 * (14 - 7)) / (22 - 7) - 0.002);
  const expected = record(steady);
  steady.advance(0.03);
  expect(steady.save().systems.closing).toEqual([0, expect.any(String)]);
  const [broken, before] = [reopened(steady), expected.length];
  const heard = record(broken);
  for (const market of [steady, broken]) market.advance(0.2);
  expect(heard).toEqual(expected.slice(before));
  const turnedBack = expected.filter(({ type, purpose }) => type === 'walk' && purpose === 'home');
  expect(turnedBack.length).toBeGreaterThan(50);
  expect(new Set(turnedBack.map(({ time }) => time)).size).toBeGreaterThan(4);
  const activities = new Set(steady.shopperIds().map((id) => steady.shopper(id).activity));
  expect([...activities].sort()).toEqual(['home', 'walking']);
});
