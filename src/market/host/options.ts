// Checks of what a host passes to `createMarket` and `restoreMarket`.

import { isRecord } from '../../core/data.js';
import { DenizenError, describeValue } from '../../core/errors.js';
import { hint } from '../../core/spelling.js';
import type { SettingsSchema } from '../../schema/host-sections.js';
import { checkSectionOwners } from '../../schema/host-sections.js';
import type { MarketOptions } from '../api.js';
import { COMMAND_TYPES } from '../commands.js';
import { EVENT_TYPES } from '../events.js';
import { PLUGINS } from '../plugins/list.js';
import type { MarketSystem, SystemAdjusters } from '../system-api.js';
import { marketSchema } from '../world.js';

const OPTIONS = ['seed', 'travel', 'conditions', 'actions', 'terms', 'systems'];
const CALLBACKS = ['state', 'onDawn', 'onNight', 'isIdle'] as const;
const LENT = ['conditions', 'actions', 'measures', 'terms'] as const;
const TABLES = ['on', 'alarms', 'adjust', ...LENT] as const;
const MEMBERS = ['name', 'settings', 'stateSchema', 'events', 'commands', ...CALLBACKS, ...TABLES];
const ADJUSTERS = Object.keys({
  price: 0,
  wholesale: 0,
  supply: 0,
  reorderPoint: 0,
  reorderTarget: 0,
  wantsCompany: 0,
  relationshipOvernight: 0,
  line: 0,
} satisfies Record<keyof SystemAdjusters, 0>);

/** The top-level keys that a game's own system cannot have as its name. */
export const RESERVED_NAMES: readonly string[] = [
  ...Object.keys(marketSchema.shape),
  ...PLUGINS.map(({ name }) => name),
];

function refuse(message: string): never {
  throw new DenizenError('bad-argument', message);
}

function checkKeys(given: object, known: readonly string[], noun: string): void {
  for (const key of Object.keys(given)) if (!known.includes(key)) refuse(`"${key}" is no ${noun}.${hint(key, known)}`);
}

function checkFunction(value: unknown, what: string): void {
  if (typeof value !== 'function') refuse(`${what} must be a function, not ${describeValue(value)}.`);
}

function checkFunctions(table: unknown, what: string): void {
  if (!isRecord(table)) refuse(`${what} must be an object of functions, not ${describeValue(table)}.`);
  for (const [name, entry] of Object.entries(table)) checkFunction(entry, `${what}.${name}`);
}

function checkSchema(schema: SettingsSchema | undefined, what: string): void {
  if (schema !== undefined && typeof schema?.['~standard']?.validate !== 'function')
    refuse(`${what} must be a Standard Schema, such as one made with Zod.`);
}

function checkSystem(system: MarketSystem): void {
  const { name, events = [], commands = {} } = system;
  checkKeys(system, MEMBERS, `member of a system, but "${name}" has it`);
  for (const key of CALLBACKS) if (system[key] !== undefined) checkFunction(system[key], `${name}.${key}`);
  for (const key of TABLES) checkFunctions(system[key] ?? {}, `${name}.${key}`);
  checkKeys(system.adjust ?? {}, ADJUSTERS, `value that "${name}" can adjust`);
  checkSchema(system.stateSchema, `${name}.stateSchema`);
  if (!Array.isArray(events) || events.some((type) => typeof type !== 'string' || type === '*'))
    refuse(`${name}.events must be a list of the types of its events.`);
  if (!isRecord(commands as unknown)) refuse(`${name}.commands must be an object, not ${describeValue(commands)}.`);
  for (const [type, command] of Object.entries(commands)) {
    checkFunction(command?.run, `${name}.commands.${type}.run`);
    checkSchema(command.fields, `${name}.commands.${type}.fields`);
  }
}

function checkDistinct(
  systems: readonly MarketSystem[],
  sort: string,
  builtIn: readonly string[],
  namesOf: (system: MarketSystem) => readonly string[],
): void {
  const owners = new Map(builtIn.map((name) => [name, 'the market']));
  for (const system of systems) {
    for (const name of namesOf(system)) {
      if (owners.has(name))
        refuse(`The system "${system.name}" has "${name}" among its ${sort}, and so has ${owners.get(name)}.`);
      owners.set(name, `"${system.name}"`);
    }
  }
}

function checkSystems(systems: readonly MarketSystem[]): void {
  checkSectionOwners(systems, RESERVED_NAMES);
  for (const system of systems) checkSystem(system);
  checkDistinct(systems, 'commands', COMMAND_TYPES, ({ commands }) => Object.keys(commands ?? {}));
  checkDistinct(systems, 'events', EVENT_TYPES, ({ events }) => events ?? []);
  for (const sort of LENT) checkDistinct(systems, sort, [], (system) => Object.keys(system[sort] ?? {}));
}

export function checkOptions(options: MarketOptions, more: readonly string[] = []): void {
  if (!isRecord(options as unknown)) refuse(`The options must be an object, not ${describeValue(options)}.`);
  checkKeys(options, [...OPTIONS, ...more], 'option');
  const { travel = 'map' } = options;
  if (travel !== 'map' && travel !== 'host' && typeof travel !== 'function') {
    refuse(`travel must be "map", "host" or a function, not ${describeValue(travel)}.`);
  }
  for (const sort of ['conditions', 'actions', 'terms'] as const) checkFunctions(options[sort] ?? {}, sort);
  if (options.systems !== undefined) checkSystems(options.systems);
}
