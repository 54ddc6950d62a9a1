// What dawn, closing time, dusk and night do to residents.

import { NIGHT } from '../engine/engine.js';
import { defineSystem } from '../engine/system.js';
import { eventTypes } from '../schema/declaration.js';
import { PEOPLE_ACTIONS } from './brain/actions.js';
import { peopleConditions } from './brain/conditions.js';
import { interrupt, isHomeward, sendHome, startThinking } from './brain/think.js';
import { handlePeopleCommands, PEOPLE_COMMANDS } from './commands.js';
import type { PeopleEvents } from './events.js';
import { keepHostData } from './host-data.js';
import type { People } from './people.js';
import { comeHome } from './travel/walk.js';

function startDay(sim: People): void {
  const residents = sim.shoppers.all;
  for (const prepare of sim.onMorning.active) for (const resident of residents) if (!resident.player) prepare(resident);
  for (let i = 0; i < residents.length; i++) {
    const resident = residents[i];
    const sleepsIn = resident.usualMorning && !sim.wantsToGoOut.apply(false, resident);
    if (!sleepsIn && resident.trip.activity === 'home') startThinking(resident);
    else if (resident.trip.activity === 'away') resident.trip.unfinished = !resident.player;
  }
}

function sendEveryoneHome(sim: People): void {
  for (const resident of sim.shoppers.all) {
    const { trip } = resident;
    if (trip.thinking && !isHomeward(resident) && !sim.staysOut.apply(false, resident)) sendHome(resident);
    trip.unfinished = false;
  }
}

function putEveryoneIndoors(sim: People): void {
  const residents = sim.shoppers.all;
  for (let i = 0; i < residents.length; i++) {
    const { trip } = residents[i];
    trip.unfinished = false;
    if (!(trip.thinking || trip.isOut) || sim.staysOut.apply(false, residents[i])) continue;
    interrupt(residents[i]);
    if (trip.isOut) comeHome(residents[i]);
  }
}

function passNight(sim: People): void {
  const residents = sim.shoppers.all;
  const [memories, households] = [sim.onMemoryNight.active, sim.onShopperNight.active];
  for (let i = 0; i < residents.length; i++) {
    for (let s = 0; s < memories.length; s++) memories[s](residents[i]);
    if (residents[i].player) continue;
    for (let s = 0; s < households.length; s++) households[s](residents[i]);
  }
}

export const peopleSystem = defineSystem(
  {
    name: 'people',
    commands: PEOPLE_COMMANDS,
    events: eventTypes<PeopleEvents>({ setOut: true, walk: true, cameHome: true }),
  },
  {
    behaviors: (world) => ({ ...peopleConditions(world), actions: PEOPLE_ACTIONS }),
    install(sim: People): void {
      // Last, so that every system has seen the dawn before a brain asks it anything.
      sim.onDawn.add(() => startDay(sim), Infinity);
      sim.onClosingTime.add(() => sendEveryoneHome(sim));
      sim.onDusk.add(() => putEveryoneIndoors(sim));
      sim.onNight.add(() => passNight(sim), NIGHT.residents);
      handlePeopleCommands(sim);
      keepHostData(sim);
    },
  },
);
