import { compareIds } from '../../../core/data.js';
import { demolishShop, establishShop, launchShop, setKnownShops } from '../../roster.js';
import { nameOrNull } from '../../save/format.js';
import type { Shop } from '../../shop.js';
import type { Simulation } from '../../simulation.js';
import { codec, type System } from '../../system.js';
import type { MarketWorld } from '../../world.js';

type Settings = NonNullable<MarketWorld['newcomers']>;

/** The first shop at a stall stays in the summary. A newcomer that fails in turn is removed when the next arrives. */
export class Newcomers implements System {
  readonly name = 'newcomers';
  readonly saved = {
    shop: codec(
      nameOrNull,
      (shop: Shop) => this.founders.get(shop) ?? null,
      (shop, founder) => {
        if (founder !== null) this.founders.set(shop, founder);
      },
    ),
  };
  private readonly sim: Simulation;
  private readonly settings: Settings;
  /** For each newcomer, the id of the first shop at its stall. */
  private readonly founders = new Map<Shop, string>();

  constructor(sim: Simulation, settings: Settings) {
    this.sim = sim;
    this.settings = settings;
  }

  demolish(shop: Shop): void {
    this.founders.delete(shop);
  }

  /** A stall that the host closed, or that never opened, is left alone. */
  lateNight(): void {
    const { shops, today, rules } = this.sim;
    const isVacant = ({ closedOn, replaced, nightsInDebt }: Shop): boolean =>
      closedOn !== null &&
      !replaced &&
      nightsInDebt >= rules.world.money.bankruptAfter &&
      today - closedOn >= this.settings.after;
    for (const shop of shops.all.filter(isVacant)) this.takeOver(shop);
  }

  private takeOver(old: Shop): void {
    const { sim } = this;
    const { random } = old;
    const founder = this.founders.get(old) ?? old.id;
    let id = `${founder}-day${sim.today}`;
    while (sim.shops.find(id) ?? sim.shoppers.find(id)) id += '+';
    const { all } = sim.rules.personalities;
    const names = this.settings.names ?? [];
    const personality = all[random.int(0, all.length - 1)].id;
    const label = names[random.int(0, names.length - 1)] ?? id;
    old.replaced = true;
    const shop = establishShop(sim, id, { ...old.spec, label, personality, keeper: 'merchant', open: true }, true);
    this.founders.set(shop, founder);
    for (const shopper of [...old.audience]) {
      const known = shopper.opinions.map((opinion) => (opinion.shop === old ? shop : opinion.shop));
      setKnownShops(
        shopper,
        known.sort((a, b) => compareIds(a.id, b.id)),
      );
    }
    sim.emit('shopOpened', { shop: id, replaces: old.id });
    if (this.founders.has(old)) demolishShop(sim, old);
    sim.rehook();
    launchShop(sim, shop);
  }
}
