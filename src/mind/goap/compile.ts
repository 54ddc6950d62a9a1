// Reads a planner. A fact is true-or-false or numeric by how it is used, and is sensed by the condition or measure of
// its own name unless `facts` gives another.
import { isRecord } from '../../core/data.js';
import type { Reader, Site } from '../compile/compiler.js';
import type { Source } from '../compile/cursor.js';
import type { Vocabulary } from '../compile/registry.js';
import type { Call } from '../runtime/bound-behavior.js';
import type { Node, Place } from '../runtime/node.js';
import type { Domain, Effect, Fact, Requirement, Situation, Step } from './domain.js';
import { type Goal, Goals } from './goals.js';
import { KEPT_STEPS, Planner, type PlannerParts, type PlanSlots } from './planner.js';
import { Inquiry, type Pacing } from './sliced-search.js';

export const PLANNER_KEYS = ['steps', 'facts', 'budget', 'limit', 'inertia'];

const DEFAULT_LIMIT = 10_000;
const MOST_STATES = 1_000_000;

class Facts {
  readonly facts: Fact[] = [];
  readonly sensors: Call[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly vocabulary: Vocabulary;
  private readonly given: Source;

  constructor(vocabulary: Vocabulary, given: Source) {
    this.vocabulary = vocabulary;
    this.given = given;
  }

  requirements(source: Source, least = 0): Requirement[] {
    return source.table(least).map(([name, entry]) => {
      if (!isRecord(entry.value)) {
        const [fact, value] = this.valued(name, entry);
        return { fact, least: value, most: value };
      }
      entry.group(['atLeast', 'atMost']);
      const [least, most] = [entry.at('atLeast').number(-Infinity), entry.at('atMost').number(Infinity)];
      if (entry.keys.length === 0) entry.complain('must have "atLeast" or "atMost".');
      if (least > most) entry.complain('can never hold, since "atLeast" is more than "atMost".');
      return { fact: this.index(name, false, entry), least, most };
    });
  }

  effects(step: Source): Effect[] {
    const sets = step
      .at('sets')
      .table()
      .map(([name, entry]) => {
        const [fact, value] = this.valued(name, entry);
        return { fact, adds: false, value };
      });
    const adds = step
      .at('adds')
      .table()
      .map(([name, entry]) => {
        if (step.at('sets').at(name).given) entry.complain('cannot be both set and added to.');
        return { fact: this.index(name, false, entry), adds: true, value: entry.number(0) };
      });
    if (sets.length + adds.length === 0) step.complain('changes no fact. Give it "sets" or "adds".');
    return [...sets, ...adds];
  }

  checkAllUsed(): void {
    for (const [name, entry] of this.given.table()) if (!this.indexes.has(name)) entry.complain('is never used.');
  }

  private valued(name: string, entry: Source): [fact: number, value: number] {
    const { value } = entry;
    if (typeof value === 'number') return [this.index(name, false, entry), entry.number(0)];
    if (typeof value !== 'boolean') entry.expected('true, false or a number');
    return typeof value === 'boolean' ? [this.index(name, true, entry), Number(value)] : [0, 0];
  }

  private index(name: string, isFlag: boolean, use: Source): number {
    const known = this.indexes.get(name);
    if (known !== undefined) {
      if (this.facts[known].isFlag !== isFlag) use.complain('is used both as a number and as true or false.');
      return known;
    }
    const { vocabulary } = this;
    const written = this.given.at(name);
    const sort = isFlag ? 'conditions' : 'measures';
    if (!written.given) this.sensors.push(vocabulary.named(sort, name, undefined, use, this.given.keys));
    else this.sensors.push(isFlag ? vocabulary.condition(written) : vocabulary.call(sort, written));
    this.indexes.set(name, this.facts.length);
    return this.facts.push({ name, isFlag }) - 1;
  }
}

function readStep(facts: Facts, name: string, source: Source): Step {
  const extras = source
    .at('extra')
    .list()
    .filter((extra) => extra.group(['if', 'cost']))
    .map((extra) => {
      if (!extra.at('cost').given) extra.at('cost').expected('a number');
      return { when: facts.requirements(extra.at('if'), 1), cost: extra.at('cost').number(0, 0) };
    });
  const [needs, effects] = [facts.requirements(source.at('needs')), facts.effects(source)];
  return { name, needs, effects, changes: new Set(effects.map(({ fact }) => fact)), extras };
}

function layOutSituation(reader: Reader, place: Place, { facts, steps }: Domain, prefix: string): Situation {
  return {
    facts: facts.map(({ name }) => reader.slot(place, `${prefix}fact ${name}`))[0],
    costs: steps.map(({ name }) => reader.slot(place, `${prefix}cost ${name}`))[0],
  };
}

function layOutPacing(reader: Reader, place: Place, domain: Domain, budget: Source, choices: () => string[]): Pacing {
  return {
    budget: budget.count(1, MOST_STATES),
    basis: layOutSituation(reader, place, domain, 'starting '),
    paused: reader.slot(place, 'searching', { choices }),
    spent: reader.slot(place, 'spent'),
  };
}

function layOutPlan(reader: Reader, place: Place, choices: () => string[]): PlanSlots {
  const [steps] = Array.from({ length: KEPT_STEPS }, (_, i) => reader.slot(place, `plan ${i + 1}`, { choices }));
  const [current, length, cost, stale] = ['current', 'length', 'cost', 'stale'].map((holds) =>
    reader.slot(place, holds),
  );
  return { steps, current, length, cost, stale };
}

function readParts(reader: Reader, place: Place, source: Source, entries: readonly [string, Source][]): PlannerParts {
  const { vocabulary } = reader;
  const facts = new Facts(vocabulary, source.at('facts'));
  const goals = source
    .at('goals')
    .table(1)
    .filter(([, entry]) => entry.group(['wants', 'priority', 'when']))
    .map(([name, entry]): Goal => {
      const [slot] = ['priority', 'verdict'].map((holds) => reader.slot(place, `${holds} ${name}`));
      const wants = facts.requirements(entry.at('wants'), 1);
      return {
        name,
        wants,
        guard: vocabulary.guard(entry),
        priority: vocabulary.amount(entry.at('priority'), 1),
        slot,
      };
    });
  const steps = entries.map(([name, entry]) => readStep(facts, name, entry));
  const offers = entries.map(([, entry]) => ({
    guard: vocabulary.guard(entry),
    cost: vocabulary.amount(entry.at('cost'), 1),
  }));
  facts.checkAllUsed();
  const domain = { facts: facts.facts, steps };
  const situation = layOutSituation(reader, place, domain, '');
  const choices = (): string[] => goals.map(({ name }) => name);
  const settings = {
    inertia: source.at('inertia').number(0, 0),
    pursued: reader.slot(place, 'pursued', { choices }),
    favored: reader.slot(place, 'favored', { choices }),
  };
  const plan = layOutPlan(reader, place, () => steps.map(({ name }) => name));
  const budget = source.at('budget');
  const pacing = budget.given ? layOutPacing(reader, place, domain, budget, choices) : undefined;
  const wants = goals.map((goal) => goal.wants);
  const inquiry = new Inquiry(domain, situation, wants, source.at('limit').count(DEFAULT_LIMIT, MOST_STATES), pacing);
  return {
    domain,
    situation,
    plan,
    inquiry,
    goals: new Goals(inquiry, situation, goals, settings),
    sensors: facts.sensors,
    offers,
  };
}

export function readPlanner(reader: Reader, site: Site): Node {
  const { source } = site;
  const keys = ['needs', 'sets', 'adds', 'cost', 'extra', 'when', 'do'];
  const entries = source
    .at('steps')
    .table(1)
    .filter(([, entry]) => entry.group(keys));
  const create = (place: Place): Node => new Planner(place, readParts(reader, place, source, entries));
  const node = reader.make(site, 'planner', 'planner', 'planner', create);
  for (const [name, entry] of entries) reader.nodeOrNamesake(entry, node, name);
  return node;
}
