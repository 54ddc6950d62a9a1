import { DenizenError, describeValue } from '../core/errors.js';
import type { Save, SaveChange } from '../core/save.js';
import type { Why } from '../core/why.js';
import type { MindView } from '../mind/index.js';
import type { Point } from '../nav/index.js';
import type { Market } from './api.js';
import { checkCommand } from './commands.js';
import { quoteFor } from './economy/commands/player.js';
import type { Economy } from './economy/economy.js';
import { explainShop, explainShopper } from './economy/read/explain.js';
import { itemsOf, layoutOf, shopDetails, shopperDetails, summaryOf } from './economy/read/snapshots.js';
import { Shop } from './economy/shops/shop.js';
import { readChronicle } from './economy/systems/chronicle/system.js';
import type { ChronicleQuery, Story } from './economy/systems/chronicle/views.js';
import { opinionBetween, opinionsOf, whyOpinion, withOpinions } from './economy/systems/reputation/read.js';
import { Requests } from './economy/systems/requests/requests.js';
import type { RequestDetails } from './economy/systems/requests/views.js';
import { LONGEST_ADVANCE } from './engine/calendar.js';
import { clockOf } from './engine/day.js';
import type { Runner } from './engine/runner.js';
import type { MarketCommand } from './generated/commands.js';
import type { MarketWorld } from './generated/world.js';
import type { Plugin } from './host/plugin.js';
import type { MarketRun } from './host/run.js';
import { Separation } from './people/bodies/separation.js';
import { stateOf } from './save/plugins.js';
import { writeSave } from './save/write.js';
import { illegal, unknownId } from './schema/refusals.js';
import { Reputation } from './social/reputation/reputation.js';
import type { DeedDetails } from './social/reputation/views.js';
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

/** A thousandth of a millisecond. Seconds that come this near to a whole millisecond are taken to mean it. */
const SLIP = 0.001;
const NO_POINTS: readonly Point[] = [];

/** The host's side of a run. It checks arguments, and hands the work on. */
export class RunningMarket implements Market {
  readonly kind = 'market';
  readonly seed: number;
  readonly world: MarketWorld;
  readonly changes: SaveChange[] = [];
  readonly on: Market['on'];
  readonly #run: MarketRun;
  readonly #sim: Economy;
  readonly #runner: Runner;
  #separation: Separation | undefined;
  #commandsPosed = 0;

  constructor(run: MarketRun) {
    const { sim, runner } = run;
    this.seed = sim.seed;
    this.world = run.world;
    this.on = sim.events.on.bind(sim.events) as Market['on'];
    this.#run = run;
    this.#sim = sim;
    this.#runner = runner;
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
    if (typeof seconds !== 'number' || !(seconds >= 0 && seconds <= LONGEST_ADVANCE)) {
      const wanted = `a number of seconds from 0 to ${LONGEST_ADVANCE}`;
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
    this.#runner.give(checkCommand(command, this.#run.commands));
  }

  clock(): MarketClock {
    return clockOf(this.#sim);
  }

  layout(): MarketLayout {
    return layoutOf(this.#sim);
  }

  poses(avoid: readonly Point[] = NO_POINTS): readonly Pose[] {
    if (!Array.isArray(avoid) || !avoid.every((point) => Number.isFinite(point?.x + point?.y))) {
      throw new DenizenError('bad-argument', `poses needs a list of points to avoid, not ${describeValue(avoid)}.`);
    }
    return this.#freshSeparation().poses(avoid);
  }

  pose(id: string): Pose {
    return this.#freshSeparation().pose(this.#sim.shopper(id));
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

  opinion(holder: string, of: string): number {
    return opinionBetween(this.#sim, holder, of);
  }

  opinions(holder: string): Record<string, number> {
    return opinionsOf(this.#sim, holder);
  }

  deeds(): DeedDetails[] {
    return Array.from(this.#sim.find(Reputation)?.ledger.deeds.values() ?? [], (deed) => deed.details());
  }

  requests(): RequestDetails[] {
    return this.#sim.find(Requests)?.list() ?? [];
  }

  chronicle(query: ChronicleQuery = {}): Story[] {
    return readChronicle(this.#sim, query);
  }

  systemState(name: string): unknown {
    const { systems, plugins } = this.#run;
    const names = systems.map((system) => system.name);
    if (!names.includes(name)) unknownId('system', name, names);
    return stateOf(plugins.get(name) as Plugin);
  }

  explain(id: string): Why {
    const owner = this.#sim.owner(id);
    return withOpinions(this.#sim, id, owner instanceof Shop ? explainShop(this.#sim, owner) : explainShopper(owner));
  }

  explainOpinion(holder: string, of: string): Why {
    return whyOpinion(this.#sim, holder, of);
  }

  inspect(id: string, mind: 'trip' | 'goals' = 'trip'): MindView {
    const shopper = this.#sim.shopper(id);
    if (mind === 'trip') return shopper.brain.inspect(shopper.mind);
    const view = this.#sim.mindViews.get(mind)?.of(shopper);
    if (view) return view;
    throw new DenizenError('bad-argument', `Shoppers in this world have no mind named ${describeValue(mind)}.`);
  }

  save(): Save<'market'> {
    if (!this.#runner.isConsistent) illegal('A market cannot be saved by its own behaviors. Save it from a listener.');
    return writeSave(this.#run);
  }

  #freshSeparation(): Separation {
    const { commandsDone, isConsistent } = this.#runner;
    this.#separation ??= new Separation(this.#sim);
    if (this.#commandsPosed !== commandsDone || !isConsistent) this.#separation.disturb();
    this.#commandsPosed = isConsistent ? commandsDone : -1;
    return this.#separation;
  }
}
