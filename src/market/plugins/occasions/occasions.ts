import * as z from 'zod/mini';
import { compareIds } from '../../../core/data.js';
import { between } from '../../../schema/fields.js';
import { name, share } from '../../schema/fields.js';
import { unknownId } from '../../schema/refusals.js';
import { tally } from '../../schema/saved.js';
import type { MarketSystem, SystemContext } from '../../system-api.js';
import type { OccasionEvents } from './schema.js';
import { OCCASIONS } from './schema.js';

const festivalSchema = z.strictObject({ lastDay: tally, demand: between(1, 10) });
const shortageSchema = z.strictObject({ lastDay: tally, supply: share, cost: between(1, 100) });
const stateSchema = z.strictObject({
  festival: z.nullable(festivalSchema),
  shortages: z.array(z.tuple([name, shortageSchema])),
});

type OccasionState = z.output<typeof stateSchema>;
type Shortage = z.output<typeof shortageSchema>;
type OccasionCommand = z.output<(typeof OCCASIONS.commands)[number]>;
type OccasionEvent = { type: 'occasion' } & OccasionEvents['occasion'];
type Occasions = SystemContext<undefined, OccasionState, OccasionEvent>;

function shortageOf({ state }: Occasions, good: string): Shortage | undefined {
  return state.shortages.find(([id]) => id === good)?.[1];
}

function setShortage(system: Occasions, good: string, shortage: Shortage | null): void {
  const others = system.state.shortages.filter(([id]) => id !== good);
  system.state.shortages = shortage ? [...others, [good, shortage]] : others;
  system.state.shortages.sort(([a], [b]) => compareIds(a, b));
  // A save may have gone on in a world that no longer has the good.
  if (Object.hasOwn(system.market.world.goods, good))
    system.emit({ type: 'occasion', kind: 'shortage', good, active: shortage !== null });
}

function setFestival(system: Occasions, festival: OccasionState['festival']): void {
  system.state.festival = festival;
  system.emit({ type: 'occasion', kind: 'festival', good: null, active: festival !== null });
}

/** Shortages and festivals, which only the host can start. Each counts today as its first day, if any of it is left. */
export const occasions: MarketSystem<undefined, OccasionState, OccasionCommand, OccasionEvent> = {
  name: OCCASIONS.name,
  state: () => ({ festival: null, shortages: [] }),
  stateSchema,
  events: ['occasion'],
  commands: {
    shortage: {
      run(system, { good, days, supply = 0.2, cost = 1.5 }): void {
        const { world, day } = system.market;
        if (!Object.hasOwn(world.goods, good)) unknownId('good', good, Object.keys(world.goods).sort());
        setShortage(system, good, { lastDay: day + days, supply, cost });
      },
    },
    festival: {
      run(system, { days, demand = 1.5 }): void {
        setFestival(system, { lastDay: system.market.day + days + (system.isDayOver ? 1 : 0), demand });
        system.wake();
      },
    },
  },
  onNight(system): void {
    const { festival, shortages } = system.state;
    if (!festival && shortages.length === 0) return;
    const today = system.market.day + 1;
    if (festival && festival.lastDay <= today) setFestival(system, null);
    for (const [good, { lastDay }] of shortages) if (lastDay <= today) setShortage(system, good, null);
  },
  isIdle: ({ state }) => !state.festival && state.shortages.length === 0,
  adjust: {
    wholesale: (system, cost, _, good) => cost * (shortageOf(system, good)?.cost ?? 1),
    supply: (system, room, _, good) =>
      Math.min(room, Math.floor(system.market.world.goods[good].shelf * (shortageOf(system, good)?.supply ?? 1))),
    // At a festival, people go for whatever they buy several of, and buy more.
    reorderPoint: ({ state }, below, _, __, { upTo }) => (state.festival && upTo > 1 ? Math.max(below, upTo) : below),
    reorderTarget: ({ state }, upTo) => (state.festival && upTo > 1 ? Math.ceil(upTo * state.festival.demand) : upTo),
    wantsCompany: ({ state }, wants) => wants || state.festival !== null,
  },
};
