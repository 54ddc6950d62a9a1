import { describe, expect, it } from 'vitest';
import { loadWorld } from '../node/index.js';
import { createMarket } from './index.js';
import { record } from './market.fixture.js';

const quarrelsome = {
  'population.size': 16,
  'gossip.personalities': null,
  'gossip.smear': 1,
  'gossip.lies': 1,
};
const withMillAndTheft = {
  ...quarrelsome,
  'thrift.whim': 0.5,
  'society.report': 4,
  'society.friends': [['shopper-1', 'shopper-2', 'shopper-3']],
  'merchants.staleAfter': 1,
  deeds: { kinds: { theft: { opinion: -4 } } },
  places: { mill: { at: [3, 19] } },
  routines: { miller: [{ from: 7, until: 18, at: 'mill' }] },
  shoppers: { ada: { personality: 'blab', routine: 'miller' }, bram: { personality: 'blab', routine: 'miller' } },
};
/** Every shop is good, so every smear is a lie. There are no deeds, which would end all trust in a liar at once. */
const withLiars = { ...quarrelsome, brands: null, 'shops.left.quality': [90, 100], 'shops.right.quality': [90, 100] };

async function runWith(set) {
  const market = createMarket(await loadWorld('town', { set }), { seed: 1 });
  const events = record(market, 'talk', 'sale', 'priceChanged', 'deedLearned');
  if (set.deeds)
    market.command({ type: 'deed', kind: 'theft', by: 'shopper-1', against: 'shopper-2', witnesses: ['shopper-3'] });
  market.advanceDays(14);
  return JSON.stringify([events, market.shopperIds().map((id) => market.shopper(id).beliefs)]);
}

describe.each([
  {
    town: 'with a mill and a theft',
    base: withMillAndTheft,
    settings: [
      ['deeds.loyalty', 0.5, 0],
      ['deeds.bias', 0.25, 0],
      ['deeds.keepers.talkative', 0.5, 0],
      ['gossip.newsworthy', 0.15, 0.01],
      ['merchants.markdown', 0.1, 0.5],
      ['merchants.steadyAfter', 6, 1],
      ['society.earshot', 4, 0],
      ['society.talkElsewhere', 0.1, 1],
    ],
  },
  {
    town: 'with liars',
    base: withLiars,
    settings: [
      ['gossip.betrayal', 0.6, 0],
      ['gossip.forgiveness', 0.01, 1],
    ],
  },
])('optional settings in a town $town', async ({ base, settings }) => {
  const usual = await runWith(base);
  const isUsual = async (set) => (await runWith({ ...base, ...set })) === usual;

  it('change nothing at their documented defaults', async () => {
    expect(await isUsual(Object.fromEntries(settings))).toBe(true);
  });

  it.each(settings)('%s changes the run', async (setting, _usual, other) => {
    expect(await isUsual({ [setting]: other })).toBe(false);
  });
});
