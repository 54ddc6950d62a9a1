import type { Point } from '../../../nav/index.js';
import { canSee } from '../../../nav/index.js';
import { Separation } from '../../people/bodies/separation.js';
import { placesOf } from '../../people/places/places.js';
import { distanceBetween } from '../../people/places/travel-times.js';
import type { Resident } from '../../people/resident.js';
import type { Party } from './deed.js';
import type { Onlooker, Reputation } from './reputation.js';

function cellOf({ x, y }: Point): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

/** Who can see what. Everyone is where `market.poses()` shows them. */
export class Witnesses {
  private readonly reputation: Reputation;
  private readonly bodies: Separation;

  constructor(reputation: Reputation) {
    this.reputation = reputation;
    this.bodies = new Separation(reputation.sim);
  }

  whereIs(resident: Resident): Point {
    this.bodies.disturb();
    return cellOf(this.bodies.pose(resident));
  }

  /** Those who are within some cells of a spot, with nothing opaque between. The door of a building stands for its inside. */
  of(spot: Point, within: number): Party[] {
    const { sim, onlookers } = this.reputation;
    const { grid } = sim.rules.travelTimes;
    const buildings = [...placesOf(sim).all.values()].filter(
      ({ id, indoors, spec }) =>
        indoors && spec.at[0] === spot.x && spec.at[1] === spot.y && !this.reputation.findParty(id),
    );
    if (buildings.length > 0) return buildings.flatMap((building) => building.present());
    const sees = ({ at }: Onlooker): boolean => {
      if (distanceBetween(at, spot) > within) return false;
      const cell = cellOf(at);
      return !grid || (grid.contains(cell.x, cell.y) && canSee(grid, cell, spot));
    };
    this.bodies.disturb();
    const residents = this.bodies.poses().map((pose) => ({ party: sim.shopper(pose.id), at: pose }));
    return onlookers
      .apply(residents)
      .filter(sees)
      .map(({ party }) => party);
  }
}
