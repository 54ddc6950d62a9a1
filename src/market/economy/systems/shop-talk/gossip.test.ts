import { describe, expect, it } from 'vitest';
import { formatWhy } from '../../../../core/index.js';
import { createMarket } from '../../../index.js';
import { edited, lone, record, seeds, stock, town } from '../../../market.fixture.js';
import { fixedShops, meanOver, withPlayer } from '../../../town.fixture.js';

const quiet = { gossip: { trust: 0.5, smear: 0 } };
const beliefs = (market, id) => market.shopper(id).beliefs;
const slander = (market, to, about = { shop: 'center' }) =>
  market.command({ type: 'startRumor', shopper: 'me', to, value: -1, ...about });
const passOn = (market, teller, listener) => market.command({ type: 'talk', shopper: listener, to: teller });

describe('a rumor', () => {
  it('weakens with each telling, and is traced back through who told whom', () => {
    const market = withPlayer(['ann', 'bob'], quiet);
    slander(market, 'ann');
    passOn(market, 'ann', 'bob');
    expect(beliefs(market, 'bob')).toMatchObject([
      { shop: 'center', strength: 0.25, tellers: ['me', 'ann'], lie: true },
    ]);
    expect(formatWhy(market.explain('bob'))).toMatch(
      /hearsay -1[\s\S]*ann told bob\s+me told ann\s+Day 1: me made it up/,
    );
  });

  it('does not count twice when it comes round again, or when its source repeats it', () => {
    const market = withPlayer(['ann', 'bob', 'cy'], quiet);
    slander(market, 'ann');
    for (const [teller, listener] of [
      ['ann', 'bob'],
      ['bob', 'cy'],
      ['cy', 'ann'],
      ['ann', 'cy'],
      ['cy', 'me'],
    ])
      passOn(market, teller, listener);
    slander(market, 'ann');
    expect(['me', 'ann', 'bob', 'cy'].map((id) => beliefs(market, id).map(({ strength }) => strength))).toEqual([
      [],
      [0.5],
      [0.25],
      [0.125],
    ]);
  });

  it('fades night by night until it is forgotten', () => {
    const market = withPlayer(['ann'], { gossip: { trust: 0.5, fade: 0.5 } });
    slander(market, 'ann');
    const strengths = seeds(4).map(() => {
      market.advanceDays(1);
      return beliefs(market, 'ann')[0]?.strength;
    });
    expect(strengths).toEqual([0.25, 0.125, 0.0625, undefined]);
  });

  it("yields to the listener's own experience", () => {
    const market = withPlayer(['ann'], { gossip: { trust: 1, fade: 0, yields: 0.75 } });
    market.command({ type: 'startRumor', shopper: 'me', to: 'ann', shop: 'center', value: 1 });
    stock(market, 'center', { food: 1 });
    market.command({ type: 'buy', shopper: 'ann', shop: 'center', good: 'food' });
    market.advanceDays(1);
    expect(beliefs(market, 'ann')).toMatchObject([{ strength: 0.25 }]);
  });

  it('about a price changes where a shopper goes, without its having seen that price', () => {
    const market = withPlayer(['ann'], { ...quiet, thrift: {} });
    expect(market.shopper('ann').preferredShop).toBe('right');
    for (const good of ['fridge', 'washer', 'food']) slander(market, 'ann', { shop: 'right', good });
    expect(market.shopper('ann').preferredShop).toBe('center');
  });

  it('counts for more from a friend than from a stranger', () => {
    const strengthFrom = (isFriend) =>
      meanOver(
        {},
        (market) => {
          const firstHand = market.shopperIds().flatMap((id) => {
            const { ties, beliefs: held } = market.shopper(id);
            return held.filter(
              ({ tellers }) =>
                tellers.length === 1 && tellers[0].startsWith('shopper') && ties[tellers[0]] >= 2 === isFriend,
            );
          });
          return firstHand.reduce((total, { strength }) => total + strength, 0) / firstHand.length;
        },
        { runs: 30 },
      );
    expect(strengthFrom(true)).toBeGreaterThan(1.05 * strengthFrom(false));
  });

  it('is believed in full from a friend, and by the usual trust from a stranger', () => {
    const world = edited(town, { gossip: { trust: 0.6, yields: 0, personalities: null } });
    const market = createMarket(world, { seed: 1 });
    const kept = { friend: [], stranger: [] };
    let before = new Map();
    market.on('dawn', () => {
      before = new Map(market.shopperIds().map((id) => [id, market.shopper(id).ties]));
    });
    market.on('talk', ({ speaker, listener, rumor }) => {
      const ties = before.get(listener);
      if (rumor === null || !before.has(speaker)) return;
      const [told, heard] = [speaker, listener].map((id) => beliefs(market, id).find((held) => held.rumor === rumor));
      if (!told || !heard) return;
      if (ties[speaker] >= 3) kept.friend.push(heard.strength / told.strength);
      if (!(speaker in ties)) kept.stranger.push(heard.strength / told.strength);
    });
    market.advanceDays(30);
    const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
    expect(median(kept.friend)).toBeCloseTo(1, 6);
    expect(median(kept.stranger)).toBeCloseTo(0.6, 6);
  });

  it('is not told again by the same neighbor while the listener remembers it', () => {
    const market = withPlayer(['ann', 'bob'], quiet);
    const talks = record(market, 'talk');
    for (const _ of seeds(3)) {
      slander(market, 'ann');
      passOn(market, 'ann', 'bob');
    }
    expect(talks.filter(({ listener }) => listener === 'bob').map(({ kind }) => kind)).toEqual([
      'gossip',
      'chat',
      'chat',
    ]);
  });

  it('is not told to somebody on whom it would make no impression', () => {
    const market = withPlayer(['ann', 'bob'], { gossip: { trust: 0.5, smear: 0, memory: 1 } });
    slander(market, 'ann');
    slander(market, 'bob', { shop: 'left' });
    const talks = record(market, 'talk');
    passOn(market, 'ann', 'bob');
    expect(talks).toMatchObject([{ kind: 'chat' }]);
  });
});

describe('gossip', () => {
  it('keeps no more beliefs than memory holds', () => {
    const most = (market) => Math.max(...market.shopperIds().map((id) => beliefs(market, id).length));
    expect(meanOver({ gossip: { memory: 3 } }, most, { runs: 2 })).toBe(3);
  });

  it('costs a keeper trust and custom when its lie is found out', () => {
    const market = lone(
      'perfectionist',
      { food: 0 },
      {
        edits: {
          gossip: { personalities: { rude: { smear: 1, lies: 1 } }, smear: 0 },
          shops: { center: { quality: [90, 90] } },
        },
      },
    );
    const [talks, lies] = [record(market, 'talk'), record(market, 'lieFound')];
    const strengths = [];
    market.on('talk', ({ rumor }) =>
      strengths.push(beliefs(market, 'ann').find((held) => held.rumor === rumor)?.strength ?? 0),
    );
    market.advanceDays(1);
    expect(talks).toMatchObject([{ speaker: 'left', kind: 'smear', topic: { shop: 'center' } }]);
    expect(lies).toMatchObject([{ shopper: 'ann', liar: 'left', rumor: talks[0].rumor }]);
    expect(market.shopper('ann').relationships.left).toBe(-3);
    market.command({ type: 'setRelationship', shopper: 'ann', shop: 'right', value: 50 });
    stock(market, 'ann', { food: 0 });
    market.advanceDays(1);
    expect(strengths[1]).toBeLessThan(0.5 * strengths[0]);
  });

  it('loses a bad shop customers who never went there', () => {
    const fan = (food) => ({ personality: 'rude', items: { food, detergent: 9, fridge: 3, washer: 3 } });
    const shoppers = Object.fromEntries(
      seeds(8).flatMap((n) => [
        [`early-${n}`, fan(0)],
        [`late-${n}`, fan(40)],
      ]),
    );
    const fansLeft = (gossip) =>
      meanOver(
        {
          ...{ gossip, shoppers, thrift: null, brands: null, population: { size: 0 } },
          shops: { ...fixedShops, left: { keeper: 'fixed', quality: [0, 10] } },
          goods: { food: { lifetime: 999 }, fridge: { lifetime: 999 }, washer: { lifetime: 999 } },
          society: { company: 1, personalities: null },
        },
        (market, looks) => {
          expect(looks.filter(({ shopper }) => shopper.startsWith('late'))).toEqual([]);
          return seeds(8).filter((n) => market.shopper(`late-${n}`).preferredShop === 'left').length;
        },
        { days: 5, runs: 10, types: ['looked'] },
      );
    expect(fansLeft(null)).toBe(8);
    expect(fansLeft({ smear: 0, personalities: null })).toBeLessThan(4);
  });
});

it("a belief's story uses labels, and the world's own words", () => {
  const stories = (world) => {
    const market = createMarket(world, { seed: 4 });
    market.advanceDays(8);
    return market
      .shopperIds()
      .flatMap((id) => market.shopper(id).beliefs.map(({ story }) => story))
      .join('\n');
  };
  const usual = stories(town);
  expect(usual).not.toMatch(/shopper-\d|\b(left|center|right|tinned)\b/);
  expect(usual).toMatch(/^\w+ had good food from The Emporium$/m);
  const own = stories(edited(town, { gossip: { stories: { triedShop: '{subject}: {grade}', good: 'bon' } } }));
  expect(own).toContain('The Emporium: bon');
});
