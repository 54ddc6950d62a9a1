// The top-level sections of a world that belong to a game's own systems, each checked by that system's schema.
import { getOwn, isRecord } from '../core/data.js';
import { DenizenError, describeValue, type Problem } from '../core/errors.js';
import { likelyWord } from '../core/spelling.js';
import { checkNesting, checkWorldVersion } from './check.js';
import { UNKNOWN_KEY } from './issues.js';

interface SettingsIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type SettingsResult<Settings> =
  { readonly value: Settings; readonly issues?: undefined } | { readonly issues: readonly SettingsIssue[] };

/** A schema from any library that follows Standard Schema v1, such as Zod, Valibot or ArkType. It must be synchronous. */
export interface SettingsSchema<Settings = unknown> {
  readonly '~standard': {
    readonly version: 1;
    readonly validate: (value: unknown) => SettingsResult<Settings> | Promise<SettingsResult<Settings>>;
  };
}

/** What loading a world needs to know of a game's own system. */
export interface SectionOwner {
  /** The top-level key of its section in the world. */
  readonly name: string;
  /** Checks the section. Without it, the section is taken as written. */
  readonly settings?: SettingsSchema | undefined;
}

export interface HostSections<World> {
  /** The checked world, with each system's section as it was written. */
  readonly world: World;
  /** What each system's schema made of its section, by the system's name. */
  readonly settings: ReadonlyMap<string, unknown>;
}

/** Throws unless `systems` is a list of systems with distinct names, none of which is in `builtInKeys`. */
export function checkSectionOwners(systems: readonly SectionOwner[], builtInKeys: readonly string[]): void {
  const refuse = (message: string): DenizenError => new DenizenError('bad-argument', message);
  if (!Array.isArray(systems)) throw refuse(`systems must be a list, not ${describeValue(systems)}.`);
  const reserved = new Set([...builtInKeys, 'extends', '$schema', '__proto__'].map((key) => key.toLowerCase()));
  const names = new Set<string>();
  for (const system of systems) {
    const name: unknown = system?.name;
    if (typeof name !== 'string' || !/^[^.]+$/.test(name)) {
      throw refuse(`A system's name must be text with no dots, not ${describeValue(name)}.`);
    }
    if (reserved.has(name.toLowerCase())) throw refuse(`A system cannot be named "${name}": worlds use that key.`);
    if (names.has(name)) throw refuse(`Two systems are named "${name}".`);
    names.add(name);
    if (system.settings !== undefined && typeof system.settings?.['~standard']?.validate !== 'function') {
      throw refuse(`The settings of the system "${name}" must be a Standard Schema, such as one made with Zod.`);
    }
  }
}

function problemFrom(data: unknown, issue: SettingsIssue): Problem {
  const keys = Array.from(issue.path ?? [], (step) => (typeof step === 'object' ? step.key : step));
  const path = keys.map((key) => (typeof key === 'number' ? key : String(key)));
  const value = path.reduce<unknown>((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], data);
  const fault = value === undefined ? 'is missing' : 'is not valid';
  return { path, message: `${fault}: ${issue.message.replace(/\.$/, '')}.` };
}

/** Checks data with a host's schema. `what` names the data, for the error that an asynchronous schema gets. */
export function checkStandard(
  schema: SettingsSchema,
  data: unknown,
  what: string,
): { value?: unknown; problems: Problem[] } {
  const result = schema['~standard'].validate(data);
  if ('then' in result) {
    // Nobody awaits it, and an unhandled rejection would end the program.
    result.then(undefined, () => {});
    throw new DenizenError('bad-argument', `${what} must be checked synchronously.`);
  }
  return result.issues
    ? { problems: result.issues.map((issue) => problemFrom(data, issue)) }
    : { value: result.value, problems: [] };
}

/** A section that is left out counts as an empty group, unless the schema accepts `undefined`. */
function checkSection({ name, settings }: SectionOwner, section: unknown, problems: Problem[]): unknown {
  if (!settings) return section;
  const what = `The settings of the system "${name}"`;
  let result = checkStandard(settings, section, what);
  if (result.problems.length > 0 && section === undefined) result = checkStandard(settings, {}, what);
  for (const problem of result.problems) problems.push({ ...problem, path: [name, ...problem.path] });
  return result.value;
}

function withSystemsHint(problem: Problem, unusedNames: readonly string[]): Problem {
  if (problem.path.length !== 1 || !problem.message.startsWith(UNKNOWN_KEY)) return problem;
  const likely = likelyWord(String(problem.path[0]), unusedNames);
  const message = likely
    ? `${UNKNOWN_KEY} Did you mean "${likely}"?`
    : `${problem.message} A section for a game's own system needs that system in the "systems" option.`;
  return { ...problem, message };
}

/**
 * Checks each system's section of an unchecked world, and hands the rest of the world to `checkRest`. One error lists
 * the problems of both. `builtInKeys` are the top-level keys that no system may take. A null section is left out.
 */
export function checkHostSections<World extends object>(
  input: unknown,
  systems: readonly SectionOwner[],
  builtInKeys: readonly string[],
  checkRest: (rest: unknown) => World,
): HostSections<World> {
  checkSectionOwners(systems, builtInKeys);
  const settings = new Map<string, unknown>();
  if (!isRecord(input)) return { world: checkRest(input), settings };
  checkWorldVersion(input);
  const problems: Problem[] = [];
  const written: Record<string, unknown> = {};
  for (const system of systems) {
    const section = getOwn(input, system.name) ?? undefined;
    checkNesting(section, 1);
    if (section !== undefined) written[system.name] = copyOf(section);
    settings.set(system.name, checkSection(system, copyOf(section), problems));
  }
  const rest = Object.entries(input).filter(([key]) => !settings.has(key));
  let world: World;
  try {
    world = checkRest(systems.length > 0 ? Object.fromEntries(rest) : input);
  } catch (error) {
    if (!(error instanceof DenizenError) || error.code !== 'bad-world' || error.problems.length === 0) throw error;
    const unused = [...settings.keys()].filter((name) => !Object.hasOwn(written, name));
    const ofRest = error.problems.map((problem) => withSystemsHint(problem, unused));
    throw new DenizenError(error.code, [...ofRest, ...problems]);
  }
  if (problems.length > 0) throw new DenizenError('bad-world', problems);
  return { world: systems.length > 0 ? { ...world, ...written } : world, settings };
}

/** A copy, so that freezing the world does not freeze the caller's data, and a schema cannot change what is saved. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyOf);
  return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copyOf(each)])) : value;
}
