// The three things that shoppers believe about trade: that a shop is good, what it asks for a good, that a brand is good.

import type { Subject } from '../../../engine/engine.js';
import { toUnits } from '../../../money.js';
import type { BeliefKind, Matter, Rumor } from '../../../social/gossip/rumor.js';
import type { Topic } from '../../../views.js';
import type { Good } from '../../goods/goods.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Shop } from '../../shops/shop.js';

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

function storyOf(rumor: Rumor, whence: string): string {
  const { origin, source, subject } = rumor;
  if (source === 'experience') return `${origin} had ${gradeIn(rumor)} ${goodIn(rumor)} ${whence} ${subject.id}`;
  return `${origin} ${source === 'lie' ? 'made it up' : 'let it be known'} that ${verdictIn(rumor)}`;
}

function topicOf(about: Topic['about'], { subject, detail, value, amount }: Rumor): Topic {
  const [shop, brand] = about === 'brand' ? [null, subject.id] : [subject.id, null];
  return { about, shop, good: detail?.id ?? null, brand, value, price: about === 'price' ? toUnits(amount) : null };
}

function knowsOpenShop(subject: Subject, listener: Shopper): boolean {
  return (subject as Shop).closedOn === null && listener.opinionOf(subject as Shop) !== undefined;
}

function withGood(
  { sim }: Shopper,
  subject: Subject | undefined,
  good: string | null,
): Omit<Matter, 'about'> | undefined {
  const detail = good === null ? null : sim.rules.goods.find(good);
  return subject && detail !== undefined ? { subject, detail } : undefined;
}

function knownShop({ opinions }: Shopper, id: string): Shop | undefined {
  return opinions.find(({ shop }) => shop.id === id)?.shop;
}

/** Its detail is the good that prompted the talk, if any. */
export const SHOP_QUALITY: BeliefKind = {
  name: 'shop',
  splitsByDetail: false,
  ratesSubject: true,
  accuses: true,
  concerns: knowsOpenShop,
  story: (rumor) => storyOf(rumor, 'from'),
  gist: verdictIn,
  topic: (rumor) => topicOf('shop', rumor),
  resolve: (believer: Shopper, shop, good) => withGood(believer, knownShop(believer, shop), good),
};

/** Its detail is the good, and its amount is the price in cents. */
export const SHOP_PRICE: BeliefKind = {
  name: 'price',
  splitsByDetail: true,
  ratesSubject: false,
  accuses: false,
  concerns: knowsOpenShop,
  story: (rumor) => {
    const saw = rumor.source === 'experience' ? 'saw' : 'claimed to have seen';
    return `${rumor.origin} ${saw} ${goodIn(rumor)} at ${rumor.subject.id} for ${toUnits(rumor.amount)}`;
  },
  gist: (rumor) => `${goodIn(rumor)} is ${rumor.value > 0 ? 'cheap' : 'dear'} at ${rumor.subject.id}`,
  topic: (rumor) => topicOf('price', rumor),
  resolve: (believer: Shopper, shop, good) =>
    good === null ? undefined : withGood(believer, knownShop(believer, shop), good),
};

export function brandQuality(brands: BrandSubjects): BeliefKind {
  return {
    name: 'brand',
    splitsByDetail: false,
    ratesSubject: true,
    accuses: false,
    concerns: () => true,
    story: (rumor) => storyOf(rumor, 'of the brand'),
    gist: verdictIn,
    topic: (rumor) => topicOf('brand', rumor),
    resolve: (believer: Shopper, brand, good) => withGood(believer, brands.of(brand), good),
  };
}
