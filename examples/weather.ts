// A game's own system: weather that keeps people indoors. It has a section in the world, a command, an event, a
// condition for brains, and state that survives a save.
import { createMarket, type MarketSystem, restoreMarket, type SystemContext } from 'denizen/market';
import { town } from 'denizen/worlds';
import * as z from 'zod/mini';

const settings = z.strictObject({ rainChance: z._default(z.number().check(z.gte(0), z.lte(1)), 0.2) });

type Settings = z.output<typeof settings>;
type Sky = { raining: boolean };
type SetRain = { type: 'setRain' } & Sky;
type WeatherChanged = { type: 'weatherChanged' } & Sky;

function setRain(system: SystemContext<Settings, Sky, WeatherChanged>, raining: boolean): void {
  if (raining === system.state.raining) return;
  system.state.raining = raining;
  system.emit({ type: 'weatherChanged', raining });
  if (!raining) system.wake();
}

const weather: MarketSystem<Settings, Sky, SetRain, WeatherChanged> = {
  name: 'weather',
  settings,
  state: () => ({ raining: false }),
  events: ['weatherChanged'],
  commands: {
    setRain: {
      fields: z.strictObject({ raining: z.boolean() }),
      run: (system, { raining }) => setRain(system, raining),
    },
  },
  onDawn: (system) => setRain(system, system.random.chance(system.settings.rainChance)),
  conditions: { raining: ({ system }) => system.state.raining },
};

const goesOut = { all: [{ not: 'raining' }, { any: ['needsSomething', 'wantsCompany'] }] };
const world = {
  ...town,
  weather: { rainChance: 0.4 },
  brains: { shopper: { states: { morning: { do: { if: goesOut, do: { goto: 'leave' }, else: { goto: 'home' } } } } } },
};

const market = createMarket(world, { seed: 7, systems: [weather] });
market.on('weatherChanged', ({ day, raining }) => console.log(`Day ${day}: ${raining ? 'rain' : 'sun'}`));
for (let day = 1; day <= 6; day++) {
  const before = market.summary().totals.trips;
  market.advanceDays(1);
  console.log(`Day ${day}: ${market.summary().totals.trips - before} trips`);
}

market.command({ type: 'setRain', raining: true });
const save = JSON.parse(JSON.stringify(market.save()));
console.log('Restored:', JSON.stringify(restoreMarket(save, { systems: [weather] }).systemState('weather')));
console.log('Without the system:', JSON.stringify(restoreMarket(save).changes));
