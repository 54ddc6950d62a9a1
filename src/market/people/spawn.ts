// Who lives in the town, and how they come and go.

import { compareIds, sortedEntries } from '../../core/data.js';
import { createRandom } from '../../core/random.js';
import { pad } from '../engine/data/component-table.js';
import { interned } from '../engine/data/interned.js';
import { interrupt } from './brain/think.js';
import type { CompiledTown } from './compiled-town.js';
import type { People } from './people.js';
import type { Site } from './places/travel-times.js';
import type { Resident } from './resident.js';
import type { ResidentSpec, TownWorld } from './settings.js';

/** All that is needed to make a resident. */
export interface Birth {
  readonly id: string;
  readonly spec: ResidentSpec;
  readonly home: Site;
}

function generatedId(index: number): string {
  return `shopper-${index + 1}`;
}

export function residentIds({ shoppers, population }: TownWorld): string[] {
  return [...Object.keys(shoppers), ...Array.from({ length: population.size }, (_, index) => generatedId(index))];
}

/** Generated residents are dealt to the districts in equal runs, and within one to its homes in turn. */
function generated(rules: CompiledTown, seed: number, index: number, named: number): Birth {
  const { population, homes } = rules.world;
  const id = interned(generatedId(index));
  const spec = rules.drawSpec(createRandom(seed, 'birth', id), index);
  const first = rules.firstGeneratedDistrict;
  const district = first + Math.floor((index * (rules.districts.count - first)) / population.size);
  return { id, spec, home: rules.homes[district * homes.length + ((named + index) % homes.length)] };
}

/** The id of a district's generated resident, counting from 0, if it has so many. */
export function residentOfDistrict(
  { world, districts, firstGeneratedDistrict: first }: CompiledTown,
  district: number,
  nth: number,
): string | undefined {
  const firstOf = (each: number): number =>
    Math.ceil(((each - first) * world.population.size) / (districts.count - first));
  return firstOf(district) + nth < firstOf(district + 1) ? generatedId(firstOf(district) + nth) : undefined;
}

export function homeOf({ travelTimes, homes, world }: CompiledTown, spec: ResidentSpec, turn: number): Site {
  return spec.home ? travelTimes.site(...spec.home) : homes[turn % world.homes.length];
}

/** The world's own shoppers, named and generated, in id order. */
export function initialResidents(rules: CompiledTown, seed: number): Birth[] {
  const named = sortedEntries(rules.world.shoppers).map(([id, spec], i) => ({
    id,
    spec,
    home: homeOf(rules, spec, i),
  }));
  const others = Array.from({ length: rules.world.population.size }, (_, i) => generated(rules, seed, i, named.length));
  return [...named, ...others].sort((a, b) => compareIds(a.id, b.id));
}

/** Makes a resident that owns nothing and knows nobody. `added` means that it came by command. */
export function spawnResident<Member extends Resident>(
  sim: People<Member>,
  { id, spec, home }: Birth,
  added: boolean,
): Member {
  const resident = sim.createResident({ id, spec, home, added, slot: sim.alarms.claim(sim.residentAlarm, id) });
  pad(sim.bySlot, resident.slot, null);
  sim.bySlot[resident.slot] = resident;
  sim.shoppers.add(resident);
  sim.onShopperAdded.fire(resident);
  return resident;
}

/** Takes a resident's body out of the market's hands, and leaves the rest of it. */
export function takeAway(resident: Resident): void {
  const { sim, trip } = resident;
  interrupt(resident);
  if (trip.isOut) sim.outdoors--;
  trip.activity = 'away';
  sim.onTripEnded.fire(resident);
}

export function removeResident(resident: Resident): void {
  const { sim, slot } = resident;
  takeAway(resident);
  sim.onShopperRemoved.fire(resident);
  sim.onSubjectRemoved.fire(resident);
  sim.shoppers.remove(resident);
  sim.bySlot[slot] = null;
  sim.alarms.release(slot);
}
