// The three things that shoppers believe about trade: that a shop is good, what it asks for a good, that a brand is good.

import { getOwn } from '../../../../core/data.js';
import type { Subject } from '../../../engine/engine.js';
import type { SettingsOf } from '../../../engine/system.js';
import { inWriting, toUnits } from '../../../money.js';
import { fillBlanks } from '../../../schema/text.js';
import type { BeliefKind, Matter, Rumor } from '../../../social/gossip/rumor.js';
import type { Topic } from '../../../views.js';
import type { Good } from '../../goods/goods.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Shop } from '../../shops/shop.js';
import type { gossipSchema } from './schema.js';
import { USUAL_STORIES } from './schema.js';

/** One subject for each brand's id. An item that the host made may carry a brand that the world does not list. */
export class BrandSubjects {
  private readonly subjects = new Map<string, Subject>();

  of(id: string): Subject {
    const known = this.subjects.get(id);
    if (known) return known;
    const subject = { kind: 'brand', id };
    this.subjects.set(id, subject);
    return subject;
  }
}

const gradeIn = ({ value }: Rumor): string => (value > 0 ? 'good' : 'bad');
const goodIn = ({ detail }: Rumor): string | undefined => (detail as Good | null)?.label;
const verdictIn = (rumor: Rumor): string => `${rumor.subject.id} is ${gradeIn(rumor)}`;

/** As much of a world as a story is worded from. */
interface Wording {
  readonly gossip?: Pick<SettingsOf<typeof gossipSchema>, 'stories'>;
  readonly brands?: { readonly makes: Readonly<Record<string, { readonly label?: string }>> };
}

/** For a player it has labels and the world's own words. For a trace, with no believer, it has ids. */
function storyOf(key: keyof typeof USUAL_STORIES, rumor: Rumor, believer: Shopper | null): string {
  const { origin, subject, value, amount } = rumor;
  const sim = believer?.sim;
  const { gossip, brands }: Wording = (sim?.rules.world as Wording | undefined) ?? {};
  const textOf = (name: keyof typeof USUAL_STORIES): string => gossip?.stories?.[name] ?? USUAL_STORIES[name];
  const labelOf = (id: string): string => (sim?.shops.find(id) ?? sim?.shoppers.find(id))?.label ?? id;
  const sign = sim?.rules.world.money.sign;
  return fillBlanks(textOf(key), {
    who: labelOf(origin),
    subject:
      subject.kind === 'brand' ? (getOwn(brands?.makes ?? {}, subject.id)?.label ?? subject.id) : labelOf(subject.id),
    good: goodIn(rumor) ?? '',
    grade: textOf(value > 0 ? 'good' : 'bad'),
    price: sign ? inWriting(amount, sign) : String(toUnits(amount)),
  });
}

const HEARSAY_STORIES = { claim: 'claimed', lie: 'lied' } as const;

function qualityStory(tried: 'triedShop' | 'triedBrand'): BeliefKind['story'] {
  return (rumor, believer) =>
    storyOf(rumor.source === 'experience' ? tried : HEARSAY_STORIES[rumor.source], rumor, believer as Shopper | null);
}

function topicOf(about: Topic['about'], { subject, detail, value, amount }: Rumor): Topic {
  const [shop, brand] = about === 'brand' ? [null, subject.id] : [subject.id, null];
  return { about, shop, good: detail?.id ?? null, brand, value, price: about === 'price' ? toUnits(amount) : null };
}

function knowsOpenShop(subject: Subject, listener: Shopper): boolean {
  return listener.knows(subject as Shop) && (subject as Shop).closedOn === null;
}

function withGood({ sim }: Shopper, subject: Subject | null, good: string | null): Omit<Matter, 'about'> | undefined {
  const detail = good === null ? null : sim.rules.goods.find(good);
  return subject && detail !== undefined ? { subject, detail } : undefined;
}

/** Its detail is the good that prompted the talk, if any. */
export const SHOP_QUALITY: BeliefKind = {
  name: 'shop',
  splitsByDetail: false,
  ratesSubject: true,
  accuses: true,
  concerns: knowsOpenShop,
  story: qualityStory('triedShop'),
  gist: verdictIn,
  topic: (rumor) => topicOf('shop', rumor),
  resolve: (believer: Shopper, shop, good) => withGood(believer, believer.shopNamed(shop), good),
};

/** Its detail is the good, and its amount is the price in cents. */
export const SHOP_PRICE: BeliefKind = {
  name: 'price',
  splitsByDetail: true,
  ratesSubject: false,
  accuses: false,
  concerns: knowsOpenShop,
  story: (rumor, believer: Shopper | null) =>
    storyOf(rumor.source === 'experience' ? 'sawPrice' : 'claimedPrice', rumor, believer),
  gist: (rumor) => `${goodIn(rumor)} is ${rumor.value > 0 ? 'cheap' : 'dear'} at ${rumor.subject.id}`,
  topic: (rumor) => topicOf('price', rumor),
  resolve: (believer: Shopper, shop, good) =>
    good === null ? undefined : withGood(believer, believer.shopNamed(shop), good),
};

export function brandQuality(brands: BrandSubjects): BeliefKind {
  return {
    name: 'brand',
    splitsByDetail: false,
    ratesSubject: true,
    accuses: false,
    concerns: () => true,
    story: qualityStory('triedBrand'),
    gist: verdictIn,
    topic: (rumor) => topicOf('brand', rumor),
    resolve: (believer: Shopper, brand, good) => withGood(believer, brands.of(brand), good),
  };
}
