// Unit classes. A unit or a class takes each setting that it leaves out from the class that it names. That is done before
// the world is checked, so the rules only ever see whole units.

import { getOwn, isRecord } from '../../core/data.js';
import { DenizenError, formatPath, type Problem } from '../../core/errors.js';

type Settings = Record<string, unknown>;
type SettingPath = Problem['path'];

/** The most classes that one can inherit through. */
const MOST_ANCESTORS = 32;

const entriesOf = (table: unknown): [string, unknown][] => (isRecord(table) ? Object.entries(table) : []);

export class Inheritance {
  private readonly classes: Settings;
  /** For each setting that was inherited, by its path: the class that gave it. */
  private readonly givers = new Map<string, string>();
  /** The paths of the units whose class is unknown. What they lack is no mistake of its own. */
  private readonly orphans = new Set<string>();
  private readonly loops: Problem[] = [];

  constructor(classes: unknown) {
    this.classes = isRecord(classes) ? classes : {};
  }

  /** A unit or a class with what it inherits. Anything else is left for the schema to refuse. */
  fill(own: unknown, path: SettingPath): unknown {
    if (!isRecord(own) || own.class === undefined) return own;
    const filled = new Map(Object.entries(own).filter(([, value]) => value !== undefined));
    let name: unknown = own.class;
    for (let depth = 0; typeof name === 'string'; depth++) {
      const parent = getOwn(this.classes, name);
      if (!isRecord(parent)) {
        this.orphans.add(formatPath(path));
        break;
      }
      if (depth === MOST_ANCESTORS) {
        const message = `leads round in a circle, or through more than ${MOST_ANCESTORS} classes.`;
        this.loops.push({ path: [...path, 'class'], message });
        break;
      }
      for (const [key, value] of Object.entries(parent)) {
        if (filled.has(key) || value === undefined) continue;
        filled.set(key, value);
        this.givers.set(formatPath([...path, key]), name);
      }
      name = parent.class;
    }
    return Object.fromEntries(filled);
  }

  fillWorld(world: unknown): unknown {
    if (!isRecord(world) || !isRecord(world.classes)) return world;
    const fillAll = (owner: Settings, key: string, ...path: SettingPath): Settings => {
      const filled = entriesOf(owner[key]).map(([id, each]) => [id, this.fill(each, [...path, key, id])]);
      return isRecord(owner[key]) ? { ...owner, [key]: Object.fromEntries(filled) } : owner;
    };
    const filled = fillAll(fillAll(world, 'classes'), 'units');
    const script = entriesOf(world.script).map(([name, each]) => [
      name,
      isRecord(each) ? fillAll(each, 'arrive', 'script', name) : each,
    ]);
    return isRecord(world.script) ? { ...filled, script: Object.fromEntries(script) } : filled;
  }

  /** Runs a check of what was filled. A mistake in a class is reported once, at the class, and not at each heir. */
  checking<Result>(check: () => Result): Result {
    if (this.loops.length > 0) throw new DenizenError('bad-world', this.loops);
    try {
      return check();
    } catch (error) {
      if (!(error instanceof DenizenError) || error.problems.length === 0) throw error;
      if (this.givers.size === 0 && this.orphans.size === 0) throw error;
      const followsOn = ({ path, message }: Problem): boolean =>
        message.startsWith('is missing') && this.orphans.has(formatPath(path.slice(0, -1)));
      const traced = error.problems.filter((problem) => !followsOn(problem)).map((problem) => this.traced(problem));
      const distinct = new Map(traced.map((problem) => [`${formatPath(problem.path)} ${problem.message}`, problem]));
      throw new DenizenError(error.code, [...distinct.values()]);
    }
  }

  private traced(problem: Problem): Problem {
    const { path } = problem;
    for (let length = 1; length <= path.length; length++) {
      const giver = this.givers.get(formatPath(path.slice(0, length)));
      if (giver !== undefined) return { ...problem, path: ['classes', giver, ...path.slice(length - 1)] };
    }
    return problem;
  }
}
