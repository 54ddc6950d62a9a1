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
import type { Resident } from './resident.js';
import { comeHome } from './travel/walk.js';

function startDay(resident: Resident): void {
  const { sim, trip } = resident;
  if (trip.activity === 'away') trip.unfinished = !resident.player;
  else if (trip.activity === 'home' && (!resident.usualMorning || sim.wantsToGoOut.apply(false, resident)))
    startThinking(resident);
}

function endBusiness(resident: Resident): void {
  const { trip, sim } = resident;
  if (trip.thinking && !isHomeward(resident) && !sim.staysOut.apply(false, resident)) sendHome(resident);
  trip.unfinished = false;
}

function putIndoors(resident: Resident): void {
  const { trip, sim } = resident;
  trip.unfinished = false;
  if (!(trip.thinking || trip.isOut) || sim.staysOut.apply(false, resident)) return;
  interrupt(resident);
  if (trip.isOut) comeHome(resident);
}

function passNight(resident: Resident): void {
  const memories = resident.sim.onMemoryNight.active;
  const households = resident.sim.onShopperNight.active;
  for (let s = 0; s < memories.length; s++) memories[s](resident);
  if (!resident.player) for (let s = 0; s < households.length; s++) households[s](resident);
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
      // Last, so that every system has prepared the morning before a brain asks it anything.
      sim.morningWork.addForEach(sim.shoppers, startDay, Number.MAX_SAFE_INTEGER, 0.5);
      sim.closingWork.addForEach(sim.shoppers, endBusiness, 0, 0.25);
      sim.onDusk.add(() => sim.shoppers.all.forEach(putIndoors));
      sim.onNight.addForEach(sim.shoppers, passNight, NIGHT.residents, 1);
      handlePeopleCommands(sim);
      keepHostData(sim);
    },
  },
);
