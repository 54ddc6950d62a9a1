// A night, a dawn or closing time touches every resident, which in a city is too much for one frame. So the work is
// done in slices, a little simulated time apart. They depend only on the number of members, and never on the frame rate.

import * as z from 'zod/mini';
import type { Agenda } from '../../core/agenda.js';
import { name } from '../schema/fields.js';
import type { AlarmSlots } from './alarms.js';
import type { EntityList } from './data/entity-list.js';
import type { SaveParts } from './save-parts.js';
import { codec } from './save-parts.js';

/** Milliseconds between slices: just over one frame at 60 a second. */
const GAP = 17;
/** The least work in a slice. One resident's night is 1. */
const LEAST_SLICE = 40;
/** Work up to this much is done at one instant. */
const MOST_AT_ONCE = 200;

interface Member {
  readonly id: string;
}

/** With `members`, it runs for each of them and may be split. Without, it runs once. */
interface Stage {
  readonly order: number;
  readonly members: EntityList<Member> | null;
  readonly cost: number;
  run(member?: Member): void;
}

/** The order of the stage that is under way and the id of its next member; or that all is done; or not begun. */
const savedProgress = z.nullable(z.union([z.literal('done'), z.tuple([z.number(), name])]));

/** Stages of work, which run from the lowest `order` up. */
export class TimeSlicer {
  private readonly stages: Stage[] = [];
  private readonly agenda: Agenda;
  private readonly slot: number;
  private readonly now: () => number;
  /** The most milliseconds over which the work is spread. */
  private readonly window: number;
  private progress: z.output<typeof savedProgress> = null;

  constructor(name: string, window: number, host: SlicerHost) {
    this.agenda = host.agenda;
    this.window = window;
    this.now = (): number => host.now;
    this.slot = host.alarms.claim({ name, ring: () => this.runSlice() }, '');
    host.marketParts.add(
      name,
      codec(
        savedProgress,
        () => (Array.isArray(this.progress) ? ([...this.progress] as [number, string]) : this.progress),
        (_, progress) => {
          this.progress = progress;
        },
      ),
    );
  }

  /** Some of the work has been done, and some has not. */
  get isUnderWay(): boolean {
    return this.progress !== null && this.progress !== 'done';
  }

  /** Whether there is too much for one instant. */
  get isSliced(): boolean {
    return this.totalCost() > MOST_AT_ONCE;
  }

  add(run: () => void, order = 0): void {
    this.insert({ order, members: null, cost: 0, run });
  }

  /** No two such stages may have the same order. One runs after the other stages of its order. */
  addForEach<Each extends Member>(
    members: EntityList<Each>,
    run: (member: Each) => void,
    order: number,
    cost: number,
  ): void {
    this.insert({ order, members: members as EntityList<Member>, cost, run });
  }

  /** Begins the work now. */
  start(): void {
    this.progress = null;
    if (this.isSliced) this.runSlice();
    else this.finish();
  }

  /** Plans the slices so that they end by a time. Call `finish` then. */
  planToEndBy(time: number): void {
    this.progress = null;
    if (this.isSliced)
      this.agenda.set(this.slot, Math.max(this.now() + 1, time - GAP * Math.ceil(this.totalCost() / this.sliceCost())));
  }

  /** Does whatever is left. */
  finish(): void {
    this.agenda.set(this.slot, Infinity);
    if (this.progress === null) this.runAll();
    else this.run(Infinity);
    this.progress = null;
  }

  /** The whole of a small world's work, with no count kept. */
  private runAll(): void {
    const { stages } = this;
    for (let s = 0; s < stages.length; s++) {
      const { members, run } = stages[s];
      if (!members) run();
      else for (let i = 0; i < members.all.length; i++) run(members.all[i]);
    }
  }

  private insert(stage: Stage): void {
    const comesFirst = ({ order, members }: Stage): boolean =>
      order < stage.order || (order === stage.order && !members);
    this.stages.splice(this.stages.findLastIndex(comesFirst) + 1, 0, stage);
  }

  private totalCost(): number {
    let total = 0;
    for (let i = 0; i < this.stages.length; i++) {
      const { members, cost } = this.stages[i];
      if (members) total += cost * members.all.length;
    }
    return total;
  }

  private sliceCost(): number {
    return Math.max(LEAST_SLICE, this.totalCost() / Math.max(1, Math.floor(this.window / GAP)));
  }

  private runSlice(): void {
    this.run(this.sliceCost());
    if (this.progress !== 'done') this.agenda.set(this.slot, this.now() + GAP);
  }

  private run(budget: number): void {
    const { progress } = this;
    if (progress === 'done') return;
    let left = budget;
    for (const stage of this.stages) {
      const { order, members, cost } = stage;
      if (progress && (order < progress[0] || (order === progress[0] && !members))) continue;
      if (!members) {
        stage.run();
        continue;
      }
      const { all } = members;
      for (let i = progress?.[0] === order ? members.placeFor(progress[1]) : 0; i < all.length; i++) {
        if (left <= 0) {
          this.progress = [order, all[i].id];
          return;
        }
        stage.run(all[i]);
        left -= cost;
      }
    }
    this.progress = 'done';
  }
}

/** As much of a run as a slicer needs. */
interface SlicerHost {
  readonly now: number;
  readonly agenda: Agenda;
  readonly alarms: AlarmSlots;
  readonly marketParts: SaveParts<null>;
}
