// Puts what a merchant knows tonight into the outlook from which it chooses one price.

import { createRandom } from '../../../../core/random.js';
import { zeros } from '../../../engine/data/packed-arrays.js';
import type { SettingsOf } from '../../../engine/system.js';
import { wholeCents } from '../../../money.js';
import type { Personality } from '../../../people/personality.js';
import type { Economy } from '../../economy.js';
import { dailyDemand, nightlyFeeling, nightlyUse } from '../../goods/demand.js';
import { glutFactor, lowestClearance } from '../../shops/glut.js';
import type { Shelf, Shop } from '../../shops/shop.js';
import { supplyFor } from '../../shops/trade.js';
import { Thrift } from '../thrift/thrift.js';
import type { Outlook } from './forecast.js';
import { power, root } from './forecast.js';
import type { Ledger, Page } from './ledger.js';
import type { RivalOffer } from './rivals.js';
import { offersOf } from './rivals.js';
import type { merchantsSchema } from './schema.js';

/** What an item is worth to the keeper, as a multiple of its cost: when it wants it gone, and when it cannot get more. */
const CLEARANCE = 0.85;
const SCARCITY = 1.2;
/** Since some days are slack, a shop sells only this share of a shelf a day, unless it is always crowded. */
const SELLABLE = 0.8;
/** The percentage of its share that a shop loses for each 1% that it is dearer, for each point of `thrift.weight`. */
const LOSS_PER_WEIGHT = 0.7;
/** Regulars mind prices less, above all for what they seldom buy. At best, that takes these shares off the loss. */
const HABIT = { staples: 0.25, durables: 0.4 };
/** The steepest such loss. The gentlest, 1, is too weak to hold a price down. */
const STEEPEST = 30;
/** A rival whose price is under this share of its own is taking its trade, however it would answer a cut. */
const UNDERCUT = 0.85;
/** The share by which one keeper's regard for quality may differ from the usual. */
const TASTE = 0.3;
/** A good whose quality moves a relationship by this much a night is judged as keenly as any. */
const KEEN_FEELING = 3;
const UNLIMITED = 1e18;

/** What holds for all of one shop's goods on one night. */
export interface ShopStanding {
  readonly shop: Shop;
  readonly ledger: Ledger;
  readonly rivals: readonly Shop[];
  /** By good: how many the people who know the shop get through in a trading day. */
  readonly demand: readonly number[];
  /** Multiplies its regard for quality. */
  readonly taste: number;
  /** From 0 to 1: how far its staples are good enough to make regulars. */
  readonly loyalty: number;
}

/** What a shop buys in, or might. */
interface Line {
  readonly cost: number;
  readonly quality: readonly [number, number];
}

type Appetite = readonly { readonly good: number; readonly daily: number }[];

export class Pricing {
  /** By good: whether it is used up, and so brings people in often. */
  readonly staples: readonly boolean[];
  private readonly sim: Economy;
  private readonly settings: SettingsOf<typeof merchantsSchema>;
  /** The `rivalry` against a rival that holds its price. */
  private readonly sharpest: number;
  /** By good, from 0 to 1: how strongly its quality sways people, night after night. */
  private readonly scrutiny: readonly number[];
  /** By personality: the goods that one household buys, and how many in a trading day. */
  private readonly appetites = new Map<Personality, Appetite>();

  constructor(sim: Economy, settings: SettingsOf<typeof merchantsSchema>) {
    const { rules } = sim;
    this.sim = sim;
    this.settings = settings;
    this.sharpest = Math.max(1, Math.min(STEEPEST, Math.round(LOSS_PER_WEIGHT * (sim.find(Thrift)?.usualWeight ?? 0))));
    this.staples = rules.goods.all.map((good) => nightlyUse(rules, good) > 0);
    this.scrutiny = rules.goods.all.map((good) => Math.min(1, nightlyFeeling(rules, good) / KEEN_FEELING));
  }

  standingOf(shop: Shop, ledger: Ledger, rivals: readonly Shop[]): ShopStanding {
    const taste = 1 + TASTE * (2 * createRandom(this.sim.seed, 'taste', shop.id).next() - 1);
    const demand = zeros(shop.shelves.length);
    for (const personality of this.sim.rules.personalities.all)
      for (const { good, daily } of this.appetiteOf(personality))
        demand[good] += daily * shop.households[personality.index];
    return { shop, ledger, rivals, demand, taste, loyalty: this.loyaltyOf(shop, demand) };
  }

  private appetiteOf(personality: Personality): Appetite {
    const known = this.appetites.get(personality);
    if (known) return known;
    const { rules } = this.sim;
    const { week } = rules.world.calendar;
    const tradingDays = week.filter((_, day) => !rules.calendar.isShut(day + 1)).length;
    const appetite = dailyDemand(rules, this.sim.preferencesOf(personality.id)).flatMap((daily, good) =>
      daily > 0 ? [{ good, daily: (daily * week.length) / (tradingDays || 1) }] : [],
    );
    this.appetites.set(personality, appetite);
    return appetite;
  }

  private loyaltyOf({ shelves }: Shop, demand: readonly number[]): number {
    const { bad, good: fine } = this.sim.rules.items;
    let quality = 0;
    let sold = 0;
    for (const { good, carried, quality: range } of shelves) {
      const weight = carried ? demand[good.index] * this.scrutiny[good.index] : 0;
      quality += (weight * (range[0] + range[1])) / 2;
      sold += weight;
    }
    return sold > 0 ? Math.max(0, Math.min(1, (quality / sold - bad) / Math.max(1, fine - bad))) : 0;
  }

  /** It cannot get as many as it sells. */
  isScarce(shop: Shop, { good, items }: Shelf, { pace }: Page): boolean {
    return Math.max(items.length, supplyFor(this.sim, shop, good, good.shelf)) < Math.min(pace, good.shelf);
  }

  /** The multiple of its cost that an item is worth to it, for having too few or too many. */
  stockFactor(shop: Shop, shelf: Shelf, page: Page): number {
    if (this.isScarce(shop, shelf, page)) return SCARCITY;
    return Math.max(lowestClearance(this.sim), glutFactor(this.sim, shop, shelf, shelf.items.length));
  }

  outlookFor(standing: ShopStanding, shelf: Shelf, { cost, quality }: Line): Outlook {
    const { sim, settings } = this;
    const { shop, ledger, rivals } = standing;
    const { good, items, price } = shelf;
    const page = ledger.pages[good.index];
    const isStaple = this.staples[good.index];
    const { staples, durables } = settings.quality;
    const regard = standing.taste * (durables + (staples - durables) * this.scrutiny[good.index]);
    const offers = offersOf(rivals, ledger.watches, good, settings.steadyAfter);
    // Each rival's price, as if for goods of this quality. A bare shelf undercuts nobody.
    const matches = offers.map(
      (offer) =>
        (Math.max(offer.price, offer.isBare ? price : 1) * premium(regard, quality)) / premium(regard, offer.quality),
    );
    const rivalry = this.rivalryAmong(
      offers,
      matches,
      price / page.appeal,
      1 - standing.loyalty * (isStaple ? HABIT.staples : HABIT.durables),
    );
    const pull = matches.reduce((sum, match) => sum + power(good.price / match, rivalry), 0);

    const factor = this.stockFactor(shop, shelf, page);
    const { markdown = 0.1 } = settings;
    const isStale = items.length > 0 && page.daysUnsold >= settings.staleAfter;
    const wantsRid = items.length > 0 && (isStale || shop.cash < shop.rent || !shelf.carried);
    const least = wholeCents(cost * Math.min(1, factor) * (1 + settings.margins[0] / 100));
    const most = wholeCents(cost * (1 + settings.margins[1] / 100));
    // It gives away no more than it would make at a rival's price, or every price would sink to the floor and stay.
    const headroom = offers.reduce((widest, offer) => Math.max(widest, offer.price - cost), 0);
    const draw = isStaple && factor <= 1 ? Math.min(headroom, this.goodwill(standing)) : 0;
    return {
      price,
      least,
      most: isStale ? Math.max(least, Math.min(most, wholeCents(price * (1 - markdown)))) : most,
      worth: Math.max(0, cost * (wantsRid && factor <= 1 ? Math.min(CLEARANCE, factor) : factor) - draw),
      ceiling: page.ceiling,
      par: pull > 0 ? (good.price * page.appeal) / root(Math.min(pull, 1e30), rivalry) : 0,
      rivalry,
      demand: Math.max(standing.demand[good.index] * (pull > 0 ? page.contested : 1), page.pace),
      reach: ledger.crowding > 0.01 ? (page.interest + 0.5) / ledger.crowding : UNLIMITED,
      room:
        (SELLABLE + (1 - SELLABLE) * ledger.crowding) *
        Math.max(1, items.length, supplyFor(sim, shop, good, good.shelf)),
    };
  }

  /**
   * Undercutting a rival that holds its price wins all the trade that thrift can move. One that would answer the cut
   * is less worth fighting, which keeps merchants from ruining each other. Each rival counts by its share of the trade.
   */
  private rivalryAmong(offers: readonly RivalOffer[], matches: readonly number[], price: number, heed: number): number {
    const sharpest = Math.ceil(this.sharpest * heed);
    const gentle = Math.min(sharpest, this.settings.rivalry);
    const cheapest = Math.min(...matches);
    let sharp = 0;
    let all = 0;
    for (let i = 0; i < offers.length; i++) {
      const share = power(cheapest / matches[i], sharpest);
      all += share;
      if (!offers[i].answers || matches[i] < UNDERCUT * price) sharp += share;
    }
    return Math.round(gentle + ((sharpest - gentle) * sharp) / (all || 1));
  }

  /** Whoever comes for staples gets to like the shop, and buys the dear things there too. This is that gain, an item. */
  private goodwill({ shop, demand, loyalty }: ShopStanding): number {
    let gain = 0;
    let staples = 0;
    for (const { good, price, cost, carried } of shop.shelves) {
      if (this.staples[good.index]) staples += demand[good.index];
      else if (carried) gain += Math.max(0, price - cost) * demand[good.index];
    }
    return (this.settings.goodwill * loyalty * gain) / (staples || 1);
  }
}

/** What goods of a range of quality are worth, as a multiple of middling ones. */
function premium(regard: number, range: readonly [number, number]): number {
  return Math.max(0.1, 1 + regard * ((range[0] + range[1]) / 100 - 1));
}
