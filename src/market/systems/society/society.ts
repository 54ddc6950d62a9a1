import * as z from 'zod/mini';
import { LIMITS } from '../../../core/limits.js';
import { cell } from '../../../schema/fields.js';
import { byPersonality } from '../../catalog.js';
import { toMilliseconds } from '../../money.js';
import { type Site, sameCell } from '../../places/geography.js';
import { tally } from '../../save/format.js';
import type { Shop } from '../../shop.js';
import type { Shopper } from '../../shopper.js';
import type { Simulation } from '../../simulation.js';
import { codec, type System } from '../../system.js';
import type { ShopperDetails } from '../../views.js';
import { isShortOfAnything } from '../../wants.js';
import type { Gossip } from '../gossip/gossip.js';
import { type Company, meet } from './meeting.js';
import type { SocietySettings, Ties } from './ties.js';

/** How many people on a square a shopper glances at before it picks the one that it likes best. */
const GLANCES = 3;

interface Outing {
  /** The square nearest to its home. */
  readonly haunt: Site | null;
  /** Where it means to go today. */
  square: Site | null;
  talksLeft: number;
  /** The day on which it last found company on a square. */
  lastMet: number;
}

/** Shoppers talk with their neighbors in a queue, and some go to a square just to talk. */
export class Society implements System, Company {
  readonly name = 'society';
  readonly saved: System['saved'];
  readonly habits: readonly SocietySettings[];
  readonly ties: Ties;
  readonly gossip: Gossip | null;
  private readonly sim: Simulation;
  private readonly settings: SocietySettings;
  private readonly outings: Outing[] = [];
  /** Who has come to each cell today. Some may have left again. */
  private readonly gatherings = new Map<number, Shopper[]>();

  constructor(sim: Simulation, settings: SocietySettings, ties: Ties, gossip: Gossip | null) {
    this.sim = sim;
    this.settings = settings;
    this.ties = ties;
    this.gossip = gossip;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    const saved = z.tuple([ties.codec.schema, z.nullable(cell), tally, tally]);
    const write = (shopper: Shopper): z.output<typeof saved> => {
      const { square, talksLeft, lastMet } = this.outings[shopper.slot];
      return [ties.codec.save(shopper), square && [square.x, square.y], talksLeft, lastMet];
    };
    this.saved = {
      shopper: codec(saved, write, (shopper, [known, at, talksLeft, lastMet]) => {
        const square = at && (sim.rules.squareNearest({ x: at[0], y: at[1] }) ?? null);
        ties.codec.load(shopper, known);
        Object.assign(this.outings[shopper.slot], { square, talksLeft, lastMet });
        if (shopper.trip.activity === 'lingering') this.gatheringWith(shopper);
      }),
    };
  }

  admit(shopper: Shopper): void {
    this.ties.admit(shopper);
    const haunt = this.sim.rules.squareNearest(shopper.home) ?? null;
    this.outings[shopper.slot] = { haunt, square: null, talksLeft: 0, lastMet: this.sim.today - 1 };
  }

  dismiss(shopper: Shopper): void {
    this.ties.dismiss(shopper);
  }

  dawn(): void {
    this.gatherings.clear();
  }

  morning({ slot, random, personality }: Shopper): void {
    const outing = this.outings[slot];
    outing.square = random.chance(this.habits[personality.index].company) ? outing.haunt : null;
  }

  memoryNight(shopper: Shopper): void {
    this.ties.fade(shopper);
  }

  daysAlone({ slot }: Shopper): number {
    return this.sim.today - this.outings[slot].lastMet;
  }

  /** Has a shopper go to its square today, and its guest with it unless that has plans of its own. */
  invite(host: Shopper, guest: Shopper | undefined): void {
    const outing = this.outings[host.slot];
    outing.square = (guest && this.outings[guest.slot].square) ?? outing.square ?? outing.haunt;
    if (guest) this.outings[guest.slot].square = outing.square;
  }

  meetingPlace({ slot }: Shopper): Site | null {
    return this.outings[slot].square;
  }

  /** Those who go out only for company go when others do. */
  departure(shopper: Shopper, time: number): number {
    const { gathers } = this.settings;
    const { timetable, world } = this.sim.rules;
    if (!gathers || !world.calendar.clock || (this.sim.trading && isShortOfAnything(shopper))) return time;
    return shopper.random.int(timetable.timeAt(gathers[0]), timetable.timeAt(gathers[1]));
  }

  joined(shopper: Shopper, shop: Shop): void {
    const { queue } = shop;
    if (queue.length < 2) return;
    const ahead = queue[queue.length - 2];
    const [speaker, listener] = shopper.random.chance(0.5) ? [shopper, ahead] : [ahead, shopper];
    if (speaker.random.chance(this.habits[speaker.personality.index].talkative))
      meet(this, speaker, listener, queue, shop);
  }

  linger(shopper: Shopper, arrived: boolean): number {
    const outing = this.outings[shopper.slot];
    const gathering = this.gatheringWith(shopper);
    outing.talksLeft = arrived ? this.settings.talks : outing.talksLeft - 1;
    if (!arrived && gathering.length > 1) {
      const others = gathering.filter((other) => other !== shopper);
      const partner = this.pickPartner(shopper, others);
      meet(this, shopper, partner, others, null);
      outing.lastMet = this.sim.today;
      this.outings[partner.slot].lastMet = this.sim.today;
    }
    if (outing.talksLeft > 0) return toMilliseconds(this.settings.pause);
    outing.talksLeft = 0;
    return 0;
  }

  describe(shopper: Shopper): Partial<ShopperDetails> {
    return { ties: Object.fromEntries(this.ties.of(shopper)) };
  }

  /** Its best friend if that is here, and else the most welcome of a few. */
  private pickPartner(shopper: Shopper, others: readonly Shopper[]): Shopper {
    const { ties } = this;
    const friend = ties.bestFriend(shopper);
    if (friend && this.outings[shopper.slot].lastMet < this.sim.today && others.includes(friend)) return friend;
    let best = others[shopper.random.int(0, others.length - 1)];
    for (let i = 1; i < GLANCES; i++) {
      const other = others[shopper.random.int(0, others.length - 1)];
      if (ties.closeness(shopper, other) > ties.closeness(shopper, best)) best = other;
    }
    return best;
  }

  /** Everyone who lingers where this shopper does, itself included, in id order. */
  private gatheringWith(shopper: Shopper): readonly Shopper[] {
    const { at } = shopper.trip;
    const key = at.x + LIMITS.gridSide * at.y;
    const here = this.gatherings.get(key) ?? [];
    this.gatherings.set(key, here);
    let count = 0;
    for (const other of here) {
      if (other !== shopper && other.trip.activity === 'lingering' && sameCell(other.trip.at, at))
        here[count++] = other;
    }
    let place = count;
    for (; place > 0 && here[place - 1].id > shopper.id; place--) here[place] = here[place - 1];
    here[place] = shopper;
    while (here.length > count + 1) here.pop();
    return here;
  }
}
