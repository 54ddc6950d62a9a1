import * as z from 'zod/mini';
import { compareIds, sortedEntries } from '../../../../core/data.js';
import type { Emits } from '../../../engine/events.js';
import { codec } from '../../../engine/save-parts.js';
import type { SettingsOf } from '../../../engine/system.js';
import { command } from '../../../schema/command.js';
import { name } from '../../../schema/fields.js';
import { illegal, unknownId } from '../../../schema/refusals.js';
import { tally } from '../../../schema/saved.js';
import type { Economy } from '../../economy.js';
import type { TopUp } from '../../goods/goods.js';
import type { Want } from '../../shoppers/preferences.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { NeedEvents } from './events.js';
import type { needsSchema } from './schema.js';

export const NEED_COMMANDS = [
  /** Starts or ends a personal need of one shopper. */
  command('setNeed', { shopper: name, need: name, active: z.boolean() }),
] as const;

/** What somebody with a personal need keeps of its good. */
const KEPT: TopUp = { below: 1, upTo: 2 };

type NeedSpecs = SettingsOf<typeof needsSchema>;

/** Needs that only some residents have, such as an illness that calls for medicine. */
export class PersonalNeeds {
  private readonly sim: Economy & Emits<NeedEvents>;
  private readonly specs: ReadonlyMap<string, NeedSpecs[string]>;
  /** For each who has any: its needs, and how many times each has been met. */
  private readonly held = new Map<Shopper, Map<string, number>>();

  constructor(sim: Economy & Emits<NeedEvents>, needs: NeedSpecs) {
    const { held } = this;
    this.sim = sim;
    this.specs = new Map(sortedEntries(needs).filter(([, { personal }]) => personal));
    sim.handle(NEED_COMMANDS, {
      setNeed: ({ shopper: id, need, active }) => {
        const shopper = sim.shopper(id);
        if (!this.specs.has(need)) unknownId('personal need', need, this.specs.keys());
        if (shopper.player) illegal(`${shopper.label} is a player, who has no needs.`);
        this.set(shopper, need, active);
      },
    });
    if (this.specs.size === 0) return;
    sim.onShopperAdded.add((shopper) => {
      const own = [...this.specs].filter(
        ([, { personal }]) => !shopper.added && personal?.shoppers.includes(shopper.id),
      );
      if (own.length > 0) held.set(shopper, new Map(own.map(([id]) => [id, 0])));
    });
    sim.onShopperRemoved.add((shopper) => held.delete(shopper));
    sim.onShopperNight.add((shopper) => this.fallIll(shopper), 1);
    sim.reorderPoint.add(
      (below, shopper, _, want) => (this.callsFor(shopper, want) ? Math.max(below, KEPT.below) : below),
      -1,
    );
    sim.reorderTarget.add(
      (upTo, shopper, _, want) => (this.callsFor(shopper, want) ? Math.max(upTo, KEPT.upTo) : upTo),
      -1,
    );
    sim.shopperView.add((view, shopper) => ({ ...view, personalNeeds: this.of(shopper).map(([id]) => id) }));
    sim.shopperParts.add(
      'personalNeeds',
      codec(
        z.array(z.tuple([name, tally])),
        (shopper) => this.of(shopper),
        (shopper, saved) => {
          const kept = saved.filter(([id]) => this.specs.has(id));
          if (kept.length > 0) held.set(shopper, new Map(kept));
          else held.delete(shopper);
        },
      ),
    );
  }

  has(shopper: Shopper, need: string): boolean {
    return this.held.get(shopper)?.has(need) ?? false;
  }

  countMet(shopper: Shopper, need: string): void {
    const own = this.held.get(shopper) as Map<string, number>;
    const times = (own.get(need) as number) + 1;
    own.set(need, times);
    if (times >= (this.specs.get(need)?.personal?.endsAfter ?? Infinity)) this.set(shopper, need, false);
  }

  private of(shopper: Shopper): [string, number][] {
    return [...(this.held.get(shopper) ?? [])].sort(([a], [b]) => compareIds(a, b));
  }

  private callsFor(shopper: Shopper, want: Want): boolean {
    for (const need of this.held.get(shopper)?.keys() ?? []) if (this.specs.get(need)?.uses === want.id) return true;
    return false;
  }

  private fallIll(shopper: Shopper): void {
    for (const [id, { personal }] of this.specs)
      if (personal?.chance && shopper.random.chance(personal.chance)) this.set(shopper, id, true);
  }

  private set(shopper: Shopper, need: string, active: boolean): void {
    if (this.has(shopper, need) === active) return;
    const own = this.held.get(shopper) ?? new Map<string, number>();
    if (active) own.set(need, 0);
    else own.delete(need);
    if (own.size > 0) this.held.set(shopper, own);
    else this.held.delete(shopper);
    this.sim.emit('needChanged', { shopper: shopper.id, need, active });
  }
}
