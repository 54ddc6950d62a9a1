import * as z from 'zod/mini';
import type { Why } from '../../../core/why.js';
import { byPersonality, type Good } from '../../catalog.js';
import type { Payload } from '../../events.js';
import { gradeOf, type Item, verdictOn } from '../../item.js';
import type { Opinion } from '../../opinion.js';
import { tally } from '../../save/format.js';
import type { Shop } from '../../shop.js';
import { Shopper } from '../../shopper.js';
import type { Simulation } from '../../simulation.js';
import { codec, type Handlers, type System } from '../../system.js';
import type { Visit } from '../../trip/visit.js';
import type { ShopperDetails } from '../../views.js';
import { noteCodec } from '../notes.js';
import type { Ties } from '../society/ties.js';
import { gossipCommands } from './commands.js';
import {
  fade,
  type GossipSettings,
  hear,
  isHearsay,
  isNews,
  keepIf,
  ownBelief,
  seeForItself,
  type Telling,
  witness,
} from './memory.js';
import {
  type Belief,
  beliefDetails,
  type Rumor,
  readBelief,
  type Subject,
  salience,
  sameSubject,
  savedBelief,
  topicOf,
  traceOf,
  writeBelief,
} from './rumor.js';
import { smearFor } from './smear.js';

/** Its own belief is not renewed by more of the same until it has faded to this. */
const STALE = 0.75;
/** A price must be this share of the base price away from the fair one to be news. Twice as far is a scandal. */
const NEWSWORTHY = 0.15;
/** What each lie found out does to the trust in a keeper, and the share of that which is forgiven each night. */
const BETRAYAL = 0.6;
const FORGIVENESS = 0.01;

/** Beliefs begin in somebody's experience or a keeper's mouth, and weaken with each telling and each night. */
export class Gossip implements System {
  readonly name = 'gossip';
  readonly terms = [{ name: 'hearsay', value: this.hearsayTerm.bind(this) }];
  readonly commands: Handlers;
  readonly saved: System['saved'];
  readonly settings: GossipSettings;
  readonly habits: readonly GossipSettings[];
  /** By slot. */
  readonly beliefs: Belief[][] = [];
  private readonly sim: Simulation;
  private readonly ties: Ties | null;
  /** The column of an opinion's notes that holds the share of trust that the keeper has lost. */
  private readonly doubt: number;
  private rumorsSoFar = 0;

  constructor(sim: Simulation, settings: GossipSettings, ties: Ties | null) {
    this.sim = sim;
    this.settings = settings;
    this.ties = ties;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    this.doubt = sim.reserveNotes(1);
    this.commands = gossipCommands(sim, this);
    const doubts = noteCodec(this.doubt);
    const ofShopper = z.tuple([z.array(savedBelief), doubts.schema]);
    this.saved = {
      market: codec(
        tally,
        (_: null) => this.rumorsSoFar,
        (_, count) => {
          this.rumorsSoFar = count;
        },
      ),
      shopper: codec(
        ofShopper,
        (shopper: Shopper): z.output<typeof ofShopper> => [
          this.beliefs[shopper.slot].map(writeBelief),
          doubts.save(shopper),
        ],
        (shopper, [beliefs, doubted]) => {
          this.beliefs[shopper.slot] = beliefs.flatMap((each) => readBelief(shopper, each)).slice(0, settings.memory);
          doubts.load(shopper, doubted);
        },
      ),
    };
  }

  admit({ slot }: Shopper): void {
    this.beliefs[slot] = [];
  }

  forget({ slot }: Shopper, shop: Shop): void {
    keepIf(this.beliefs[slot], ({ rumor }) => rumor.shop !== shop);
  }

  memoryNight({ slot, opinions }: Shopper): void {
    fade(this.beliefs[slot], this.settings);
    for (const { notes } of opinions) notes[this.doubt] = Math.max(0, notes[this.doubt] - FORGIVENESS);
  }

  tried(shopper: Shopper, good: Good, item: Item): void {
    const { seller, brand } = item;
    const value = gradeOf(item, this.sim.rules.items) === 'middling' ? 0 : verdictOn(item);
    if (shopper.opinionOf(seller))
      this.experience(shopper, { about: 'shop', shop: seller, good, brand: null }, value, 0);
    if (brand !== null) this.experience(shopper, { about: 'brand', shop: null, good, brand }, value, 0);
  }

  /** It remarks the most striking price, and the keeper may have a word to say about a rival. */
  looked(shopper: Shopper, shop: Shop, visit: Visit): void {
    const { goods } = this.sim.rules;
    const bargain = ({ index, price }: Good): number =>
      visit.stock[index] > 0 ? 1 + this.settings.fairMargin / 100 - visit.prices[index] / price : 0;
    let good: Good | undefined;
    for (const each of goods.all)
      if (Math.abs(bargain(each)) >= (good ? Math.abs(bargain(good)) : NEWSWORTHY)) good = each;
    if (good) {
      const value = Math.max(-1, Math.min(1, bargain(good) / (4 * NEWSWORTHY)));
      this.experience(shopper, { about: 'price', shop, good, brand: null }, value, visit.prices[good.index]);
    }
    if (shop.keeper !== 'player' && shop.random.chance(this.habits[shop.personality.index].smear))
      this.smear(shop, shopper);
  }

  /** A price heard of since the shopper last looked pulls its expectation, by the belief's strength. */
  expect({ slot }: Shopper, shop: Shop, good: Good, seenOn: number, price: number): number {
    let expected = price;
    for (const { rumor, strength } of this.beliefs[slot]) {
      if (rumor.shop !== shop || rumor.about !== 'price' || rumor.good !== good || rumor.day <= seenOn) continue;
      expected += strength * (rumor.price - expected);
    }
    return expected;
  }

  appeal({ slot }: Shopper, good: Good, visit: Visit): number {
    let sum = 0;
    for (const belief of this.beliefs[slot]) {
      const { about, brand, value } = belief.rumor;
      if (about === 'brand' && brand === visit.brands[good.index] && isHearsay(belief)) sum += value * belief.strength;
    }
    return this.settings.weight * sum;
  }

  reasons({ slot, id }: Shopper): Why[] {
    const heard = this.beliefs[slot].filter(isHearsay).sort((a, b) => salience(b) - salience(a));
    return heard.map((belief) => traceOf(id, belief));
  }

  describe({ slot }: Shopper): Partial<ShopperDetails> {
    return { beliefs: this.beliefs[slot].map(beliefDetails) };
  }

  begin(
    { about, shop, good, brand }: Subject,
    value: number,
    price: number,
    origin: string,
    source: Rumor['source'],
  ): Rumor {
    const id = ++this.rumorsSoFar;
    return { id, about, shop, good, brand, value, price, day: this.sim.today, origin, source };
  }

  /** Draws one of the speaker's fitting beliefs that would be news to the listener. The striking come up most. */
  bringUp(speaker: Shopper, listener: Shopper, fits: (belief: Belief) => boolean): Belief | undefined {
    let chosen: Belief | undefined;
    let total = 0;
    const telling = this.tellingOf(speaker, listener);
    for (const belief of this.beliefs[speaker.slot]) {
      const { shop } = belief.rumor;
      if (!fits(belief) || (shop && (shop.closedOn !== null || !listener.opinionOf(shop)))) continue;
      if (!isNews(this.beliefs[listener.slot], belief, telling, this.settings)) continue;
      total += salience(belief);
      if (speaker.random.next() * total < salience(belief)) chosen = belief;
    }
    return chosen;
  }

  isNews(speaker: Shopper | Shop, listener: Shopper, belief: Belief): boolean {
    return isNews(this.beliefs[listener.slot], belief, this.tellingOf(speaker, listener), this.settings);
  }

  tell(speaker: Shopper | Shop, listener: Shopper, belief: Belief, kind: Payload<'talk'>['kind']): void {
    const { sim, settings } = this;
    const { rumor } = belief;
    hear(this.beliefs[listener.slot], belief, this.tellingOf(speaker, listener), settings);
    if (!sim.wants('talk')) return;
    sim.emit('talk', { speaker: speaker.id, listener: listener.id, kind, rumor: rumor.id, topic: topicOf(rumor) });
  }

  /** The keeper talks down a rival, if it has anything to say. */
  smear(shop: Shop, listener: Shopper): boolean {
    const smear = smearFor(shop, listener, this.habits[shop.personality.index].lies);
    if (!smear) return false;
    const subject = { about: 'shop', shop: smear.rival, good: null, brand: null } as const;
    const belief = { rumor: this.begin(subject, smear.value, 0, shop.id, smear.source), strength: 1, tellers: [] };
    if (!this.isNews(shop, listener, belief)) return false;
    this.tell(shop, listener, belief, 'smear');
    return true;
  }

  private tellingOf(speaker: Shopper | Shop, listener: Shopper): Telling {
    return { teller: speaker.id, listener: listener.id, trust: this.trustIn(speaker, listener) };
  }

  /** A friend is believed in full, and one who is borne a grudge not at all. A keeper's lies count against it. */
  private trustIn(speaker: Shopper | Shop, listener: Shopper): number {
    const { trust } = this.habits[listener.personality.index];
    if (!(speaker instanceof Shopper))
      return trust * Math.max(0, 1 - (listener.opinionOf(speaker)?.notes[this.doubt] ?? 0));
    const standing = this.ties?.standing(listener, speaker) ?? 0;
    return trust + standing * (standing > 0 ? 1 - trust : trust);
  }

  private experience(shopper: Shopper, subject: Subject, value: number, price: number): void {
    const beliefs = this.beliefs[shopper.slot];
    if (value !== 0) this.findLies(shopper, subject, value);
    seeForItself(beliefs, subject, this.settings);
    const own = ownBelief(beliefs, subject);
    if (value === 0 || (own && own.strength > STALE && own.rumor.value * value > 0)) return;
    witness(beliefs, this.begin(subject, value, price, shopper.id, 'experience'), this.settings);
  }

  private findLies(shopper: Shopper, subject: Subject, value: number): void {
    const { sim } = this;
    for (const belief of this.beliefs[shopper.slot]) {
      const { rumor } = belief;
      if (rumor.source !== 'lie' || belief.strength === 0 || rumor.value * value > 0 || !sameSubject(rumor, subject))
        continue;
      belief.strength = 0;
      const keeper = shopper.opinions.find(({ shop }) => shop.id === rumor.origin);
      if (keeper) keeper.notes[this.doubt] = Math.min(1, keeper.notes[this.doubt] + BETRAYAL);
      if (keeper) shopper.feel(keeper.shop, -this.settings.grudge, 'a lie', null);
      const liar = sim.shoppers.find(rumor.origin);
      if (liar) this.ties?.change(shopper, liar, -this.settings.grudge);
      sim.emit('lieFound', { shopper: shopper.id, liar: rumor.origin, rumor: rumor.id });
    }
  }

  private hearsayTerm({ slot }: Shopper, { shop }: Opinion): number {
    let sum = 0;
    for (const belief of this.beliefs[slot]) {
      const { rumor } = belief;
      if (rumor.shop === shop && rumor.about === 'shop' && isHearsay(belief)) sum += rumor.value * belief.strength;
    }
    return this.settings.weight * sum;
  }
}
