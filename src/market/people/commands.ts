// Commands that remove residents, and that lend their bodies to the host.

import * as z from 'zod/mini';
import type { Checked } from '../schema/command.js';
import { command, place } from '../schema/command.js';
import { hostData, name } from '../schema/fields.js';
import { illegal } from '../schema/refusals.js';
import { sendHome, startThinking } from './brain/think.js';
import type { People } from './people.js';
import type { Resident } from './resident.js';
import { removeResident, takeAway } from './spawn.js';
import { checkReachable } from './validate.js';

export const PEOPLE_COMMANDS = [
  /** Takes a shopper out of the market. */
  command('removeShopper', { shopper: name }),
  /** Hands a shopper's body to the game, for a cutscene. Its nights still pass. */
  command('borrow', { shopper: name }),
  /** Returns a borrowed shopper, which finishes its errands from `at`. */
  command('giveBack', { shopper: name, at: z.optional(place) }),
  /** With `travel: 'host'`, says that a shopper's walk is over. */
  command('arrive', { shopper: name }),
  /** Replaces the game's own JSON data about a shopper. */
  command('setData', { shopper: name, data: hostData }),
] as const;

export function controlledShopper<Member extends Resident>(sim: People<Member>, id: string): Member {
  const shopper = sim.shopper(id);
  return shopper.trip.activity === 'away' ? shopper : illegal(`${id} acts for itself. Borrow it, or add a player.`);
}

function borrow(shopper: Resident): void {
  const { trip } = shopper;
  if (trip.activity === 'away') illegal(`${shopper.id} is already in the host's hands.`);
  const unfinished = trip.thinking && !(trip.isOut && trip.purpose === 'home');
  takeAway(shopper);
  trip.unfinished = unfinished;
}

/** By day it carries on from where it is put down. By night it is simply home. */
function giveBack(sim: People, { shopper: id, at }: Checked<typeof PEOPLE_COMMANDS, 'giveBack'>): void {
  const shopper = sim.shopper(id);
  const { trip, home } = shopper;
  if (trip.activity !== 'away' || shopper.player) illegal(`${id} has not been borrowed.`);
  const spot = at ? sim.rules.travelTimes.spot(...at) : trip.at;
  if (at) checkReachable(sim, 'That place is', spot);
  const { unfinished } = trip;
  trip.reset(home);
  trip.unfinished = false;
  if (sim.phase !== 'day') {
    sim.onGivenBack.fire(shopper);
    return;
  }
  if (spot.x !== home.x || spot.y !== home.y) {
    trip.activity = 'walking';
    trip.at = spot;
    trip.to = spot;
    sim.outdoors++;
  }
  if (unfinished) startThinking(shopper);
  else sendHome(shopper);
  sim.onGivenBack.fire(shopper);
}

function arrive(shopper: Resident): void {
  const { sim, trip } = shopper;
  if (!sim.owedCommands.delete(shopper.id)) illegal(`${shopper.id} is not on a walk that the host is to report.`);
  trip.until = sim.now;
  sim.wake(shopper);
}

export function handlePeopleCommands(sim: People): void {
  sim.handle(PEOPLE_COMMANDS, {
    setData: ({ shopper, data }) => {
      sim.shopper(shopper).data = data;
    },
    removeShopper: ({ shopper }) => removeResident(sim.shopper(shopper)),
    borrow: ({ shopper }) => borrow(sim.shopper(shopper)),
    giveBack: (command) => giveBack(sim, command),
    arrive: ({ shopper }) => arrive(sim.shopper(shopper)),
  });
}
