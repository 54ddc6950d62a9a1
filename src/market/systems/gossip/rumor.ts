import * as z from 'zod/mini';
import { formatNumber, type Why } from '../../../core/why.js';
import { between } from '../../../schema/fields.js';
import type { Good } from '../../catalog.js';
import { share } from '../../fields.js';
import { toUnits } from '../../money.js';
import { remark } from '../../reasons.js';
import { name, nameOrNull, tally } from '../../save/format.js';
import type { Shop } from '../../shop.js';
import type { Shopper } from '../../shopper.js';
import type { BeliefDetails, Topic } from '../../views.js';

export const ABOUT = ['shop', 'price', 'brand'] as const;
export const SOURCES = ['experience', 'claim', 'lie'] as const;

/** What is talked about. A shop or a brand may come with the good that prompted the talk. */
export interface Subject {
  readonly about: Topic['about'];
  readonly shop: Shop | null;
  readonly good: Good | null;
  readonly brand: string | null;
}

/** One thing that happened, or is said to have. It is the same for all who have heard it. */
export interface Rumor extends Subject {
  readonly id: number;
  readonly value: number;
  /** In cents, if it is about a price. */
  readonly price: number;
  readonly day: number;
  /** The shopper or the shop that it began with. */
  readonly origin: string;
  readonly source: (typeof SOURCES)[number];
}

export interface Belief {
  readonly rumor: Rumor;
  readonly strength: number;
  /** From the first teller to the last. Empty for the believer's own experience. */
  readonly tellers: readonly string[];
}

export function isHearsay({ tellers }: Belief): boolean {
  return tellers.length > 0;
}

/** How much a belief weighs on its holder's mind. */
export function salience({ rumor, strength }: Belief): number {
  return Math.abs(rumor.value) * strength;
}

export function topicOf({ about, shop, good, brand, value, price }: Rumor): Topic {
  return {
    about,
    shop: shop?.id ?? null,
    good: good?.id ?? null,
    brand,
    value,
    price: about === 'price' ? toUnits(price) : null,
  };
}

function storyOf({ about, shop, good, brand, value, price, origin, source }: Rumor): string {
  const grade = value > 0 ? 'good' : 'bad';
  if (about === 'price') {
    return `${origin} ${source === 'experience' ? 'saw' : 'claimed to have seen'} ${good?.label} at ${shop?.id} for ${toUnits(price)}`;
  }
  if (source !== 'experience') {
    return `${origin} ${source === 'lie' ? 'made it up' : 'let it be known'} that ${brand ?? shop?.id} is ${grade}`;
  }
  return `${origin} had ${grade} ${good?.label} ${about === 'brand' ? `of the brand ${brand}` : `from ${shop?.id}`}`;
}

export function beliefDetails({ rumor, strength, tellers }: Belief): BeliefDetails {
  const { id, day, source } = rumor;
  return {
    ...topicOf(rumor),
    rumor: id,
    strength,
    tellers: [...tellers],
    day,
    story: storyOf(rumor),
    lie: source === 'lie',
  };
}

/** Traces hearsay back, teller by teller, to what first happened. */
export function traceOf(believer: string, { rumor, strength, tellers }: Belief): Why {
  const { about, shop, good, brand, value } = rumor;
  const gist =
    about === 'price'
      ? `${good?.label} is ${value > 0 ? 'cheap' : 'dear'} at ${shop?.id}`
      : `${brand ?? shop?.id} is ${value > 0 ? 'good' : 'bad'}`;
  const chain = tellers.reduce(
    (earlier, teller, i) => remark(`${teller} told ${tellers[i + 1] ?? believer}`, [earlier]),
    remark(`Day ${rumor.day}: ${storyOf(rumor)}`),
  );
  return remark(`${believer} has heard that ${gist} (strength ${formatNumber(strength)})`, [chain]);
}

export const savedBelief = z.tuple([
  tally,
  z.enum(ABOUT),
  nameOrNull,
  nameOrNull,
  nameOrNull,
  between(-1, 1),
  tally,
  tally,
  name,
  z.enum(SOURCES),
  share,
  z.array(name),
]);

export function writeBelief({ rumor, strength, tellers }: Belief): z.output<typeof savedBelief> {
  const { id, about, shop, good, brand, value, price, day, origin, source } = rumor;
  return [
    id,
    about,
    shop?.id ?? null,
    good?.id ?? null,
    brand,
    value,
    price,
    day,
    origin,
    source,
    strength,
    [...tellers],
  ];
}

/** Gives nothing if it is about a shop that the shopper no longer knows, or a good that is gone. */
export function readBelief({ opinions, sim }: Shopper, saved: z.output<typeof savedBelief>): Belief[] {
  const [id, about, shopId, goodId, brand, value, price, day, origin, source, strength, tellers] = saved;
  const shop = opinions.find((opinion) => opinion.shop.id === shopId)?.shop ?? null;
  const good = (goodId !== null && sim.rules.goods.find(goodId)) || null;
  if ((about !== 'brand' && !shop) || (!good && (goodId !== null || about === 'price'))) return [];
  return [{ rumor: { id, about, shop, good, brand, value, price, day, origin, source }, strength, tellers }];
}
