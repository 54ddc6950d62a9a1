import { describe, expect, it } from 'vitest';
import { formatWhy } from '../../../core/why.js';
import { createMarket } from '../../index.js';
import { edited, record, refusal, reopened, seeds, town } from '../../market.fixture.js';
import { deed, hamlet, tell } from './deeds.fixture.js';

const NAMES = ['ada', 'bram', 'cleo', 'dov'];
const ofMe = (market, ids = NAMES) => ids.map((id) => market.opinion(id, 'me'));

describe('a witness', () => {
  it('is whoever is near enough and has a clear view', () => {
    const map = { rows: ['.........', '..#......', '.........'] };
    const market = hamlet(NAMES, { map, shops: null, homes: [[8, 2]], squares: null });
    const spots = { ada: [0, 1], bram: [4, 1], cleo: [8, 0] };
    for (const [shopper, at] of Object.entries(spots)) market.command({ type: 'giveBack', shopper, at });
    const events = record(market, 'deed');
    market.command({ type: 'deed', kind: 'theft', by: 'me', against: 'dov', at: [1, 1] });
    expect(events[0].witnesses).toEqual(['ada']);
    expect(ofMe(market)).toEqual([-4, 0, 0, 0]);
  });

  it("minds more as the victim or the victim's friend, and less as its enemy or the doer's friend", () => {
    const market = hamlet([...NAMES, 'edda'], { society: { friends: [['ada', 'bram']], grudges: { dov: ['ada'] } } });
    market.command({ type: 'setTie', shopper: 'edda', other: 'me', tie: 'friend' });
    deed(market, 'theft', [...NAMES, 'edda'], { against: 'ada' });
    expect(market.deeds()[0].knownTo.map(({ effect }) => effect)).toEqual([-8, -6, -4, -2, -3]);
  });
});

describe('a deed', () => {
  it('counts for less at each telling, and is traced back through who told whom', () => {
    const market = hamlet(NAMES);
    const talks = record(market, 'talk');
    deed(market, 'theft', ['ada'], { against: 'dov' });
    tell(market, 'ada', 'bram');
    tell(market, 'bram', 'cleo');
    expect(ofMe(market)).toEqual([-4, -4 * 0.6 * 0.7, -4 * 0.6 * 0.7 * 0.7, 0].map((each) => expect.closeTo(each)));
    expect(talks[0].line).toContain('You stole from Dov');
    const trace = /bram told cleo\s+ada told bram\s+ada saw it\s+Day 1: You stole from Dov/;
    expect(formatWhy(market.explainOpinion('cleo', 'me'))).toMatch(trace);
    expect(formatWhy(market.explain('cleo'))).toMatch(trace);
  });

  it('never counts twice, even from another witness after it has dropped out of talk', () => {
    const market = hamlet(NAMES, { gossip: { memory: 1 } });
    deed(market, 'theft', ['ada', 'bram']);
    tell(market, 'ada', 'cleo');
    const once = market.opinion('cleo', 'me');
    market.command({ type: 'deed', kind: 'murder', by: 'dov', witnesses: ['cleo'] });
    for (const teller of ['ada', 'bram']) tell(market, teller, 'cleo');
    expect(market.opinion('cleo', 'me')).toBe(once);
  });

  it('is forgiven in the end, and a grave one more slowly', () => {
    const market = hamlet(NAMES);
    deed(market, 'theft', ['ada']);
    deed(market, 'murder', ['bram']);
    market.advanceDays(60);
    expect(market.opinion('ada', 'me') / -4).toBeCloseTo(0.22, 1);
    expect(market.opinion('bram', 'me') / -30).toBeCloseTo(0.82, 1);
    market.advanceDays(200);
    expect(market.deeds().map(({ kind }) => kind)).toEqual(['murder']);
  });

  it('keeps its effect when it has to make room for others', () => {
    const market = hamlet(NAMES, { deeds: { remembered: 3 } });
    for (let i = 0; i < 10; i++) deed(market, 'theft', ['ada']);
    expect([market.deeds().length, market.opinion('ada', 'me')]).toEqual([3, -40]);
    expect(reopened(market).save()).toEqual(market.save());
  });

  it('is not held against a newcomer who has the id of the doer', () => {
    const market = hamlet(NAMES);
    deed(market, 'theft', ['ada']);
    market.command({ type: 'removeShopper', shopper: 'me' });
    market.command({ type: 'addShopper', id: 'me', personality: 'friendly', player: true });
    for (const run of [reopened(market), market]) {
      tell(run, 'ada', 'bram');
      expect(ofMe(run)).toEqual([0, 0, 0, 0]);
    }
  });

  it.each([
    [{ kind: 'thfet' }, 'unknown-id', 'theft'],
    [{ by: 'nobody' }, 'unknown-id', 'nobody'],
    [{ witnesses: ['ada', 'zed'] }, 'unknown-id', 'zed'],
    [{ against: 'me' }, 'illegal-command', 'itself'],
    [{ at: [500, 0] }, 'illegal-command', 'outside the map'],
    [{ kind: 'death' }, 'illegal-command', 'die'],
  ])('is refused for %o, and nothing changes', (fault, code, words) => {
    const market = hamlet(NAMES);
    const before = market.save();
    expect(() => deed(market, 'theft', ['ada'], fault)).toThrow(refusal(code, words));
    expect(market.save()).toEqual(before);
  });
});

it.each([
  [
    'a blank that is never filled',
    { kinds: { theft: { text: '{doer} robbed {victim}' } } },
    'bad-world',
    'textAgainst',
  ],
  ['a misspelled blank', { kinds: { theft: { text: '{dor} stole' } } }, 'bad-world', '{doer}'],
  ['too long a memory', { remembered: 10_001 }, 'bad-world', 'remembered'],
  [
    'too many kinds',
    { kinds: Object.fromEntries(seeds(1000).map((i) => [`kind${i}`, { opinion: 1 }])) },
    'over-limit',
    '1000',
  ],
])('a world with %s is refused', (_, deeds, code, words) => {
  expect(() => hamlet([], { deeds })).toThrow(refusal(code, words));
});

describe('an opinion', () => {
  it('can be set by the host, whatever lay behind it', () => {
    const market = hamlet(NAMES);
    deed(market, 'theft', ['ada']);
    market.command({ type: 'setOpinion', holder: 'ada', of: 'me', value: 3 });
    expect(market.opinions('ada')).toEqual({ me: 3 });
  });

  it('colors a greeting, and one who is shunned is told no news', () => {
    const market = hamlet(NAMES, { speech: { greetWarmly: ['Hello, {listener}!'], greetColdly: ['Go away.'] } });
    const talks = record(market, 'talk');
    market.command({ type: 'setOpinion', holder: 'ada', of: 'me', value: 3 });
    deed(market, 'murder', ['bram']);
    market.command({ type: 'deed', kind: 'theft', by: 'dov', witnesses: ['bram'] });
    for (const speaker of ['ada', 'bram']) tell(market, speaker, 'me');
    expect(talks.map(({ line }) => line)).toEqual(['Hello, You!', 'Go away.']);
  });

  it("raises a keeper's prices, and then shuts the player out", () => {
    const market = hamlet(NAMES);
    const fair = market.quote('me', 'left').asks.fridge;
    const { at } = market.shop('left').stall;
    const steal = () => market.command({ type: 'deed', kind: 'theft', by: 'me', against: 'left', at });
    steal();
    expect(market.quote('me', 'left')).toMatchObject({ refusal: null, asks: { fridge: expect.closeTo(1.4 * fair) } });
    steal();
    expect(market.quote('me', 'left').refusal).toBe('foe');
  });

  it('leaves a resident one keeper who will sell to it', () => {
    const market = hamlet(NAMES);
    const shun = (holder) => market.command({ type: 'setOpinion', holder, of: 'ada', value: -50 });
    shun('left');
    expect(market.quote('ada', 'left').refusal).toBe('foe');
    for (const shop of market.shopIds()) shun(shop);
    expect(market.quote('ada', 'left').refusal).toBe(null);
  });
});

describe('a death', () => {
  const society = { families: [['ada', 'bram']], friends: [['ada', 'cleo']], grudges: { dov: ['ada'] } };

  it('is mourned by those who were fond of the dead, from when they learn of it, and longest by family', () => {
    const market = hamlet(NAMES, { society, speech: { mourn: ['I miss {name}.'] } });
    const [mourned, talks] = [record(market, 'mourned'), record(market, 'talk')];
    const mourning = () => ['bram', 'cleo', 'dov'].map((id) => market.shopper(id).mourning.length);
    market.command({ type: 'die', shopper: 'ada', witnesses: ['dov'] });
    expect(mourning()).toEqual([0, 0, 0]);
    tell(market, 'dov', 'cleo');
    expect(mourning()).toEqual([0, 1, 0]);
    tell(market, 'cleo', 'dov');
    expect(talks.map(({ line }) => line)).toEqual(['Sad news, Cleo. Ada has died.', 'I miss Ada.']);
    market.advanceDays(1);
    expect(mourned.map(({ shopper, days }) => [shopper, days])).toEqual([
      ['cleo', 12],
      ['bram', 14],
    ]);
    expect(reopened(market).shopper('bram').mourning).toEqual(['ada']);
    market.advanceDays(14);
    expect(mourning()).toEqual([0, 0, 0]);
  });
});

describe('among places', () => {
  const at = (place) => ({ personality: 'friendly', routine: place });
  const places = { inn: { at: [12, 12], indoors: true, social: true }, yard: { at: [14, 12] } };
  const routines = Object.fromEntries(['inn', 'yard', 'left'].map((place) => [place, [{ from: 7, at: place }]]));
  const start = (edits) => {
    const shoppers = { ada: at('inn'), bram: at('yard'), me: { personality: 'friendly', player: true } };
    const world = edited(town, {
      population: null,
      places,
      routines,
      shoppers,
      deeds: { kinds: { theft: { opinion: -4 } } },
    });
    const market = createMarket(edited(world, edits), { seed: 1 });
    market.advance(25);
    return market;
  };

  it('a deed indoors is seen only by those inside, and one in the street only by those outside', () => {
    const market = start({});
    const events = record(market, 'deed');
    for (const x of [12, 13]) market.command({ type: 'deed', kind: 'theft', by: 'me', at: [x, 12] });
    expect(events.map(({ witnesses }) => witnesses)).toEqual([['ada'], ['bram']]);
  });

  it('a keeper who is a resident has one mind, at the stall and away from it', () => {
    const market = start({ shoppers: { cleo: at('left') }, shops: { left: { keptBy: 'cleo' } } });
    market.command({ type: 'deed', kind: 'theft', by: 'me', against: 'left', at: [8, 6] });
    expect(ofMe(market, ['left', 'cleo'])).toEqual([-8, -8]);
    expect(market.quote('me', 'left').asks.food).toBeGreaterThan(1.3 * market.shop('left').prices.food);
  });

  it('a routine can follow an opinion', () => {
    const market = start({
      routines: {
        yard: [
          { from: 7, at: 'yard' },
          { from: 7, at: 'inn', when: { dislikes: 'me' } },
        ],
      },
    });
    market.command({ type: 'deed', kind: 'theft', by: 'me', at: [14, 12] });
    market.advance(10);
    expect(market.shopper('bram').place).toBe('inn');
  });

  it('people gossip about each other in a world with no shops and no player', () => {
    const day = [
      { from: 7, at: 'yard' },
      { from: 14, at: 'inn' },
    ];
    const shoppers = { me: null, cleo: at('inn'), dov: { personality: 'rude', routine: 'yard' } };
    const market = start({
      shops: null,
      shoppers,
      routines: { left: null, both: day },
      personalities: { blab: { routine: 'both' } },
      population: { size: 2, mix: { blab: 1 } },
    });
    const talks = record(market, 'talk');
    market.advanceDays(10);
    expect(talks.filter(({ deed }) => deed?.by === 'dov').length).toBeGreaterThan(0);
  });
});

describe('in a living town', () => {
  const world = edited(town, { population: { size: 24 }, deeds: { kinds: { theft: { opinion: -4 } } } });
  const start = (edits = {}) => {
    const market = createMarket(edited(world, edits), { seed: 2 });
    market.command({ type: 'addShopper', id: 'me', personality: 'friendly', player: true });
    return market;
  };

  it('a liar is found out, talked about, and soon not believed', () => {
    const market = start();
    const people = market.shopperIds().filter((id) => id !== 'me');
    const found = record(market, 'lieFound');
    const lieTo = (to) => market.command({ type: 'startRumor', shopper: 'me', to, shop: 'center', value: -1 });
    for (let day = 0; day < 20; day++) {
      people.forEach(lieTo);
      market.advanceDays(1);
    }
    const wronged = people.filter((id) => market.opinion(id, 'me') <= -6);
    expect(wronged.length).toBeGreaterThan(0);
    const finders = found.filter(({ liar }) => liar === 'me').map(({ shopper }) => shopper);
    expect(people.filter((id) => !finders.includes(id) && market.opinion(id, 'me') < 0).length).toBeGreaterThan(8);
    const before = market.shopper(wronged[0]).beliefs;
    lieTo(wronged[0]);
    expect(market.shopper(wronged[0]).beliefs).toEqual(before);
  });

  it('what only a keeper saw reaches its customers, and through them the other keepers', () => {
    const market = start();
    market.advance(20);
    deed(market, 'theft', ['left'], { against: 'left' });
    market.advanceDays(12);
    expect(ofMe(market, market.shopperIds()).filter((opinion) => opinion < 0).length).toBeGreaterThan(12);
    expect(Math.min(...ofMe(market, ['center', 'right']))).toBeLessThan(0);
  });

  it('a run is the same whether it is skipped, or watched and restored all along', () => {
    let [skipped, watched] = [start(), start()];
    for (const market of [skipped, watched]) {
      market.advance(45);
      market.command({ type: 'deed', kind: 'theft', by: 'me', against: 'left', at: [12, 8] });
      market.command({ type: 'die', shopper: 'shopper-3' });
    }
    for (let i = 0; i < 20; i++) {
      watched = reopened(watched);
      record(watched);
      watched.advance(17);
      watched.explain('shopper-1');
    }
    skipped.advance(20 * 17);
    expect(skipped.deeds()[0].knownTo.length).toBeGreaterThan(5);
    expect(watched.save()).toEqual(skipped.save());
  });
});
