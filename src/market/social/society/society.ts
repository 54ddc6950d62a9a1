import * as z from 'zod/mini';
import { LIMITS } from '../../../core/limits.js';
import { cell } from '../../../schema/fields.js';
import { toMilliseconds } from '../../engine/calendar.js';
import { ComponentTable, pad } from '../../engine/data/component-table.js';
import type { Subject } from '../../engine/engine.js';
import { Signal } from '../../engine/hooks.js';
import type { Codec } from '../../engine/save-parts.js';
import { codec } from '../../engine/save-parts.js';
import { defineSystem } from '../../engine/system.js';
import { byPersonality } from '../../people/personality.js';
import type { Site } from '../../people/places/travel-times.js';

import type { Resident } from '../../people/resident.js';
import { tally } from '../../schema/saved.js';
import type { Social } from '../events.js';
import { SOCIAL_EVENTS } from '../events.js';
import { Gossip } from '../gossip/gossip.js';
import { meetingsOf } from '../meeting.js';
import type { Company } from './conversation.js';
import { meet } from './conversation.js';
import { giveTies, TIE_COMMANDS, tieProblems } from './given-ties.js';
import { societySchema } from './schema.js';
import type { SocietySettings } from './ties.js';
import { Ties } from './ties.js';

/** How many people on a square a shopper glances at before it picks the one that it likes best. */
const GLANCES = 3;

/** The columns of `outings`: the talks that it has left, and the day on which it last found company on a square. */
const TALKS_LEFT = 0;
const LAST_MET = 1;

/** Residents talk when they stand together, and some go to a square just to talk. */
export class Society implements Company {
  readonly habits: readonly SocietySettings[];
  readonly ties: Ties;
  readonly gossip: Gossip | undefined;
  readonly sim: Social;
  readonly onBother: Company['onBother'] = new Signal();
  private readonly settings: SocietySettings;
  private readonly outings: ComponentTable;
  /** By slot: the square nearest to its home, and where it means to go today. */
  private readonly haunts: (Site | null)[] = [];
  private readonly squares: (Site | null)[] = [];
  /** By slot: everyone who lingers where it does, itself included, in id order. Null unless it is lingering. */
  private readonly gatheringBySlot: (Resident[] | null)[] = [];
  /** By cell, while anyone lingers there. */
  private readonly gatherings = new Map<number, Resident[]>();

  constructor(sim: Social, settings: SocietySettings) {
    const ties = sim.provide(new Ties(sim, settings));
    const meetings = meetingsOf(sim);
    this.sim = sim;
    this.settings = settings;
    this.ties = ties;
    this.outings = new ComponentTable(2, sim.rules.headcount);
    this.gossip = sim.find(Gossip);
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    sim.onShopperAdded.add((shopper) => this.reset(shopper));
    sim.onStop.add((shopper) => shopper.trip.activity === 'lingering' && this.leaveGathering(shopper));
    sim.onMorning.add((shopper) => this.planOuting(shopper));
    sim.departure.add((time, shopper) => this.departure(shopper, time));
    meetings.addReason((square, { slot }) => square ?? this.squares[slot]);
    meetings.timeAtSquare.add((_, shopper, arrived) => this.linger(shopper, arrived));
    sim.shopperView.add((view, shopper) => ({
      ...view,
      ties: Object.fromEntries(ties.of(shopper).map(([{ id }, warmth]) => [id, warmth])),
    }));
    sim.shopperView.add((view, shopper) => {
      const family = ties.of(shopper).flatMap(([other]) => (ties.isFamily(shopper, other) ? [other.id] : []));
      return family.length > 0 ? { ...view, family } : view;
    });
    giveTies(sim, ties, settings);
    sim.shopperParts.add('society', this.codec());
    if (this.gossip) tieIntoGossip(ties, this.gossip);
  }

  /** Two residents find themselves side by side, and one of them may speak up. */
  standTogether(one: Resident, other: Resident, around: readonly Resident[], overhearer: Subject | null): void {
    const [speaker, listener] = one.random.chance(0.5) ? [one, other] : [other, one];
    if (speaker.random.chance(this.habits[speaker.personality.index].talkative))
      meet(this, speaker, listener, around, overhearer);
  }

  private reset({ slot, home }: Resident): void {
    for (const column of [this.haunts, this.squares, this.gatheringBySlot]) pad<unknown>(column, slot + 1, null);
    this.haunts[slot] = this.sim.rules.squareNearest(home) ?? null;
    this.squares[slot] = null;
    this.gatheringBySlot[slot] = null;
    this.outings.resetRow(slot);
    this.outings.set(slot, LAST_MET, this.sim.today - 1);
  }

  private codec(): Codec<Resident> {
    const { ties, outings, squares, sim } = this;
    const saved = z.tuple([ties.codec.schema, z.nullable(cell), tally, tally]);
    const write = (shopper: Resident): z.output<typeof saved> => {
      const { slot } = shopper;
      const square = squares[slot];
      return [
        ties.codec.save(shopper),
        square && [square.x, square.y],
        outings.get(slot, TALKS_LEFT),
        outings.get(slot, LAST_MET),
      ];
    };
    return codec(saved, write, (shopper, [known, at, talksLeft, lastMet]) => {
      squares[shopper.slot] = at && (sim.rules.squareNearest({ x: at[0], y: at[1] }) ?? null);
      ties.codec.load(shopper, known);
      outings.set(shopper.slot, TALKS_LEFT, talksLeft);
      outings.set(shopper.slot, LAST_MET, lastMet);
      if (shopper.trip.activity === 'lingering' && !shopper.trip.place) this.joinGathering(shopper);
    });
  }

  private planOuting({ slot, random, personality }: Resident): void {
    this.squares[slot] = random.chance(this.habits[personality.index].company) ? this.haunts[slot] : null;
  }

  daysAlone({ slot }: Resident): number {
    return this.sim.today - this.outings.get(slot, LAST_MET);
  }

  /** Has a shopper go to its square today, and its guest with it unless that has plans of its own. */
  invite(host: Resident, guest: Resident | undefined): void {
    const { squares } = this;
    squares[host.slot] = (guest && squares[guest.slot]) ?? squares[host.slot] ?? this.haunts[host.slot];
    if (guest) squares[guest.slot] = squares[host.slot];
  }

  /** Those who go out only for company go when others do. */
  private departure(shopper: Resident, time: number): number {
    const { gathers } = this.settings;
    const { calendar, world } = this.sim.rules;
    if (!gathers || !world.calendar.clock || this.sim.hasErrands.apply(false, shopper)) return time;
    return shopper.random.int(calendar.timeAt(gathers[0]), calendar.timeAt(gathers[1]));
  }

  private linger(shopper: Resident, arrived: boolean): number {
    const { outings } = this;
    const { slot } = shopper;
    const gathering = this.gatheringBySlot[slot] ?? this.joinGathering(shopper);
    const talksLeft = arrived ? this.settings.talks : Math.max(0, outings.get(slot, TALKS_LEFT) - 1);
    outings.set(slot, TALKS_LEFT, talksLeft);
    if (!arrived && gathering.length > 1) {
      const partner = this.pickPartner(shopper, gathering);
      meet(this, shopper, partner, gathering, null);
      outings.set(slot, LAST_MET, this.sim.today);
      outings.set(partner.slot, LAST_MET, this.sim.today);
    }
    return talksLeft > 0 ? toMilliseconds(this.settings.pause) : 0;
  }

  /** Its best friend if that is here, and else the most welcome of a few. */
  private pickPartner(shopper: Resident, gathering: readonly Resident[]): Resident {
    const { ties } = this;
    const friend = this.daysAlone(shopper) > 0 ? ties.bestFriend(shopper) : undefined;
    if (friend && gathering.includes(friend)) return friend;
    const own = gathering.indexOf(shopper);
    let best = shopper;
    let closest = -Infinity;
    for (let i = 0; i < GLANCES; i++) {
      const place = shopper.random.int(0, gathering.length - 2);
      const other = gathering[place < own ? place : place + 1];
      const closeness = ties.closeness(shopper, other);
      if (closeness <= closest) continue;
      best = other;
      closest = closeness;
    }
    return best;
  }

  private joinGathering(shopper: Resident): readonly Resident[] {
    const here = this.gatherings.get(keyOf(shopper.trip.at)) ?? [];
    this.gatherings.set(keyOf(shopper.trip.at), here);
    let place = here.length;
    for (; place > 0 && here[place - 1].id > shopper.id; place--) here[place] = here[place - 1];
    here[place] = shopper;
    this.gatheringBySlot[shopper.slot] = here;
    return here;
  }

  private leaveGathering(shopper: Resident): void {
    const here = this.gatheringBySlot[shopper.slot];
    if (!here) return;
    this.gatheringBySlot[shopper.slot] = null;
    for (let place = here.indexOf(shopper) + 1; place < here.length; place++) here[place - 1] = here[place];
    here.pop();
    if (here.length === 0) this.gatherings.delete(keyOf(shopper.trip.at));
  }
}

function keyOf({ x, y }: Site): number {
  return x + LIMITS.gridSide * y;
}

/** A friend is believed in full, and somebody who is borne a grudge not at all. A liar who is found out loses warmth. */
function tieIntoGossip(ties: Ties, gossip: Gossip): void {
  gossip.trust.add((trust, speaker, listener) => {
    const standing = ties.standing(listener, speaker);
    return trust + standing * (standing > 0 ? 1 - trust : trust);
  });
  gossip.onLieFound.add((finder, { origin }) => {
    const liar = finder.sim.shoppers.find(origin);
    if (liar) ties.change(finder, liar, -gossip.settings.grudge);
  });
}

export const societySystem = defineSystem(
  { name: 'society', settings: societySchema, commands: TIE_COMMANDS, events: SOCIAL_EVENTS },
  { problems: tieProblems, install: (sim: Social, settings) => sim.provide(new Society(sim, settings)) },
);
