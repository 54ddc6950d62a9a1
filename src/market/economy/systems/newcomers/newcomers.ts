import { compareIds } from '../../../../core/data.js';
import { NIGHT } from '../../../engine/engine.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { nameOrNull } from '../../../schema/saved.js';
import type { Economy } from '../../economy.js';
import { createShop, destroyShop, openNewShop, setKnownShops } from '../../shoppers/spawn.js';
import type { Shop } from '../../shops/shop.js';
import { newcomersSchema } from './schema.js';

type Settings = SettingsOf<typeof newcomersSchema>;

/** The first shop at a stall stays in the summary. A newcomer that fails in turn is removed when the next arrives. */
export class Newcomers {
  private readonly sim: Economy;
  private readonly settings: Settings;
  /** For each newcomer, the id of the first shop at its stall. */
  private readonly founders = new Map<Shop, string>();

  constructor(sim: Economy, settings: Settings) {
    this.sim = sim;
    this.settings = settings;
    sim.onShopRemoved.add((shop) => this.founders.delete(shop));
    sim.onNight.add(() => this.fillVacancies(), NIGHT.late);
    sim.shopParts.add(
      'newcomers',
      codec(
        nameOrNull,
        (shop) => this.founders.get(shop) ?? null,
        (shop, founder) => {
          if (founder !== null) this.founders.set(shop, founder);
        },
      ),
    );
  }

  /** A stall that the host closed, or that never opened, is left alone. */
  private fillVacancies(): void {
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
    const shop = createShop(
      sim,
      id,
      { ...old.spec, label, personality, keeper: 'merchant', keptBy: undefined, open: true },
      true,
    );
    this.founders.set(shop, founder);
    for (const shopper of [...old.audience]) {
      const known = shopper.shops.map((each) => (each === old ? shop : each));
      setKnownShops(
        shopper,
        known.sort((a, b) => compareIds(a.id, b.id)),
      );
    }
    sim.emit('shopOpened', { shop: id, replaces: old.id });
    if (this.founders.has(old)) destroyShop(sim, old);

    openNewShop(sim, shop);
  }
}

export const newcomersSystem = defineSystem(
  { name: 'newcomers', settings: newcomersSchema },
  { install: (sim: Economy, settings) => new Newcomers(sim, settings) },
);
