import { DenizenError, describeValue } from '../core/errors.js';
import type { Save, SaveChange } from '../core/save.js';
import type { Why } from '../core/why.js';
import type { MindView } from '../mind/index.js';
import type { Market } from './api.js';
import { Crowd } from './bodies/crowd.js';
import { quoteFor } from './commands/customer.js';
import { checkCommand } from './commands/desk.js';
import type { MarketCommand } from './commands/schema.js';
import { clockOf, itemsOf, layoutOf, shopDetails, shopperDetails, summaryOf } from './details.js';
import { explainShop, explainShopper } from './reasons.js';
import { Runner } from './runner.js';
import { writeSave } from './save/write.js';
import { Shop } from './shop.js';
import { illegal, type Simulation } from './simulation.js';
import type {
  ItemDetails,
  MarketClock,
  MarketLayout,
  MarketSummary,
  Pose,
  Quote,
  ShopDetails,
  ShopperDetails,
} from './views.js';
import type { MarketWorld } from './world.js';

/** A thousandth of a millisecond. Seconds that come this near to a whole millisecond are taken to mean it. */
const SLIP = 0.001;
const MOST_SECONDS = 1e10;

/** The host's side of a run. It checks arguments, and hands the work on. */
export class RunningMarket implements Market {
  readonly kind = 'market';
  readonly seed: number;
  readonly world: MarketWorld;
  readonly changes: SaveChange[] = [];
  readonly on: Market['on'];
  readonly #sim: Simulation;
  readonly #runner: Runner;
  #crowd: Crowd | undefined;
  #commandsPosed = 0;

  constructor(sim: Simulation, runner = new Runner(sim)) {
    this.seed = sim.seed;
    this.world = sim.rules.world;
    this.on = sim.events.on.bind(sim.events);
    this.#sim = sim;
    this.#runner = runner;
    sim.market = this;
  }

  get time(): number {
    return this.#sim.now;
  }

  get nextEventAt(): number {
    return this.#sim.agenda.nextTime;
  }

  get day(): number {
    return this.#sim.today - 1;
  }

  advance(seconds: number): void {
    if (typeof seconds !== 'number' || !(seconds >= 0 && seconds <= MOST_SECONDS)) {
      const wanted = `a number of seconds from 0 to ${MOST_SECONDS}`;
      throw new DenizenError('bad-argument', `advance needs ${wanted}, not ${describeValue(seconds)}.`);
    }
    const { now, carry } = this.#sim;
    const owed = carry + 1000 * seconds;
    const whole = Math.floor(owed + SLIP);
    this.#runner.advanceTo(now + whole, whole > 0 && Math.abs(owed - whole) < SLIP ? 0 : owed - whole);
  }

  advanceDays(days: number): void {
    if (!Number.isSafeInteger(days) || days < 0) {
      throw new DenizenError('bad-argument', `advanceDays needs a whole number from 0, not ${describeValue(days)}.`);
    }
    this.#runner.skipDays(days);
  }

  command(command: MarketCommand): void {
    this.#runner.give(checkCommand(command));
  }

  clock(): MarketClock {
    return clockOf(this.#sim);
  }

  layout(): MarketLayout {
    return layoutOf(this.#sim);
  }

  poses(): readonly Pose[] {
    return this.#freshCrowd().poses();
  }

  pose(id: string): Pose {
    return this.#freshCrowd().pose(this.#sim.shopper(id));
  }

  shopIds(): readonly string[] {
    return this.#sim.shops.ids;
  }

  shopperIds(): readonly string[] {
    return this.#sim.shoppers.ids;
  }

  shop(id: string): ShopDetails {
    return shopDetails(this.#sim, this.#sim.shop(id));
  }

  shopper(id: string): ShopperDetails {
    return shopperDetails(this.#sim.shopper(id));
  }

  items(owner: string): ItemDetails[] {
    return itemsOf(this.#sim, this.#sim.owner(owner));
  }

  quote(shopper: string, shop: string): Quote {
    return quoteFor(this.#sim.shopper(shopper), this.#sim.shop(shop));
  }

  summary(): MarketSummary {
    return summaryOf(this.#sim);
  }

  explain(id: string): Why {
    const owner = this.#sim.owner(id);
    return owner instanceof Shop ? explainShop(this.#sim, owner) : explainShopper(owner);
  }

  inspect(id: string, mind: 'trip' | 'goals' = 'trip'): MindView {
    const shopper = this.#sim.shopper(id);
    if (mind === 'trip') return shopper.brain.inspect(shopper.mind);
    const view = this.#sim.systems.find(({ name }) => name === mind)?.inspect?.(shopper);
    if (view) return view;
    throw new DenizenError('bad-argument', `Shoppers in this world have no mind named ${describeValue(mind)}.`);
  }

  save(): Save<'market'> {
    if (!this.#runner.isConsistent) illegal('A market cannot be saved by its own behaviors. Save it from a listener.');
    return writeSave(this.#sim, this.#runner.queued);
  }

  #freshCrowd(): Crowd {
    const { commandsDone, isConsistent } = this.#runner;
    this.#crowd ??= new Crowd(this.#sim);
    if (this.#commandsPosed !== commandsDone || !isConsistent) this.#crowd.disturb();
    this.#commandsPosed = isConsistent ? commandsDone : -1;
    return this.#crowd;
  }
}
