import * as z from 'zod/mini';
import { sortedEntries } from '../../../../core/data.js';
import { ComponentTable } from '../../../engine/data/component-table.js';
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
import { gradeOf, itemDetails } from '../../goods/item.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { canKeep } from '../../shoppers/wants.js';
import { ageItems, Blame, spoilUnkept } from './aging.js';
import type { NeedEvents } from './events.js';
import { NEED_COMMANDS, PersonalNeeds } from './personal-needs.js';
import { needsSchema } from './schema.js';

type NeedSpec = SettingsOf<typeof needsSchema>[string];

interface Need {
  readonly id: string;
  readonly index: number;
  readonly spec: NeedSpec;
  /** The goods that will do. The first is the one named when it has none. */
  readonly uses: readonly Good[];
  readonly tools: readonly Good[] | null;
}

const saved = z.tuple([z.array(z.tuple([z.string(), count])), z.array(z.tuple([z.string(), z.string()]))]);

/** The good of that very id comes first, and then the cheapest. */
function goodsFor({ rules }: Economy, name: string): Good[] {
  return [...rules.goodsNamed(name)].sort((a, b) => Number(b.id === name) - Number(a.id === name) || a.price - b.price);
}

/** Of the goods that it has, the one whose oldest item has the least time left. */
function soonestToSpoil(shopper: Shopper, goods: readonly Good[]): Good | null {
  let soonest: Good | null = null;
  let least = Infinity;
  for (let i = 0; i < goods.length; i++) {
    if (shopper.countOf(goods[i].index) === 0) continue;
    if (goods.length === 1) return goods[i];
    const oldest = shopper.sim.inventories.oldest(shopper.holdingOf(goods[i])) as Item;
    const left = canKeep(shopper, goods[i]) ? oldest.lifetime - oldest.age : -1;
    if (left >= least) continue;
    soonest = goods[i];
    least = left;
  }
  return soonest;
}

/** Shoppers use goods up each night, their items age, and sellers get the credit or the blame. */
export class Needs {
  declare private readonly sim: Economy & Emits<NeedEvents>;
  declare private readonly needs: readonly Need[];
  /** By slot and then by need: the nights still provided for. */
  declare private readonly provided: ComponentTable;
  declare private readonly blame: Blame;
  declare private readonly personal: PersonalNeeds;

  constructor(sim: Economy & Emits<NeedEvents>) {
    const { world, goods } = sim.rules;
    this.sim = sim;
    this.needs = sortedEntries(world.needs)
      .sort(([, a], [, b]) => a.order - b.order)
      .map(([id, spec], index) => ({
        id,
        index,
        spec,
        uses: goodsFor(sim, spec.uses),
        tools: spec.tool === undefined ? null : goodsFor(sim, spec.tool),
      }));
    this.provided = new ComponentTable(this.needs.length, sim.rules.headcount);
    this.blame = new Blame(goods.all.length);
    this.personal = new PersonalNeeds(sim, world.needs);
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
        this.blame.save(slot, this.sim.rules.goods.all),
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
      const { id, spec } = needs[i];
      const left = Math.max(0, provided.get(shopper.slot, i) - 1);
      const isMet = left === 0 && (!spec.personal || this.personal.has(shopper, id)) && this.meet(shopper, needs[i]);
      provided.set(shopper.slot, i, isMet ? spec.lasts : left);
      if (isMet && spec.personal) this.personal.countMet(shopper, id);
    }
    spoilUnkept(shopper);
    ageItems(shopper, this.blame);
  }

  private providedFor({ slot }: Shopper): Record<string, number> {
    const lasting = this.needs.filter(({ spec }) => spec.lasts > 1 && !spec.personal);
    return Object.fromEntries(lasting.map(({ id, index }) => [id, this.provided.get(slot, index)]));
  }

  private meet(shopper: Shopper, need: Need): boolean {
    const { uses, tools } = need;
    const tool = tools && soonestToSpoil(shopper, tools);
    if (tools && !tool) return this.goWithout(shopper, need, tools[0], tools[0].index);
    const good = soonestToSpoil(shopper, uses);
    if (!good) return this.goWithout(shopper, need, uses[0], canKeep(shopper, uses[0]) ? -1 : uses[0].store);
    return this.use(shopper, need, good, tool);
  }

  private use(shopper: Shopper, { id, spec }: Need, uses: Good, tool: Good | null): boolean {
    const { sim } = this;
    const item = sim.inventories.takeOldest(shopper.holdingOf(uses));
    const grade = gradeOf(item, sim.rules.items);
    if (tool && grade === 'bad') sim.inventories.wearOldest(shopper.holdingOf(tool), spec.toolWear);
    const worked = item.quality >= spec.sureAt || shopper.random.next() * spec.sureAt < item.quality;
    const { good, middling, bad, failed } = spec.feelings;
    const change = !worked ? failed : grade === 'good' ? good : grade === 'bad' ? bad : middling;
    shopper.feel(item.seller, change, worked ? grade : 'useless', uses);
    sim.onItemTried.fire(shopper, uses, item);
    if (sim.wants('used')) this.announceUse(shopper, id, uses, item, worked);
    sim.itemPool.scrap(item);
    return worked;
  }

  private announceUse({ id }: Shopper, need: string, good: Good, item: Item, worked: boolean): void {
    this.sim.emit('used', { shopper: id, need, good: good.id, worked, item: itemDetails(item, good) });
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
    commands: NEED_COMMANDS,
    events: eventTypes<NeedEvents>({ needChanged: true, used: true, wentWithout: true, itemLost: true }),
  },
  { install: (sim: Economy & Emits<NeedEvents>) => new Needs(sim) },
);
