import * as z from 'zod/mini';
import { Agenda } from '../../../core/agenda.js';
import { compareIds, sortedEntries } from '../../../core/data.js';
import { createRandom } from '../../../core/random.js';
import type { Why } from '../../../core/why.js';
import type { ActionTick, Status } from '../../../mind/index.js';
import { whole } from '../../../schema/fields.js';
import { LazyRandom } from '../../engine/data/lazy-random.js';
import type { Codec } from '../../engine/save-parts.js';
import { codec } from '../../engine/save-parts.js';
import type { SettingsOf } from '../../engine/system.js';
import { remark } from '../../engine/why.js';
import { illegal, unknownId } from '../../schema/refusals.js';
import { HUGE, nameOrNull, tally } from '../../schema/saved.js';
import { keepOn } from '../brain/actions.js';
import { isHomeward, restartThinking, sendHome } from '../brain/think.js';
import type { People } from '../people.js';
import type { Place } from '../places/place.js';
import type { Places } from '../places/places.js';
import { placesOf } from '../places/places.js';
import { HOME } from '../places/schema.js';
import type { Resident } from '../resident.js';
import type { routinesSchema } from './schema.js';
import type { RoutineEntry } from './timetable.js';
import { compileRoutine } from './timetable.js';

/** Hours between two looks at an entry that may come or go at any time, through its `when` or a full place. */
const REVIEW_HOURS = 0.25;

/** A day that no entry belongs to, so that the next review starts the brain again whatever it finds. */
const STALE = -1;

/** One resident's place in its routine. */
interface Follower {
  readonly routine: string;
  readonly entries: readonly RoutineEntry[];
  /** Two fixed numbers from 0 to 1, from which each day's lateness follows. */
  readonly habit: readonly [number, number];
  /** The entry in force, and the day that it belongs to. With none, the resident is at home. */
  entry: RoutineEntry | null;
  day: number;
  /** The stretches that touch one day, kept so that each review need not work them out. */
  plan: { readonly day: number; readonly stretches: readonly Stretch[] } | null;
}

/** One day's instance of an entry. Its times are in today's `clockTime`. */
interface Stretch {
  readonly entry: RoutineEntry;
  readonly day: number;
  readonly start: number;
  readonly end: number;
}

/** Keeps each resident's entry up to date. When that changes, the resident's brain starts again and follows it. */
export class Routines {
  private readonly sim: People;
  private readonly places: Places;
  private readonly compiled: ReadonlyMap<string, readonly RoutineEntry[]>;
  private readonly followers = new Map<Resident, Follower>();
  /** When to look at each follower again, by its slot. One alarm of the run's stands for the earliest. */
  private readonly reviews = new Agenda();
  private readonly alarm: number;

  constructor(sim: People, settings: SettingsOf<typeof routinesSchema>) {
    const { followers } = this;
    this.sim = sim;
    this.places = placesOf(sim);
    this.compiled = new Map(
      sortedEntries(settings).map(([name, specs]) => [name, compileRoutine(name, specs, sim.rules.world.calendar)]),
    );
    this.alarm = sim.alarms.claim({ name: 'routines', ring: () => this.reviewThoseDue() }, '');
    sim.onShopperAdded.add((resident) => this.startWith(resident, usualRoutineOf(resident)));
    sim.onShopperRemoved.add((resident) => this.startWith(resident, undefined));
    sim.onDawn.add(() => this.reviewAll(sim.now));
    sim.onDusk.add(() => this.reviewAll(sim.now));
    sim.onPatched.add(() => {
      for (const follower of followers.values()) follower.day = STALE;
      this.reviewAll(sim.now + 1);
    });
    sim.onGivenBack.add((resident) => this.reconsider(resident));
    sim.staysOut.add((stays, resident) => stays || this.outlastsClosing(resident));
    // Free time begins at once, whatever hours its personality likes.
    sim.departure.add((time, resident) => (followers.has(resident) ? sim.now - sim.phaseBegan : time), Infinity);
    sim.shopperView.add((view, resident) =>
      followers.has(resident) ? { ...view, routine: this.routineOf(resident) } : view,
    );
    sim.shopperReasons.add((reasons, resident) => [...this.reasonsOf(resident), ...reasons]);
    sim.shopperParts.add('routine', this.codec());
  }

  routineOf(resident: Resident): string | undefined {
    return this.followers.get(resident)?.routine;
  }

  /** The places that a resident's routine names. */
  stopsOf(resident: Resident): Place[] {
    const entries = this.followers.get(resident)?.entries ?? [];
    return [...new Set(entries.flatMap((entry) => this.placeIn(entry, resident) ?? []))];
  }

  /** Gives a resident another routine, or none, from this instant. */
  setRoutine(resident: Resident, routine: string | undefined): void {
    if (routine !== undefined && !this.compiled.has(routine)) unknownId('routine', routine, this.compiled.keys());
    if (resident.player) illegal(`${resident.label} is a player, whom only the host moves.`);
    const had = this.followers.has(resident);
    this.startWith(resident, routine);
    if (routine !== undefined) this.reconsider(resident);
    else if (had && !resident.override && resident.trip.activity !== 'away') sendHome(resident);
  }

  /** The action `followRoutine`. It runs at a place, succeeds in free time or with no routine, and fails for home. */
  follow(resident: Resident, tick: ActionTick): Status {
    const follower = this.followers.get(resident);
    if (!follower) return 'success';
    if (!follower.entry) return 'failure';
    const { at, doing = null } = follower.entry.spec;
    if (at === undefined) return 'success';
    const place = this.places.find(at, resident);
    return place && this.places.visit(resident, place, doing) ? keepOn(resident, tick) : 'failure';
  }

  /** Gives a resident a routine before its first review, as when it has just been added. */
  startWith(resident: Resident, routine: string | undefined): void {
    const entries = routine === undefined || resident.player ? undefined : this.compiled.get(routine);
    this.followers.delete(resident);
    this.reviews.set(resident.slot, Infinity);
    if (!entries) return;
    const random = createRandom(this.sim.seed, 'routine', resident.id);
    this.followers.set(resident, {
      routine: routine as string,
      entries,
      habit: [random.next(), random.next()],
      entry: null,
      day: 0,
      plan: null,
    });
  }

  private reconsider(resident: Resident): void {
    const follower = this.followers.get(resident);
    if (!follower) return;
    follower.day = STALE;
    this.reviews.set(resident.slot, this.sim.now);
    this.sim.agenda.set(this.alarm, this.sim.now);
  }

  private reviewAll(time: number): void {
    for (const { slot } of this.followers.keys()) this.reviews.set(slot, time);
    this.sim.agenda.set(this.alarm, this.reviews.nextTime);
  }

  private reviewThoseDue(): void {
    const { sim, reviews } = this;
    const due: Resident[] = [];
    while (reviews.nextTime <= sim.now) due.push(sim.bySlot[reviews.pop()] as Resident);
    for (const resident of due.sort((a, b) => compareIds(a.id, b.id))) this.review(resident);
    sim.agenda.set(this.alarm, reviews.nextTime);
  }

  private review(resident: Resident): void {
    const { sim, reviews } = this;
    const { trip, slot } = resident;
    const follower = this.followers.get(resident) as Follower;
    if (trip.activity === 'counter') {
      reviews.set(slot, Math.max(sim.now, trip.until) + 1);
      return;
    }
    const stretches = this.stretchesOf(follower);
    const time = sim.clockTime;
    const inForce = stretches.findLast((each) => each.start <= time && time < each.end && this.holds(resident, each));
    reviews.set(slot, this.nextReview(resident, stretches));
    const [entry, day] = inForce ? [inForce.entry, inForce.day] : [null, 0];
    if (entry === follower.entry && day === follower.day) return;
    follower.entry = entry;
    follower.day = day;
    const isHomeBound = !entry || entry.spec.at === HOME;
    if (!resident.override && !(isHomeBound && isHomeward(resident))) restartThinking(resident);
  }

  /** Those of yesterday, today and tomorrow that touch today, in rising priority. */
  private stretchesOf(follower: Follower): readonly Stretch[] {
    const { today, calendar } = this.sim;
    if (follower.plan?.day === today) return follower.plan.stretches;
    const stretches: Stretch[] = [];
    for (let day = Math.max(1, today - 1); day <= today + 1; day++) {
      const offset = 24 * (day - today);
      for (const entry of follower.entries) {
        if (entry.start + offset >= 24 || entry.end + entry.spec.vary + offset <= 0) continue;
        if (entry.spec.days && !entry.spec.days.includes(calendar.weekday(day))) continue;
        stretches.push(this.stretchOf(follower, entry, day));
      }
    }
    follower.plan = { day: today, stretches };
    return stretches;
  }

  private stretchOf({ habit }: Follower, entry: RoutineEntry, day: number): Stretch {
    const { today, calendar } = this.sim;
    const offset = 24 * (day - today);
    const late = entry.spec.vary * ((habit[0] + day * habit[1]) % 1);
    const end = entry.end + offset + (entry.spec.until === undefined ? 0 : late);
    return {
      entry,
      day,
      start: calendar.clockTimeAfter(entry.start + offset + late),
      end: calendar.clockTimeAfter(end),
    };
  }

  /** Whether an entry whose time has come can be in force. A condition that draws gets the same answer all day. */
  private holds(resident: Resident, { entry, day }: Stretch): boolean {
    const { sim } = this;
    if (this.placeIn(entry, resident)?.admits(resident) === false) return false;
    const mind = entry.condition === null ? undefined : sim.conditions.get(entry.condition);
    if (!mind) return true;
    try {
      const random = new LazyRandom(() => createRandom(sim.seed, `${entry.condition} ${day}`, resident.id));
      return mind.tick(mind.start(), resident, sim.now / 1000, random) === 'success';
    } catch (error) {
      sim.fail(error);
      return false;
    }
  }

  private placeIn({ spec: { at } }: RoutineEntry, resident: Resident): Place | undefined {
    return at === undefined ? undefined : this.places.find(at, resident);
  }

  /** Infinity if nothing changes in this phase. Dawn and dusk review everyone. */
  private nextReview(resident: Resident, stretches: readonly Stretch[]): number {
    const { calendar, clockTime, phase, phaseBegan } = this.sim;
    const [began, ends] =
      phase === 'night' ? [calendar.leastDay, calendar.leastDay + calendar.night - 1] : [0, calendar.leastDay];
    let next = Infinity;
    const consider = (time: number | undefined): void => {
      if (time !== undefined && time > clockTime) next = Math.min(next, time);
    };
    const step = Math.max(1, calendar.clockTimeAfter(REVIEW_HOURS));
    for (const { entry, start, end } of stretches) {
      consider(start);
      consider(end);
      if (start > clockTime || end <= clockTime) continue;
      const place = this.placeIn(entry, resident);
      consider(place?.hours?.from);
      consider(place?.hours?.to);
      if (entry.condition !== null || place?.spec.capacity !== undefined) consider(clockTime + step);
    }
    return phase === 'early' || next > ends ? Infinity : phaseBegan + next - began;
  }

  private outlastsClosing(resident: Resident): boolean {
    const follower = this.followers.get(resident);
    if (!follower?.entry || follower.entry.spec.at === HOME) return false;
    const { closing, leastDay } = this.sim.calendar;
    return this.stretchOf(follower, follower.entry, follower.day).end > Math.min(closing, leastDay);
  }

  private reasonsOf(resident: Resident): Why[] {
    const follower = this.followers.get(resident);
    if (!follower) return [];
    const { routine, entry } = follower;
    if (!entry) return [remark(`Its routine, ${routine}, has no entry in force, so it belongs at home`)];
    const { from, at } = entry.spec;
    const what = at === undefined ? 'gives it free time' : `has it at ${at}`;
    return [remark(`Its routine, ${routine}, ${what} from hour ${from} (entry ${entry.index + 1})`)];
  }

  /** The routine, whether a command or a system set it, the entry's index, its day, and the time of the next review. */
  private codec(): Codec<Resident> {
    const saved = z.tuple([nameOrNull, z.boolean(), z.nullable(tally), whole(STALE, HUGE), z.nullable(tally)]);
    const write = (resident: Resident): z.output<typeof saved> => {
      const { routine, entry, day = 0 } = this.followers.get(resident) ?? {};
      const review = this.reviews.timeOf(resident.slot);
      return [
        routine ?? null,
        routine !== usualRoutineOf(resident),
        entry?.index ?? null,
        day,
        review === Infinity ? null : review,
      ];
    };
    return codec(saved, write, (resident, [routine, wasSet, index, day, review]) => {
      this.startWith(resident, wasSet ? (routine ?? undefined) : usualRoutineOf(resident));
      const follower = this.followers.get(resident);
      if (!follower) return;
      follower.entry = (index !== null && follower.entries[index]) || null;
      follower.day = day;
      this.reviews.set(resident.slot, review ?? Infinity);
    });
  }
}

export function usualRoutineOf({ spec, sim, player }: Resident): string | undefined {
  return player ? undefined : (spec.routine ?? sim.rules.world.personalities[spec.personality].routine);
}
