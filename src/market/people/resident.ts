import type { Random } from '../../core/random.js';
import { createRandom } from '../../core/random.js';
import type { Mind, MindState } from '../../mind/index.js';
import type { Subject } from '../engine/engine.js';
import type { HostData } from '../schema/fields.js';
import type { People } from './people.js';
import type { Personality } from './personality.js';
import type { Site } from './places/travel-times.js';
import type { ResidentSpec } from './settings.js';
import { USUAL_BRAIN } from './settings.js';
import type { Trip } from './travel/trip.js';

export interface Brain {
  readonly mind: Mind<Resident>;
  /** It begins with the built-in `morning`, so there is no need to wake it on a day when that would end at once. */
  readonly usualMorning: boolean;
}

export interface ResidentSetup {
  readonly id: string;
  readonly slot: number;
  readonly spec: ResidentSpec;
  readonly home: Site;
  readonly added: boolean;
}

/** Somebody who lives in the town. The public word for any resident is "shopper". */
export class Resident implements Subject {
  declare readonly sim: People;
  declare readonly id: string;
  /** Its alarm on the agenda, and its row in each system's tables. No outcome may depend on it. */
  declare readonly slot: number;
  declare readonly spec: ResidentSpec;
  /** It came by command, so a save must hold its spec. */
  declare readonly added: boolean;
  declare readonly player: boolean;
  declare readonly personality: Personality;
  declare readonly home: Site;
  declare random: Random;
  /** The game's own data. It is replaced whole, and never edited. */
  data: HostData | undefined;
  declare readonly brain: Mind<Resident>;
  declare readonly usualMorning: boolean;
  declare mind: MindState;
  declare readonly trip: Trip;
  /** Runs in place of its brain, and is run again at `trip.until`. It returns false to end the trip. */
  override: ((resident: Resident) => boolean) | null = null;

  constructor(sim: People, { id, slot, spec, home, added }: ResidentSetup, trip: Trip) {
    const { personalities } = sim.rules.world;
    const brain = sim.brains.get(spec.brain ?? personalities[spec.personality].brain ?? USUAL_BRAIN) as Brain;
    this.sim = sim;
    this.id = id;
    this.slot = slot;
    this.spec = spec;
    this.added = added;
    this.player = spec.player ?? false;
    this.personality = sim.rules.personalities.get(spec.personality);
    this.home = home;
    this.data = spec.data;
    this.random = createRandom(sim.seed, 'shopper', id);
    this.brain = brain.mind;
    this.usualMorning = brain.usualMorning;
    this.mind = this.brain.start();
    this.trip = trip;
    if (this.player) trip.activity = 'away';
  }

  get kind(): string {
    return 'shopper';
  }

  get label(): string {
    return this.spec.label ?? this.id;
  }
}
