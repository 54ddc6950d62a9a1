import * as z from 'zod/mini';
import { getOwn } from '../core/data.js';
import { shoppingSystem } from './economy/shopping/shopping.js';
import { attitudesSystem } from './economy/systems/attitudes/attitudes.js';
import { brandsSystem } from './economy/systems/brands/brands.js';
import { chronicleSystem } from './economy/systems/chronicle/system.js';
import { goalsSystem } from './economy/systems/goals/goals.js';
import { hagglingSystem } from './economy/systems/haggling/haggling.js';
import { happeningsSystem } from './economy/systems/happenings/happenings.js';
import { merchantsSystem } from './economy/systems/merchants/merchants.js';
import { needsSystem } from './economy/systems/needs/needs.js';
import { newcomersSystem } from './economy/systems/newcomers/newcomers.js';
import { keeperOpinionsSystem } from './economy/systems/reputation/keepers.js';
import { requestsSystem } from './economy/systems/requests/requests.js';
import { restockingSystem } from './economy/systems/restocking/restocking.js';
import { shopPlacesSystem } from './economy/systems/shop-places/shop-places.js';
import { gossipSystem, queueTalkSystem } from './economy/systems/shop-talk/system.js';
import { thriftSystem } from './economy/systems/thrift/thrift.js';
import { workSystem } from './economy/systems/work/system.js';
import { tradeSystem } from './economy/trade-system.js';
import { calendarSystem } from './engine/day.js';
import { peopleSystem } from './people/daily-round.js';
import { placesSystem, visitsSystem } from './people/places/system.js';
import { routinesSystem } from './people/routines/system.js';
import { FADING } from './plugins/fading/schema.js';
import { OCCASIONS } from './plugins/occasions/schema.js';
import { SPEECH } from './plugins/speech/schema.js';
import type { Declaration } from './schema/declaration.js';
import { meetingSystem } from './social/meeting.js';
import { placesTalkSystem } from './social/places-talk.js';
import { deedsSystem } from './social/reputation/system.js';
import { societySystem } from './social/society/society.js';

/** The built-in systems that work inside the layers. They are installed in this order, and hooks keep that order. */
export const SYSTEMS = [
  calendarSystem,
  peopleSystem,
  placesSystem,
  visitsSystem,
  routinesSystem,
  meetingSystem,
  tradeSystem,
  shopPlacesSystem,
  shoppingSystem,
  needsSystem,
  brandsSystem,
  thriftSystem,
  gossipSystem,
  societySystem,
  queueTalkSystem,
  placesTalkSystem,
  goalsSystem,
  attitudesSystem,
  deedsSystem,
  keeperOpinionsSystem,
  hagglingSystem,
  restockingSystem,
  merchantsSystem,
  newcomersSystem,
  workSystem,
  happeningsSystem,
  requestsSystem,
  chronicleSystem,
] as const;

/** What every built-in system declares, including those in `plugins/`, which use only the public interface. */
export const DECLARATIONS = [...SYSTEMS, FADING, OCCASIONS, SPEECH] as const;

export type BuiltIn = (typeof DECLARATIONS)[number];

/** A system's section of a checked world. */
export function settingsOf({ name }: Declaration, world: object): unknown {
  return getOwn(world as Record<string, unknown>, name);
}

export function isOn(system: Declaration & { readonly requires?: string }, world: object): boolean {
  const section = system.settings ? system.name : system.requires;
  return section === undefined || settingsOf({ name: section }, world) !== undefined;
}

/** The names of the systems that a world switches on by having their section. */
export const OPTIONAL_SYSTEMS: readonly string[] = DECLARATIONS.flatMap(({ name, settings }: Declaration) =>
  settings instanceof z.ZodMiniOptional ? [name] : [],
);
