import * as z from 'zod/mini';
import type { Point } from '../../../nav/index.js';
import { codec } from '../../engine/save-parts.js';
import type { Resident } from '../../people/resident.js';
import { removeResident } from '../../people/spawn.js';
import { name } from '../../schema/fields.js';
import { tally } from '../../schema/saved.js';
import type { Party } from './deed.js';
import type { Reputation } from './reputation.js';

interface Grief {
  readonly dead: string;
  readonly label: string;
  /** The nights that it has still to last. */
  days: number;
  /** The mourner has had the news. */
  isKnown: boolean;
}

/** Somebody with no tie to the dead, who shared a door with it, is as close as this. */
const HOUSEMATE = 0.3;
const NONE: readonly Grief[] = [];

/** A death is news like any deed. Those who were fond of the dead mourn when they hear, and hear by the next dawn. */
export class Mourning {
  private readonly reputation: Reputation;
  private readonly griefs = new Map<Party, readonly Grief[]>();

  constructor(reputation: Reputation) {
    const { sim } = reputation;
    this.reputation = reputation;
    reputation.onLearned.add((party, { sort, by }) => {
      if (sort.id !== 'death') return;
      for (const grief of this.griefs.get(party) ?? NONE) if (grief.dead === by.id) this.begin(party, grief);
    });
    sim.onMemoryNight.add((resident) => this.passNight(resident));
    sim.onShopperRemoved.add((resident) => this.griefs.delete(resident));
    sim.shopperView.add((view, resident) => ({ ...view, mourning: this.of(resident).map(({ dead }) => dead) }));
    sim.shopperParts.add(
      'mourning',
      codec(
        z.array(z.tuple([name, z.string(), tally, z.boolean()])),
        (resident) =>
          (this.griefs.get(resident) ?? NONE).map(
            ({ dead, label, days, isKnown }): [string, string, number, boolean] => [dead, label, days, isKnown],
          ),
        (resident, saved) =>
          this.set(
            resident,
            saved.map(([dead, label, days, isKnown]) => ({ dead, label, days, isKnown })),
          ),
      ),
    );
  }

  /** Whom a party is mourning, the earliest death first. */
  of(party: Party): readonly Grief[] {
    return this.griefs.get(party)?.filter(({ isKnown }) => isKnown) ?? NONE;
  }

  die(dead: Resident, at: Point, witnesses: readonly Party[]): void {
    const { reputation } = this;
    const { sim, settings, kinds } = reputation;
    const { id, label } = dead;
    const mourners: string[] = [];
    for (const resident of sim.shoppers.all) {
      const days =
        resident === dead || resident.player ? 0 : Math.ceil(settings.mourning * this.closeness(resident, dead));
      if (days <= 0) continue;
      this.set(resident, [...(this.griefs.get(resident) ?? NONE), { dead: id, label, days, isKnown: false }]);
      mourners.push(resident.id);
    }
    sim.emit('died', { shopper: id, label, mourners });
    reputation.record({ sort: kinds.get('death'), by: dead, against: null, at, lie: 0 }, witnesses);
    removeResident(dead);
  }

  private closeness(resident: Resident, dead: Resident): number {
    const { ties } = this.reputation;
    if (ties?.isFamily(resident, dead)) return 1;
    return ties?.closeness(resident, dead) || (resident.home === dead.home && !dead.player ? HOUSEMATE : 0);
  }

  private begin({ id }: Party, grief: Grief): void {
    if (grief.isKnown) return;
    grief.isKnown = true;
    this.reputation.sim.emit('mourned', { shopper: id, dead: grief.dead, label: grief.label, days: grief.days });
  }

  private passNight(resident: Resident): void {
    const griefs = this.griefs.get(resident);
    if (!griefs) return;
    for (const grief of griefs) {
      if (grief.isKnown) grief.days--;
      else this.begin(resident, grief);
    }
    this.set(
      resident,
      griefs.filter(({ days }) => days > 0),
    );
  }

  private set(resident: Resident, griefs: readonly Grief[]): void {
    if (griefs.length > 0) this.griefs.set(resident, griefs);
    else this.griefs.delete(resident);
  }
}
