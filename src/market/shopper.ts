import { createRandom, type Random } from '../core/random.js';
import type { Mind, MindState } from '../mind/index.js';
import type { Good, Personality } from './catalog.js';
import { Choice } from './choice.js';
import type { Item } from './item.js';
import { emptyList } from './lists.js';
import { toCents } from './money.js';
import type { Opinion } from './opinion.js';
import type { Site } from './places/geography.js';
import { type ShopperSpec, USUAL_BRAIN } from './schema.js';
import type { Shop } from './shop.js';
import type { Simulation } from './simulation.js';
import type { Brain } from './trip/brain.js';
import { Trip } from './trip/trip.js';

export class Shopper {
  readonly sim: Simulation;
  readonly id: string;
  /** Its alarm on the agenda, and its row in each system's tables. No outcome may depend on it. */
  readonly slot: number;
  readonly spec: ShopperSpec;
  /** It came by command, so a save must hold its spec. */
  readonly added: boolean;
  readonly player: boolean;
  readonly personality: Personality;
  readonly home: Site;
  /** In cents, as is `cash`. */
  readonly income: number;
  cash = 0;
  /** By the good's index, the oldest first. */
  readonly items: readonly Item[][];
  /** The shops that it knows, in id order. */
  opinions: readonly Opinion[] = [];
  /** As of the end of last night. */
  favorite: Shop | null = null;
  random: Random;
  readonly brain: Mind<Shopper>;
  readonly usualMorning: boolean;
  mind: MindState;
  readonly trip: Trip;
  readonly choice: Choice;

  constructor(sim: Simulation, id: string, slot: number, spec: ShopperSpec, home: Site, added: boolean) {
    const { money, personalities } = sim.rules.world;
    this.sim = sim;
    this.id = id;
    this.slot = slot;
    this.spec = spec;
    this.added = added;
    this.player = spec.player ?? false;
    this.personality = sim.rules.personalities.get(spec.personality);
    this.home = home;
    this.income = toCents(spec.income ?? (this.player ? 0 : money.income));
    this.cash = toCents(spec.cash ?? money.cash);
    this.items = Array.from(sim.rules.goods.all, ({ start, want }) =>
      emptyList<Item>(Math.max(start, want.upTo)),
    ).slice();
    this.random = createRandom(sim.seed, 'shopper', id);
    const brain = sim.brains.get(spec.brain ?? personalities[spec.personality].brain ?? USUAL_BRAIN) as Brain;
    this.brain = brain.mind;
    this.usualMorning = brain.usualMorning;
    this.mind = this.brain.start();
    this.choice = new Choice(this.items.length);
    this.trip = new Trip(home);
    if (this.player) this.trip.activity = 'away';
  }

  get label(): string {
    return this.spec.label ?? this.id;
  }

  opinionOf(shop: Shop | null): Opinion | undefined {
    const { opinions } = this;
    for (let i = 0; i < opinions.length; i++) if (opinions[i].shop === shop) return opinions[i];
    return undefined;
  }

  /** Changes its relationship with a seller. The rest is for the story of why it changed shops: "bad" food. */
  feel(seller: Shop | null, change: number, verdict: string, good: Good | null): void {
    const opinion = change === 0 ? undefined : this.opinionOf(seller);
    if (!opinion) return;
    opinion.relationship += change;
    this.sim.feelings?.push({ shop: opinion.shop, change, cause: good ? `${verdict} ${good.label}` : verdict });
  }
}
