import { describe, expect, it } from 'vitest';
import { createMarket } from '../../index.js';
import { edited, record, refusal, reopened, town } from '../../market.fixture.js';

const places = {
  mill: { at: [3, 19] },
  tavern: { at: [15, 11], social: true },
  temple: { at: [27, 19], indoors: true, hours: [9, 12], capacity: 2 },
};
const people = ['ada', 'bram', 'cleo', 'dov'];

function worldWith(entries, edits = {}) {
  const shoppers = Object.fromEntries(people.map((id) => [id, { personality: 'blab', routine: 'own' }]));
  return edited(
    edited(town, { population: null, calendar: { night: 66 }, places, routines: { own: entries }, shoppers }),
    edits,
  );
}
const start = (entries, edits, options) => createMarket(worldWith(entries, edits), { seed: 1, ...options });

/** Runs on to the next time that the clock shows an hour, and says where everyone is. */
function at(market, hour) {
  while (Math.abs(market.clock().hour - hour) > 0.05) market.advance(0.25);
  return people.map((id) => market.shopper(id).place);
}
const all = (place) => people.map(() => place);

describe('a routine', () => {
  it('follows the last entry that holds, by hour, weekday and condition', () => {
    let raining = false;
    const entries = [
      { from: 9, at: 'mill', doing: 'grinding' },
      { from: 9, at: 'tavern', days: ['Tuesday'] },
      { from: 9, at: 'home', when: 'raining' },
    ];
    const market = start(entries, {}, { conditions: { raining: () => raining } });
    expect(at(market, 8.5)).toEqual(all('home'));
    expect(at(market, 12)).toEqual(all('mill'));
    expect(market.pose('ada')).toMatchObject({ place: 'mill', doing: 'grinding', activity: 'lingering' });
    expect(new Set(market.poses().map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`)).size).toBe(4);
    expect(
      market
        .explain('ada')
        .because.map(({ headline }) => headline)
        .join(),
    ).toMatch(/grinding at mill.*from hour 9/);
    raining = true;
    expect(at(market, 15)).toEqual(all('home'));
    raining = false;
    expect(at(market, 18)).toEqual(all('mill'));
    expect(at(market, 2)).toEqual(all('home'));
    expect(at(market, 12)).toEqual(all('tavern'));
  });

  it('does not move people in lockstep', () => {
    const market = start([{ from: 9, at: 'mill' }]);
    const outings = record(market, 'setOut');
    at(market, 10);
    expect(new Set(outings.map(({ time }) => time)).size).toBe(4);
  });

  it.each([
    ['past midnight', [{ from: 18, until: 2, at: 'tavern' }], { 21.5: 'tavern', 1: 'tavern', 6: 'home' }],
    ['past dawn', [{ from: 23, until: 10, at: 'mill' }], { 22.5: 'home', 3: 'mill', 9: 'mill', 13: 'home' }],
    [
      'from before dawn',
      [
        { from: 3, at: 'mill' },
        { from: 12, at: 'home' },
      ],
      { 16: 'home', 2.5: 'home', 6.5: 'mill', 11: 'mill' },
    ],
  ])('may last %s', (_, entries, expected) => {
    const market = start(entries);
    const hours = Object.keys(expected).map(Number);
    const first = entries[0].from === 3 ? 16 : Math.max(...hours);
    for (const hour of hours.sort((a, b) => ((a - first + 24) % 24) - ((b - first + 24) % 24))) {
      expect([hour, at(market, hour)]).toEqual([hour, all(expected[hour])]);
      expect(reopened(market).save()).toEqual(market.save());
    }
  });

  it('passes over a place that is shut or full, and hides those indoors', () => {
    const market = start([
      { from: 7, at: 'mill' },
      { from: 7, at: 'temple' },
    ]);
    expect(at(market, 11.8).sort()).toEqual(['mill', 'mill', 'temple', 'temple']);
    expect(market.poses()).toHaveLength(2);
    expect(at(market, 15)).toEqual(all('mill'));
  });

  it('does its errands in free time only', () => {
    const market = start([{ from: 7.5, at: 'mill' }, { from: 12 }, { from: 17, at: 'tavern' }]);
    const hours = [];
    market.on('queued', () => hours.push(market.clock().hour));
    market.advanceDays(12);
    expect(hours.length).toBeGreaterThan(10);
    expect(hours.filter((hour) => hour < 12 || hour > 17.5)).toEqual([]);
  });

  it('can be changed by command, and the change is saved', () => {
    const market = start([{ from: 8, at: 'mill' }], { routines: { idle: [{ from: 8, at: 'tavern' }] } });
    at(market, 11);
    market.command({ type: 'setRoutine', shopper: 'ada', routine: 'idle' });
    market.command({ type: 'setRoutine', shopper: 'bram', routine: null });
    expect(at(reopened(market), 15)).toEqual(['tavern', 'home', 'mill', 'mill']);
  });

  it('gives way to anyState transitions', () => {
    const brains = {
      shopper: {
        anyState: [{ when: { hourBetween: [13, 14] }, from: ['routine'], to: 'drink' }],
        states: { drink: { do: { stayAt: 'tavern' }, next: 'goHome' } },
      },
    };
    const market = start([{ from: 8, at: 'mill' }], { brains });
    expect(at(market, 12)).toEqual(all('mill'));
    expect(at(market, 17)).toEqual(all('tavern'));
  });

  it.each([
    [[{ from: 8, at: 'mil' }], {}, 'Did you mean "mill"'],
    [[{ from: 8, days: ['Mondy'] }], {}, 'Monday'],
    [[{ from: 8, when: { isAt: 'moon' } }], {}, 'routines.own[0].when'],
    [[{ from: 8, doing: 'nothing' }], {}, 'doing'],
    [[], { calendar: { clock: null } }, 'needs calendar.clock'],
    [[], { places: { pond: { at: [3, 17] } } }, 'Nobody can stand there'],
    [[], { shops: { left: { keptBy: 'ada' } } }, 'an entry at "left"'],
    [Array(101).fill({ from: 8 }), {}, '100'],
  ])('refuses a setting that could not work (%#)', (entries, edits, words) => {
    expect(() => start(entries, edits)).toThrow(refusal('bad-world', words));
  });
});

describe('a shop', () => {
  it.each([[[22, 4]], [[22, 24]]])('with the hours %j trades at night', (hours) => {
    const market = start([{ from: 22, until: 4 }], {
      shops: { left: { hours }, center: null, right: null },
      calendar: { night: 200 },
    });
    const sales = record(market, 'sale');
    at(market, 12);
    expect(market.shop('left').serving).toBe(false);
    at(market, 23);
    expect(market.shop('left').serving).toBe(true);
    market.advanceDays(6);
    expect(sales.length).toBeGreaterThan(0);
  });

  it('may have its own closed days', () => {
    const market = start([], { shops: { left: { shut: ['Monday'] } } });
    const serving = () => ['left', 'right'].map((id) => market.shop(id).serving);
    at(market, 12);
    expect(serving()).toEqual([false, true]);
    market.advanceDays(6);
    at(market, 12);
    expect(serving()).toEqual([true, false]);
  });

  it('that a resident keeps serves only while that resident is in', () => {
    const market = start(
      [
        { from: 10, at: 'left' },
        { from: 15, at: 'home' },
      ],
      { shops: { left: { keptBy: 'ada' } } },
    );
    expect([9, 13, 16].map((hour) => at(market, hour) && market.shop('left').serving)).toEqual([false, true, false]);
  });
});

describe('the host', () => {
  it('sends people to a place or home until it releases them, across nights and saves', () => {
    let market = start([{ from: 8, at: 'mill' }]);
    at(market, 11);
    market.command({ type: 'sendTo', place: 'tavern', doing: 'hiding' });
    market.command({ type: 'sendTo', place: 'home', shoppers: ['dov'] });
    expect(market.shopper('ada').activity).toBe('walking');
    for (const hour of [15, 2, 11]) {
      market = reopened(market);
      expect(at(market, hour)).toEqual(['tavern', 'tavern', 'tavern', 'home']);
    }
    expect(market.shopper('ada').doing).toBe('hiding');
    market.command({ type: 'release' });
    expect(at(market, 15)).toEqual(all('mill'));
    expect(() => market.command({ type: 'sendTo', place: 'tavren' })).toThrow(refusal('unknown-id', 'tavern'));
  });

  it('keeps its own data on a resident', () => {
    const market = start([], { shoppers: { ada: { data: { quest: 1 } } } });
    market.command({ type: 'setData', shopper: 'bram', data: { hat: ['red'] } });
    expect(people.map((id) => reopened(market).shopper(id).data)).toEqual([
      { quest: 1 },
      { hat: ['red'] },
      undefined,
      undefined,
    ]);
  });

  it('has walkers step round the player', () => {
    const [market, scout] = [0, 1].map(() => start([{ from: 7, at: 'tavern' }]));
    while (scout.pose('ada').x < 10) scout.advance(0.1);
    const player = scout.pose('ada');
    const nearest = [Infinity, Infinity];
    for (let frame = 0; frame < 600; frame++) {
      market.advance(1 / 30);
      for (const [i, avoid] of [[], [player]].entries()) {
        for (const { x, y } of market.poses(avoid))
          nearest[i] = Math.min(nearest[i], Math.hypot(x - player.x, y - player.y));
      }
    }
    expect(nearest[0]).toBeLessThan(0.4);
    expect(nearest[1]).toBeGreaterThan(0.6);
  });
});

it('a world of only people and places runs, and they talk', () => {
  const market = createMarket({
    denizen: 1,
    kind: 'market',
    personalities: { plain: { routine: 'day' } },
    population: { size: 6 },
    society: {},
    calendar: { clock: {} },
    map: { rows: Array(8).fill('........') },
    places: { green: { at: [4, 4], social: true } },
    routines: { day: [{ from: 8, at: 'green' }] },
  });
  const talks = record(market, 'talk');
  market.advanceDays(2);
  expect(new Set(talks.map(({ place }) => place))).toEqual(new Set(['green']));
});
