import type { Why } from '../../core/why.js';
import type { Mind, MindView } from '../../mind/index.js';
import type { Point } from '../../nav/index.js';
import type { AlarmKind } from '../engine/alarms.js';
import type { Hours } from '../engine/calendar.js';
import { EntityList } from '../engine/data/entity-list.js';
import type { EngineSetup, Subject } from '../engine/engine.js';
import { Engine } from '../engine/engine.js';
import type { Emit, EngineEvents } from '../engine/events.js';
import { Modifier, Signal } from '../engine/hooks.js';
import { SaveParts } from '../engine/save-parts.js';
import { unknownId } from '../schema/refusals.js';
import type { ShopperDetails } from '../views.js';
import type { Figure } from './bodies/figure.js';
import type { CompiledTown } from './compiled-town.js';
import type { PeopleEvents } from './events.js';
import type { Brain, Resident, ResidentSetup } from './resident.js';

export type Travel = 'map' | 'host' | ((from: Point, to: Point, shopper: string) => number);

export interface PeopleSetup extends EngineSetup {
  readonly travel: Travel;
  readonly brains: ReadonlyMap<string, Brain>;
  readonly conditions: ReadonlyMap<string, Mind<Resident>>;
  /** Runs a resident whose alarm has rung. */
  readonly think: (resident: Resident) => void;
}

/**
 * The second layer of a run: residents, and the hooks by which an activity joins their day. An activity, such as
 * shopping or meeting, is a system that lends states and actions to brains and subscribes to the hooks that it needs.
 */
export abstract class People<Member extends Resident = Resident> extends Engine {
  declare readonly emit: Emit<EngineEvents> & Emit<PeopleEvents>;
  declare readonly rules: CompiledTown;
  declare readonly travel: Travel;
  declare readonly brains: ReadonlyMap<string, Brain>;
  /** The conditions that systems' settings hold, by path. Each is a mind that succeeds if it holds. */
  declare readonly conditions: ReadonlyMap<string, Mind<Resident>>;

  readonly shoppers = new EntityList<Member>();
  readonly bySlot: (Member | null)[] = [];
  declare readonly residentAlarm: AlarmKind;
  /** How many are out of doors. */
  outdoors = 0;
  /** How many times anybody has left home. */
  trips = 0;

  readonly onShopperAdded = new Signal<[Member]>();
  readonly onShopperRemoved = new Signal<[Member]>();
  /** Before anyone's brain starts. Each subscriber is called for everyone but players, and then the next. */
  readonly onMorning: { add(prepare: (resident: Member) => void): void } = {
    add: (prepare): void => {
      this.morningWork.addForEach(
        this.shoppers,
        (resident) => resident.player || prepare(resident),
        this.morningStages++,
        0.1,
      );
    },
  };
  /** Memories and feelings fade. This includes players. */
  readonly onMemoryNight = new Signal<[Member]>();
  readonly onShopperNight = new Signal<[Member]>();
  /** A subject has cause to think less of a resident. */
  readonly onOffense = new Signal<[offended: Subject, by: Member]>();

  /** Whether any activity gives it a reason to leave home today. */
  readonly wantsToGoOut = new Modifier<boolean, [Member]>();
  /** Whether it has chores in town, which come before company. */
  readonly hasErrands = new Modifier<boolean, [Member]>();
  /** The times of day within which it makes sense to leave home. */
  readonly outingHours = new Modifier<Hours, [Member]>();
  /** When it sets out today, in milliseconds after dawn. */
  readonly departure = new Modifier<number, [Member]>();
  /** Whether an activity will wake it, so that it needs no alarm. */
  readonly willBeWoken = new Modifier<boolean, [Member]>();
  /** Whether closing time and dusk leave it to go on with what it is doing. */
  readonly staysOut = new Modifier<boolean, [Member]>();
  /** The host has handed its body back, or has released it from an order. */
  readonly onGivenBack = new Signal<[Member]>();
  /** Its body drops what it is doing. An activity that holds it, as a queue does, must let go. */
  readonly onStop = new Signal<[Member]>();
  /** Its brain has decided that its business in town is over. */
  readonly onHeadingHome = new Signal<[Member]>();
  /** It has come home, or the host has taken it away. */
  readonly onTripEnded = new Signal<[Member]>();
  /** An activity may place a body. Nothing but the body may change. */
  readonly onPose = new Signal<[Member, Figure]>();
  /** Whether the walk that it is on began at a place where it did not give way to others. */
  readonly leavesFixedSpot = new Modifier<boolean, [Member]>();

  /** What systems add to `market.shopper(id)` and to `market.explain(id)`. */
  readonly shopperView = new Modifier<ShopperDetails, [Member]>();
  readonly shopperReasons = new Modifier<Why[], [Member]>();
  /** A resident's place in each mind that a system has, by that mind's name. */
  readonly mindViews = new Map<string, { of(resident: Member): MindView }>();
  readonly shopperParts = new SaveParts<Member>();
  /** The last resident found to be keeping the day from ending. It only saves a search. */
  private straggler: Member | undefined;
  private morningStages = 0;
  declare private readonly think: PeopleSetup['think'];

  constructor(rules: CompiledTown, setup: PeopleSetup) {
    super(rules.calendar, setup);
    this.rules = rules;
    this.travel = setup.travel;
    this.brains = setup.brains;
    this.conditions = setup.conditions;
    this.think = setup.think;
    this.residentAlarm = { name: 'shopper', ring: (slot) => this.think(this.bySlot[slot] as Member) };
    this.subjects.set('shopper', (id) => this.shoppers.find(id));
  }

  abstract createResident(setup: ResidentSetup): Member;

  /** Nearly every alarm is a resident's, so those are looked for first. */
  override ring(slot: number): void {
    const resident = slot < this.bySlot.length ? this.bySlot[slot] : null;
    if (resident !== null) this.think(resident);
    else super.ring(slot);
  }

  /** The day goes on until the last resident is home, apart from those who stay out. */
  override canDayEnd(): boolean {
    if (this.outdoors === 0 || this.staysOut.active.length === 0) return this.outdoors === 0;
    if (!this.straggler || !this.isStraggling(this.straggler)) this.straggler = this.findStraggler();
    return this.straggler === undefined;
  }

  private findStraggler(): Member | undefined {
    const { all } = this.shoppers;
    for (let i = all.length - 1; i >= 0; i--) if (this.isStraggling(all[i])) return all[i];
    return undefined;
  }

  private isStraggling(resident: Member): boolean {
    return resident.trip.isOut && !this.staysOut.apply(false, resident);
  }

  /** Has a resident think again at this instant, after whatever is already due. */
  wake(resident: Resident): void {
    this.agenda.set(resident.slot, this.now);
  }

  shopper(id: string): Member {
    return this.shoppers.find(id) ?? unknownId('shopper', id, this.shoppers.ids);
  }
}
