import * as z from 'zod/mini';
import { createRandom } from '../../../../core/random.js';
import { ComponentTable, withRoom } from '../../../engine/data/component-table.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { toCents, wholeCents } from '../../../money.js';
import { byPersonality } from '../../../people/personality.js';
import { name } from '../../../schema/fields.js';
import { damaged, nameOrNull, tally } from '../../../schema/saved.js';
import type { Economy } from '../../economy.js';
import type { LostSaleReason } from '../../events.js';
import { isFood } from '../../goods/demand.js';
import type { Good } from '../../goods/goods.js';
import type { ScorePurpose } from '../../shoppers/choice-record.js';
import { UNKNOWN } from '../../shoppers/opinions.js';
import type { Want } from '../../shoppers/preferences.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { amountsOf, heldFor, shortfall } from '../../shoppers/wants.js';
import { objectionTo } from '../../shopping/choosing.js';
import type { Visit } from '../../shopping/visit.js';
import type { Shop } from '../../shops/shop.js';
import { ExpectedPrices } from './expected-prices.js';
import { thriftSchema } from './schema.js';

type Settings = SettingsOf<typeof thriftSchema>;

/** Means are reckoned as cash plus this many days of income. */
const DAYS_AHEAD = 7;
/** Enough to put a shop first, unless it is loathed. */
const WHIM_SCORE = 25;

const byGood = z.array(z.tuple([name, tally]));
/** Its whim; what it has put off; some goods; and for each shop, the day that it was there and their prices then. */
const saved = z.tuple([nameOrNull, byGood, z.array(name), z.array(z.tuple([name, tally, z.array(tally)]))]);

function hasSeenOnOffer(shopper: Shopper, want: Want, held: number): boolean {
  for (let visit = shopper.trip.visits; visit !== null; visit = visit.next) {
    for (const good of want.goods)
      if (visit.stock[good.index] > 0 && !objectionTo(shopper, want, good, visit, held)) return true;
  }
  return false;
}

/** Shoppers remember prices, prefer low ones, and refuse high ones. They never know a price that they have not met. */
export class Thrift {
  /** The mean `weight` over personalities: how much the town as a whole minds prices. */
  readonly usualWeight: number;
  private readonly sim: Economy;
  private readonly settings: Settings;
  private readonly habits: readonly Settings[];
  private readonly foods: readonly boolean[];
  private readonly usualMeans: number;
  /** A price over its base price, at the usual margin. Such a price scores 0. */
  private readonly usualRatio: number;
  /** The least and the most that means count for. */
  private readonly means: readonly number[];
  /** Columns of `opinions.data`: the day on which it last looked, and from there on the price of each good. */
  private readonly seenOn: number;
  private readonly prices: number;
  /** By slot: what it will pay over the base price, as a share of that. */
  private tolerances = new Float64Array(0);
  /** By slot: the shop that it fancies trying today. */
  private readonly whims: (Shop | null)[] = [null];
  /** By slot and then by a want's lead good: the first day on which it would set out for it again. */
  private readonly putOff: ComponentTable;
  private readonly expected: ExpectedPrices;
  /** The basket that is being priced: by want, how many of it. */
  private basket = new Float64Array(0);

  constructor(sim: Economy, settings: Settings) {
    const { goods, personalities, world } = sim.rules;
    this.sim = sim;
    this.settings = settings;
    this.habits = byPersonality(personalities, settings, settings.personalities);
    this.usualWeight = this.habits.reduce((sum, { weight }) => sum + weight, 0) / (this.habits.length || 1);
    this.foods = goods.all.map((good) => isFood(sim.rules, good));
    this.usualMeans = Math.max(1, toCents(world.money.cash + DAYS_AHEAD * world.money.income));
    this.usualRatio = 1 + settings.usualMargin / 100;
    this.means = [...settings.means];
    this.putOff = new ComponentTable(goods.all.length, sim.rules.headcount);
    this.seenOn = sim.opinions.data.addColumns(1);
    this.prices = sim.opinions.data.addColumns(goods.all.length);
    const usualPrices = goods.all.map((good) => this.usualPrice(good));
    this.expected = new ExpectedPrices(usualPrices, this.seenOn, settings.memory);
    this.subscribe();
  }

  private subscribe(): void {
    const { sim } = this;
    // At the buying stage `offerScore` takes over.
    sim.terms.add('prices', (shopper, errand, values, first) => {
      if (errand !== 'buy') this.priceShops(shopper, errand, values, first);
    });
    sim.terms.add('whim', ({ slot, shops }, errand, values, first) => {
      const whim = errand === 'look' ? this.whims[slot] : null;
      for (let i = 0; whim !== null && i < shops.length; i++) if (whim === shops[i]) values[first + i] = WHIM_SCORE;
    });
    sim.onShopperAdded.add((shopper) => this.reset(shopper));
    sim.onShopForgotten.add((shopper, shop) => this.forget(shopper, shop));
    sim.onMorning.add((shopper) => this.drawWhim(shopper));
    sim.reorderPoint.add((below, shopper, good) => this.reorderPoint(below, shopper, good));
    sim.maxPrice.add((limit, shopper, good, held, want) => Math.min(limit, this.maxPrice(shopper, good, held, want)));
    sim.offerScore.add(
      (score, shopper, good, visit) =>
        score + this.priceWeight(shopper) * (this.usualRatio - visit.prices[good.index] / good.price),
    );
    sim.curiosity.add((chance, shopper) => this.curiosity(shopper, chance));
    sim.balks.add((balks, shopper, shop) => balks || this.balks(shopper, shop));
    sim.onLook.add((shopper, shop, visit) => this.rememberPrices(shopper, shop, visit));
    sim.onLostSale.add((_, shopper, good, reason) => this.postpone(shopper, good, reason));
    sim.onSale.add((_, { slot, preferences }, good) =>
      this.putOff.set(slot, (preferences.wantFor[good.index]?.lead ?? good).index, 0),
    );
    sim.shopperParts.add('thrift', codec(saved, this.write.bind(this), this.read.bind(this)));
  }

  private reset({ slot, id, personality }: Shopper): void {
    const habits = this.habits[personality.index];
    const own = 1 + this.settings.spread * (2 * createRandom(this.sim.seed, 'thrift', id).next() - 1);
    this.tolerances = withRoom(this.tolerances, slot + 1);
    this.tolerances[slot] = (own * habits.tolerance) / 100;
    this.whims[slot] = null;
    this.putOff.resetRow(slot);
  }

  private forget({ slot }: Shopper, shop: Shop): void {
    if (this.whims[slot] === shop) this.whims[slot] = null;
  }

  private drawWhim({ slot, random, shops, personality }: Shopper): void {
    const fancies = shops.length > 1 && random.chance(this.habits[personality.index].whim);
    this.whims[slot] = fancies ? shops[random.int(0, shops.length - 1)] : null;
  }

  private reorderPoint(below: number, shopper: Shopper, good: Good): number {
    if (this.putOff.get(shopper.slot, good.index) <= this.sim.today) return below;
    return this.foods[good.index] ? Math.min(1, below) : 0;
  }

  private maxPrice(shopper: Shopper, good: Good, held: number, want: Want): number {
    const { hunger, spare } = this.settings;
    const urgency = held === 0 && this.foods[good.index] ? hunger : held < amountsOf(shopper, want).below ? 1 : spare;
    const over = this.tolerances[shopper.slot] * this.meansOf(shopper) * urgency;
    return Math.floor(good.price * (1 + over));
  }

  /** It looks further for sure while it is short of something that it has not yet seen at a price it would pay. */
  private curiosity(shopper: Shopper, chance: number): number {
    for (const want of shopper.preferences.wants) {
      const held = heldFor(shopper, want);
      if (held >= amountsOf(shopper, want).below || shopper.spendable <= want.lead.price) continue;
      if (!hasSeenOnOffer(shopper, want, held)) return 1;
    }
    return chance;
  }

  private balks({ personality, trip, shops }: Shopper, shop: Shop): boolean {
    if (trip.purpose !== 'look' || shop.queue.length <= this.habits[personality.index].queue) return false;
    return shops.some((other) => other !== shop && !trip.visitAt(other) && this.sim.isServing(other));
  }

  /** A low price on a bare shelf is no bargain, so it lures nobody back. */
  private rememberPrices(shopper: Shopper, shop: Shop, visit: Visit): void {
    const { data } = this.sim.opinions;
    const opinion = shopper.opinionOf(shop);
    data.set(opinion, this.seenOn, this.sim.today);
    for (const good of shopper.preferences.goods) {
      const least = visit.stock[good.index] > 0 ? 0 : wholeCents(this.usualPrice(good));
      data.set(opinion, this.prices + good.index, Math.max(least, visit.prices[good.index]));
    }
  }

  private usualPrice(good: Good): number {
    return good.price * this.usualRatio;
  }

  private postpone(shopper: Shopper, good: Good, reason: LostSaleReason): void {
    const want = shopper.preferences.wantFor[good.index];
    if (reason === 'soldOut' || !want || heldFor(shopper, want) >= amountsOf(shopper, want).below) return;
    this.putOff.set(shopper.slot, want.lead.index, this.sim.today + 1 + this.settings.putOff);
  }

  expectedPrice(shopper: Shopper, shop: Shop, good: Good): number {
    this.expected.fill(shopper, [good]);
    return this.expected.at(shopper.shops.indexOf(shop), good);
  }

  private meansOf({ cash, income }: Shopper): number {
    const { means } = this;
    return Math.max(means[0], Math.min(means[1], (cash + DAYS_AHEAD * income) / this.usualMeans));
  }

  /** The points that a shop's score loses if its price rises by 100% of the base price. */
  private priceWeight(shopper: Shopper): number {
    return this.habits[shopper.personality.index].weight / this.meansOf(shopper);
  }

  /** On a trip it prices today's basket, and otherwise one of everything. */
  private priceShops(shopper: Shopper, errand: ScorePurpose, values: Float64Array, first: number): void {
    const { shops, preferences } = shopper;
    const { wants } = preferences;
    this.basket = withRoom(this.basket, wants.length);
    const { expected, basket } = this;
    for (let w = 0; w < wants.length; w++) {
      const { price } = wants[w].lead;
      basket[w] = errand === 'prefer' ? 1 / price : shopper.spendable > price ? shortfall(shopper, wants[w]) : 0;
    }
    expected.fill(shopper, preferences.goods);
    const weight = this.priceWeight(shopper);
    for (let place = 0; place < shops.length; place++) {
      const shop = shops[place];
      let cost = 0;
      let base = 0;
      for (let w = 0; w < wants.length; w++) {
        if (basket[w] <= 0) continue;
        const want = wants[w];
        const price =
          want.sole >= 0 && shop.isPlain ? expected.at(place, want.lead) : this.meanPrice(place, shop, want);
        if (price < 0) continue;
        cost += basket[w] * price;
        base += basket[w] * want.lead.price;
      }
      if (base > 0) values[first + place] = weight * (this.usualRatio - cost / base);
    }
  }

  /** What it expects a shop to ask for a want's goods, as if each had the base price of the lead; -1 if it sells none. */
  private meanPrice(place: number, shop: Shop, { goods, lead }: Want): number {
    let ratios = 0;
    let kinds = 0;
    for (let g = 0; g < goods.length; g++) {
      if (!shop.isPlain && !shop.shelves[goods[g].index].onSale) continue;
      ratios += this.expected.at(place, goods[g]) / goods[g].price;
      kinds++;
    }
    return kinds === 0 ? -1 : (lead.price * ratios) / kinds;
  }

  private write({ slot, shops, firstOpinion, preferences: { goods } }: Shopper): z.output<typeof saved> {
    const { data } = this.sim.opinions;
    const putOff: z.output<typeof byGood> = [];
    const seen: z.output<typeof saved>[3] = [];
    for (const { id, index } of goods)
      if (this.putOff.get(slot, index) > this.sim.today) putOff.push([id, this.putOff.get(slot, index)]);
    for (let place = 0; place < shops.length; place++) {
      const opinion = firstOpinion + place;
      const day = data.get(opinion, this.seenOn);
      if (day > 0) seen.push([shops[place].id, day, goods.map(({ index }) => data.get(opinion, this.prices + index))]);
    }
    return [this.whims[slot]?.id ?? null, putOff, seen.length > 0 ? goods.map(({ id }) => id) : [], seen];
  }

  private read(shopper: Shopper, [whim, putOff, priced, seen]: z.output<typeof saved>): void {
    const { slot } = shopper;
    const { goods } = shopper.preferences;
    const { data } = this.sim.opinions;
    this.whims[slot] = shopper.shopNamed(whim);
    for (const [id, day] of putOff) {
      const good = goods.find((each) => each.id === id);
      if (good) this.putOff.set(slot, good.index, day);
    }
    for (const { 0: id, 1: day, 2: prices } of seen) {
      if (prices.length !== priced.length) damaged(`"${shopper.id}" remembers too many or too few prices at "${id}".`);
      const opinion = shopper.opinionOf(shopper.shopNamed(id));
      if (opinion === UNKNOWN) continue;
      data.set(opinion, this.seenOn, day);
      for (let g = 0; g < goods.length; g++) {
        // Unless the world has changed, the prices are in the order of the goods.
        const at = priced[g] === goods[g].id ? g : priced.indexOf(goods[g].id);
        data.set(opinion, this.prices + goods[g].index, at < 0 ? goods[g].price : prices[at]);
      }
    }
  }
}

export const thriftSystem = defineSystem(
  { name: 'thrift', settings: thriftSchema },
  { install: (sim: Economy, settings) => sim.provide(new Thrift(sim, settings)) },
);
