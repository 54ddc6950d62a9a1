import * as z from 'zod/mini';
import { sortedEntries } from '../../../../core/data.js';
import { ComponentTable } from '../../../engine/data/component-table.js';
import { takeOldest } from '../../../engine/data/packed-arrays.js';
import type { Emits } from '../../../engine/events.js';
import type { Codec } from '../../../engine/save-parts.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { defineSystem } from '../../../engine/system.js';
import { eventTypes } from '../../../schema/declaration.js';
import type { Economy } from '../../economy.js';
import { count } from '../../fields.js';
import type { Good } from '../../goods/goods.js';
import type { Item } from '../../goods/item.js';
import { gradeOf, idOf, itemDetails } from '../../goods/item.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { canKeep } from '../../shoppers/wants.js';
import { ageItems, Blame, spoilUnkept } from './aging.js';
import type { NeedEvents } from './events.js';
import { needsSchema } from './schema.js';

type NeedSpec = SettingsOf<typeof needsSchema>[string];

interface Need {
  readonly id: string;
  readonly index: number;
  readonly spec: NeedSpec;
  readonly uses: Good;
  readonly tool: Good | null;
}

const saved = z.tuple([z.array(z.tuple([z.string(), count])), z.array(z.tuple([z.string(), z.string()]))]);

/** Shoppers use goods up each night, their items age, and sellers get the credit or the blame. */
export class Needs {
  private readonly sim: Economy & Emits<NeedEvents>;
  private readonly needs: readonly Need[];
  /** By slot and then by need: the nights still provided for. */
  private readonly provided: ComponentTable;
  private readonly blame: Blame;

  constructor(sim: Economy & Emits<NeedEvents>) {
    const { world, goods } = sim.rules;
    this.sim = sim;
    this.needs = sortedEntries(world.needs)
      .sort(([, a], [, b]) => a.order - b.order)
      .map(([id, spec], index) => ({
        id,
        index,
        spec,
        uses: goods.get(spec.uses),
        tool: spec.tool === undefined ? null : goods.get(spec.tool),
      }));
    this.provided = new ComponentTable(this.needs.length);
    this.blame = new Blame(goods.all.length);
    sim.onShopperAdded.add((shopper) => this.reset(shopper));
    sim.onShopperNight.add((shopper) => this.passNight(shopper));
    sim.shopperView.add((view, shopper) => ({ ...view, needs: this.providedFor(shopper) }));
    sim.shopperParts.add('needs', this.codec());
  }

  private codec(): Codec<Shopper> {
    return codec(
      saved,
      ({ slot }: Shopper): z.output<typeof saved> => [
        this.needs.map(({ id, index }): [string, number] => [id, this.provided.get(slot, index)]),
        this.sim.rules.goods.all.flatMap(({ id, index }): [string, string][] => {
          const seller = idOf(this.blame.of(slot, index));
          return seller === null ? [] : [[id, seller]];
        }),
      ],
      ({ slot }, [provided, blame]) => {
        for (const [id, nights] of provided) {
          const need = this.needs.find((each) => each.id === id);
          if (need) this.provided.set(slot, need.index, Math.min(nights, need.spec.lasts));
        }
        for (const [id, seller] of blame) {
          const good = this.sim.rules.goods.find(id);
          if (good) this.blame.lay(slot, good.index, this.sim.shops.find(seller) ?? null);
        }
      },
    );
  }

  private reset({ slot }: Shopper): void {
    this.provided.resetRow(slot);
    for (const { index, spec } of this.needs) this.provided.set(slot, index, spec.lasts);
    this.blame.resetRow(slot);
  }

  private passNight(shopper: Shopper): void {
    const { needs, provided } = this;
    for (let i = 0; i < needs.length; i++) {
      const left = Math.max(0, provided.get(shopper.slot, i) - 1);
      provided.set(shopper.slot, i, left === 0 && this.meet(shopper, needs[i]) ? needs[i].spec.lasts : left);
    }
    spoilUnkept(shopper);
    ageItems(shopper, this.blame);
  }

  private providedFor({ slot }: Shopper): Record<string, number> {
    const lasting = this.needs.filter(({ spec }) => spec.lasts > 1);
    return Object.fromEntries(lasting.map(({ id, index }) => [id, this.provided.get(slot, index)]));
  }

  private meet(shopper: Shopper, need: Need): boolean {
    const { uses, tool } = need;
    if (tool && shopper.items[tool.index].length === 0) return this.goWithout(shopper, need, tool, tool.index);
    const items = shopper.items[uses.index];
    if (items.length === 0) return this.goWithout(shopper, need, uses, canKeep(shopper, uses) ? -1 : uses.store);
    return this.use(shopper, need, takeOldest(items));
  }

  private use(shopper: Shopper, { id, spec, uses, tool }: Need, item: Item): boolean {
    const { sim } = this;
    const grade = gradeOf(item, sim.rules.items);
    const inUse = tool && grade === 'bad' ? shopper.items[tool.index][0] : undefined;
    if (inUse) inUse.lifetime = Math.max(0, inUse.lifetime - spec.toolWear);
    const worked = item.quality >= spec.sureAt || shopper.random.next() * spec.sureAt < item.quality;
    const { good, middling, bad, failed } = spec.feelings;
    const change = !worked ? failed : grade === 'good' ? good : grade === 'bad' ? bad : middling;
    shopper.feel(item.seller, change, worked ? grade : 'useless', uses);
    sim.onItemTried.fire(shopper, uses, item);
    if (sim.wants('used')) {
      sim.emit('used', { shopper: shopper.id, need: id, good: uses.id, worked, item: itemDetails(item, uses) });
    }
    sim.itemPool.scrap(item);
    return worked;
  }

  /** `broken` is the index of the tool or store whose seller is to blame, or -1. */
  private goWithout(shopper: Shopper, { id, spec }: Need, lacking: Good, broken: number): false {
    const { sim } = this;
    if (spec.meal) sim.totals.missedMeals++;
    if (broken >= 0) {
      shopper.feel(this.blame.of(shopper.slot, broken), spec.feelings.broken, 'broken', sim.rules.goods.all[broken]);
    }
    if (sim.wants('wentWithout')) {
      sim.emit('wentWithout', { shopper: shopper.id, need: id, good: lacking.id, meal: spec.meal });
    }
    return false;
  }
}

export const needsSystem = defineSystem(
  {
    name: 'needs',
    settings: needsSchema,
    events: eventTypes<NeedEvents>({ used: true, wentWithout: true, itemLost: true }),
  },
  { install: (sim: Economy & Emits<NeedEvents>) => new Needs(sim) },
);
