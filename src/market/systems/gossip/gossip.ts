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
import { type GossipSettings, Memories, type Telling } from './memory.js';
import {
  type Belief,
  beliefDetails,
  isHearsay,
  type Rumor,
  readBelief,
  type Subject,
  salience,
  savedBelief,
  topicOf,
  traceOf,
  writeBelief,
} from './rumor.js';
import { smearFor } from './smear.js';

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
  private readonly memories: Memories;
  private readonly sim: Simulation;
  private readonly ties: Ties | null;
  /** The column of an opinion's notes that holds the share of trust that the keeper has lost. */
  private readonly doubt: number;
  private rumorsSoFar = 0;

  constructor(sim: Simulation, settings: GossipSettings, ties: Ties | null) {
    this.sim = sim;
    this.settings = settings;
    this.ties = ties;
    this.memories = new Memories(settings, sim.rules.goods.all, sim.rules.headcount);
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    this.doubt = sim.notes.widen(1);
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
          this.memories.of(shopper.slot).map(writeBelief),
          doubts.save(shopper),
        ],
        (shopper, [beliefs, doubted]) => {
          this.memories.replace(
            shopper.slot,
            beliefs.flatMap((each) => readBelief(shopper, each)),
          );
          doubts.load(shopper, doubted);
        },
      ),
    };
  }

  admit({ slot }: Shopper): void {
    this.memories.admit(slot);
  }

  forget({ slot }: Shopper, shop: Shop): void {
    this.memories.keepIf(slot, ({ rumor }) => rumor.shop !== shop);
  }

  memoryNight({ slot, opinions }: Shopper): void {
    this.memories.fade(slot);
    for (const opinion of opinions) opinion.setNote(this.doubt, Math.max(0, opinion.note(this.doubt) - FORGIVENESS));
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

  expect({ slot }: Shopper, shop: Shop, good: Good, seenOn: number, price: number): number {
    return this.memories.sway(slot, shop, good, seenOn, price);
  }

  appeal({ slot }: Shopper, good: Good, visit: Visit): number {
    const brand = visit.brands[good.index];
    return brand === null ? 0 : this.settings.weight * this.memories.hearsayOn(slot, brand);
  }

  reasons({ slot, id }: Shopper): Why[] {
    const heard = this.memories
      .of(slot)
      .filter(isHearsay)
      .sort((a, b) => salience(b) - salience(a));
    return heard.map((belief) => traceOf(id, belief));
  }

  describe({ slot }: Shopper): Partial<ShopperDetails> {
    return { beliefs: this.memories.of(slot).map(beliefDetails) };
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

  /** Draws one of the speaker's fitting beliefs that would be news to the listener. The striking come up far the most. */
  bringUp(speaker: Shopper, listener: Shopper, fits: (belief: Belief) => boolean): Belief | undefined {
    let chosen: Belief | undefined;
    let total = 0;
    const telling = this.tellingOf(speaker, listener);
    for (const belief of this.memories.of(speaker.slot)) {
      const { shop } = belief.rumor;
      if (!fits(belief) || (shop && (shop.closedOn !== null || !listener.opinionOf(shop)))) continue;
      if (!this.memories.isNews(listener.slot, belief, telling)) continue;
      const urge = salience(belief) * salience(belief) * salience(belief);
      total += urge;
      if (speaker.random.next() * total < urge) chosen = belief;
    }
    return chosen;
  }

  isNews(speaker: Shopper | Shop, listener: Shopper, belief: Belief): boolean {
    return this.memories.isNews(listener.slot, belief, this.tellingOf(speaker, listener));
  }

  tell(speaker: Shopper | Shop, listener: Shopper, belief: Belief, kind: Payload<'talk'>['kind']): void {
    const { sim } = this;
    const { rumor } = belief;
    this.memories.hear(listener.slot, belief, this.tellingOf(speaker, listener));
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
      return trust * Math.max(0, 1 - (listener.opinionOf(speaker)?.note(this.doubt) ?? 0));
    const standing = this.ties?.standing(listener, speaker) ?? 0;
    return trust + standing * (standing > 0 ? 1 - trust : trust);
  }

  private experience(shopper: Shopper, subject: Subject, value: number, price: number): void {
    const { memories } = this;
    const { slot, id } = shopper;
    for (const lie of memories.seeForItself(slot, subject, value)) this.findOut(shopper, lie);
    if (value === 0 || memories.knowsAlready(slot, subject, value)) return;
    memories.witness(slot, this.begin(subject, value, price, id, 'experience'));
  }

  private findOut(shopper: Shopper, lie: Rumor): void {
    const { sim, settings, doubt } = this;
    const keeper = shopper.opinionOf(sim.shops.find(lie.origin) ?? null);
    if (keeper) {
      keeper.setNote(doubt, Math.min(1, keeper.note(doubt) + BETRAYAL));
      shopper.feel(keeper.shop, -settings.grudge, 'a lie', null);
    }
    const liar = sim.shoppers.find(lie.origin);
    if (liar) this.ties?.change(shopper, liar, -settings.grudge);
    sim.emit('lieFound', { shopper: shopper.id, liar: lie.origin, rumor: lie.id });
  }

  private hearsayTerm({ slot }: Shopper, { shop }: Opinion): number {
    return this.settings.weight * this.memories.hearsayOn(slot, shop);
  }
}
