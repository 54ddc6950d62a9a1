import * as z from 'zod/mini';
import { sortedEntries } from '../../../core/data.js';
import { LIMITS } from '../../../core/limits.js';
import { whole } from '../../../schema/fields.js';
import { interned } from '../../engine/data/interned.js';
import type { Emits, EventsOf, Stamp } from '../../engine/events.js';
import { Modifier, Signal } from '../../engine/hooks.js';
import type { Codec } from '../../engine/save-parts.js';
import { codec } from '../../engine/save-parts.js';
import { name } from '../../schema/fields.js';
import { nameOrNull } from '../../schema/saved.js';
import type { PeopleEvents } from '../events.js';
import type { People } from '../people.js';
import type { Resident } from '../resident.js';
import { begin, finishWalk, standStill, startWalk } from '../travel/walk.js';
import { districtAt, idInDistrict, inEachDistrict } from './districts.js';
import { Place } from './place.js';
import type { PlaceEvents, PlaceSpec } from './schema.js';
import { HOME } from './schema.js';
import { sameCell } from './travel-times.js';

/** Turns at a counter between the thoughts of somebody who stays at a place. Its brain checks its transitions then. */
const TURNS_BETWEEN_THOUGHTS = 4;

/** The activity of going to a place and staying there. Routines, brains and the host's commands all use it. */
export class Places {
  /** The milliseconds until a visitor next thinks. It has just arrived, or has stayed as long as it last meant to. */
  readonly pause = new Modifier<number, [Resident, Place, arrived: boolean]>();
  readonly onArrive = new Signal<[Resident, Place]>();
  /** It is leaving a place that it had reached. */
  readonly onLeave = new Signal<[Resident, Place]>();
  readonly all = new Map<string, Place>();
  private readonly sim: People & Emits<PlaceEvents>;
  /** By district. Routines look places up all day, and making an id each time took a twentieth of it. */
  private readonly idsOfCopies = new Map<string, string[]>();

  constructor(sim: People & Emits<PlaceEvents>) {
    const { places, routines } = sim.rules.world;
    this.sim = sim;
    sim.shopperView.add((view, resident) => ({
      ...view,
      place: placeOf(resident),
      doing: resident.trip.isAtPlace ? resident.trip.doing : null,
    }));
    if (!places && !routines) return;
    for (const [id, spec] of sortedEntries(places ?? {})) this.add(id, spec);
    sim.subjects.set('place', (id) => this.all.get(id));
    sim.onStop.add((resident) => this.leave(resident));
    sim.eventFields.add((event) => this.withPlace(event));
    sim.shopperParts.add('place', this.codec());
  }

  /** Adds a place to every district. */
  add(id: string, spec: PlaceSpec): void {
    const { rules } = this.sim;
    const copies = inEachDistrict(rules.districts, (move, district) => [
      new Place(interned(idInDistrict(id, district)), { ...spec, at: move(spec.at) }, rules),
    ]);
    for (const place of copies) this.all.set(place.id, place);
  }

  /** In a city, a resident goes to its own district's copy of a place. */
  find(id: string, { home }: Resident): Place | undefined {
    const district = districtAt(this.sim.rules.districts, home);
    if (district === 0) return this.all.get(id);
    const copies = this.idsOfCopies.get(id) ?? [];
    if (copies[district] === undefined && this.all.has(idInDistrict(id, district))) {
      copies[district] = interned(idInDistrict(id, district));
      this.idsOfCopies.set(id, copies);
    }
    return this.all.get(copies[district]) ?? this.all.get(id);
  }

  /** Walks a resident to a place and keeps it there. Call it again at `trip.until`. False means that there is no way. */
  visit(resident: Resident, place: Place, doing: string | null): boolean {
    const { sim } = this;
    const { trip, id } = resident;
    if (trip.place !== place && !this.setOut(resident, place)) return false;
    trip.doing = doing;
    if (!trip.isDue(sim.now)) return true;
    const arrived = !trip.isAtPlace;
    if (arrived) {
      finishWalk(resident);
      begin(resident, 'lingering');
      sim.emit('placeReached', { shopper: id, place: place.id, doing });
      this.onArrive.fire(resident, place);
    }
    trip.until = sim.now + this.pause.apply(TURNS_BETWEEN_THOUGHTS * sim.rules.turn, resident, place, arrived);
    return true;
  }

  private setOut(resident: Resident, place: Place): boolean {
    const { trip, sim } = resident;
    standStill(resident);
    const spot = place.freeSpot(trip.at);
    const site = place.siteOf(spot);
    place.take(spot, resident);
    if (trip.isOut && sameCell(trip.at, site)) {
      trip.purpose = 'meet';
      trip.until = sim.now;
    } else if (!startWalk(resident, site, 'meet')) place.release(resident);
    return trip.place === place;
  }

  private leave(resident: Resident): void {
    const { trip, id } = resident;
    const place = trip.place as Place | null;
    if (!place) return;
    if (trip.isAtPlace) {
      this.onLeave.fire(resident, place);
      begin(resident, 'walking');
      this.sim.emit('placeLeft', { shopper: id, place: place.id });
    }
    place.release(resident);
  }

  private withPlace(stamp: Stamp): Stamp {
    const event = stamp as EventsOf<PeopleEvents>;
    if (event.type !== 'walk') return stamp;
    return { ...event, place: this.sim.shopper(event.shopper).trip.place?.id ?? null } as Stamp;
  }

  /** The place, the spot and what it does there. After a patch that moves the spot, it walks to a new one. */
  private codec(): Codec<Resident> {
    const saved = z.nullable(z.tuple([name, whole(0, LIMITS.shoppers), nameOrNull]));
    const write = (resident: Resident): z.output<typeof saved> => {
      const place = resident.trip.place as Place | null;
      return place && [place.id, place.visitors.indexOf(resident), resident.trip.doing];
    };
    return codec(saved, write, (resident, visit) => {
      const { trip } = resident;
      const place = visit && this.all.get(visit[0]);
      if (
        !place ||
        !trip.isOut ||
        trip.purpose !== 'meet' ||
        place.visitors[visit[1]] ||
        !sameCell(place.siteOf(visit[1]), trip.to)
      )
        return;
      place.take(visit[1], resident);
      trip.doing = visit[2];
    });
  }
}

/** The system is always on. */
export function placesOf(sim: People): Places {
  return sim.find(Places) as Places;
}

/** The id of the place that a resident is at, `home`, or null elsewhere. */
export function placeOf({ trip }: Resident): string | null {
  if (trip.activity === 'home') return HOME;
  return trip.isAtPlace ? (trip.place?.id ?? null) : null;
}
