// Reads a planner. A fact is true-or-false or numeric by how it is used, and is sensed by the condition or measure of
// its own name unless `facts` gives another.
import { isRecord } from '../../core/data.js';
import type { Compiler, NodeSite } from '../compile/compiler.js';
import type { DefinitionCursor } from '../compile/cursor.js';
import type { BehaviorRegistry } from '../compile/registry.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import type { MindNode, NodeInfo } from '../runtime/node.js';
import type { PlannerFact, PlannerStep, PlanningDomain, Requirement, StepEffect, WorldStateSlots } from './domain.js';
import { GoalSelector, type PlannerGoal } from './goals.js';
import { KEPT_STEPS, PlannerNode, type PlannerParts, type PlanSlots } from './planner.js';
import { SlicedSearch, type Slicing } from './sliced-search.js';

export const PLANNER_KEYS = ['steps', 'facts', 'budget', 'limit', 'inertia'];

const DEFAULT_LIMIT = 10_000;
const MAX_STATES = 1_000_000;

class FactTable {
  readonly facts: PlannerFact[] = [];
  readonly sensors: BoundBehavior[] = [];
  private readonly indexes = new Map<string, number>();
  private readonly registry: BehaviorRegistry;
  private readonly given: DefinitionCursor;

  constructor(registry: BehaviorRegistry, given: DefinitionCursor) {
    this.registry = registry;
    this.given = given;
  }

  requirements(source: DefinitionCursor, least = 0): Requirement[] {
    return source.table(least).map(([name, entry]) => {
      if (!isRecord(entry.value)) {
        const [fact, value] = this.valued(name, entry);
        return { fact, least: value, most: value };
      }
      entry.group(['atLeast', 'atMost']);
      const [least, most] = [entry.at('atLeast').number(-Infinity), entry.at('atMost').number(Infinity)];
      if (entry.keys.length === 0) entry.report('must have "atLeast" or "atMost".');
      if (least > most) entry.report('can never hold, since "atLeast" is more than "atMost".');
      return { fact: this.index(name, false, entry), least, most };
    });
  }

  effects(step: DefinitionCursor): StepEffect[] {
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
        if (step.at('sets').at(name).given) entry.report('cannot be both set and added to.');
        return { fact: this.index(name, false, entry), adds: true, value: entry.number(0) };
      });
    if (sets.length + adds.length === 0) step.report('changes no fact. Give it "sets" or "adds".');
    return [...sets, ...adds];
  }

  checkAllUsed(): void {
    for (const [name, entry] of this.given.table()) if (!this.indexes.has(name)) entry.report('is never used.');
  }

  private valued(name: string, entry: DefinitionCursor): [fact: number, value: number] {
    const { value } = entry;
    if (typeof value === 'number') return [this.index(name, false, entry), entry.number(0)];
    if (typeof value !== 'boolean') entry.expected('true, false or a number');
    return typeof value === 'boolean' ? [this.index(name, true, entry), Number(value)] : [0, 0];
  }

  private index(name: string, isFlag: boolean, use: DefinitionCursor): number {
    const known = this.indexes.get(name);
    if (known !== undefined) {
      if (this.facts[known].isFlag !== isFlag) use.report('is used both as a number and as true or false.');
      return known;
    }
    const { registry } = this;
    const written = this.given.at(name);
    const kind = isFlag ? 'conditions' : 'measures';
    if (!written.given) this.sensors.push(registry.named(kind, name, undefined, use, this.given.keys));
    else this.sensors.push(isFlag ? registry.condition(written) : registry.call(kind, written));
    this.indexes.set(name, this.facts.length);
    return this.facts.push({ name, isFlag }) - 1;
  }
}

function readStep(facts: FactTable, name: string, source: DefinitionCursor): PlannerStep {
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

function allocateWorldState(
  compiler: Compiler,
  info: NodeInfo,
  { facts, steps }: PlanningDomain,
  prefix: string,
): WorldStateSlots {
  return {
    facts: facts.map(({ name }) => compiler.slot(info, `${prefix}fact ${name}`))[0],
    costs: steps.map(({ name }) => compiler.slot(info, `${prefix}cost ${name}`))[0],
  };
}

function allocateSlicing(
  compiler: Compiler,
  info: NodeInfo,
  domain: PlanningDomain,
  budget: DefinitionCursor,
  choices: () => string[],
): Slicing {
  return {
    budget: budget.count(1, MAX_STATES),
    start: allocateWorldState(compiler, info, domain, 'starting '),
    paused: compiler.slot(info, 'searching', { choices }),
    spent: compiler.slot(info, 'spent'),
  };
}

function allocatePlan(compiler: Compiler, info: NodeInfo, choices: () => string[]): PlanSlots {
  const [steps] = Array.from({ length: KEPT_STEPS }, (_, i) => compiler.slot(info, `plan ${i + 1}`, { choices }));
  const [current, length, cost, stale] = ['current', 'length', 'cost', 'stale'].map((holds) =>
    compiler.slot(info, holds),
  );
  return { steps, current, length, cost, stale };
}

function readParts(
  compiler: Compiler,
  info: NodeInfo,
  source: DefinitionCursor,
  entries: readonly [string, DefinitionCursor][],
): PlannerParts {
  const { registry } = compiler;
  const facts = new FactTable(registry, source.at('facts'));
  const goals = source
    .at('goals')
    .table(1)
    .filter(([, entry]) => entry.group(['wants', 'priority', 'when']))
    .map(([name, entry]): PlannerGoal => {
      const [slot] = ['priority', 'verdict'].map((holds) => compiler.slot(info, `${holds} ${name}`));
      const wants = facts.requirements(entry.at('wants'), 1);
      return {
        name,
        wants,
        guard: registry.guard(entry),
        priority: registry.amount(entry.at('priority'), 1),
        slot,
      };
    });
  const steps = entries.map(([name, entry]) => readStep(facts, name, entry));
  const stepCosts = entries.map(([, entry]) => ({
    guard: registry.guard(entry),
    cost: registry.amount(entry.at('cost'), 1),
  }));
  facts.checkAllUsed();
  const domain = { facts: facts.facts, steps };
  const worldState = allocateWorldState(compiler, info, domain, '');
  const choices = (): string[] => goals.map(({ name }) => name);
  const settings = {
    inertia: source.at('inertia').number(0, 0),
    pursued: compiler.slot(info, 'pursued', { choices }),
    favored: compiler.slot(info, 'favored', { choices }),
  };
  const plan = allocatePlan(compiler, info, () => steps.map(({ name }) => name));
  const budget = source.at('budget');
  const slicing = budget.given ? allocateSlicing(compiler, info, domain, budget, choices) : undefined;
  const wants = goals.map((goal) => goal.wants);
  const searches = new SlicedSearch(
    domain,
    worldState,
    wants,
    source.at('limit').count(DEFAULT_LIMIT, MAX_STATES),
    slicing,
  );
  return {
    domain,
    worldState,
    plan,
    searches,
    goals: new GoalSelector(searches, worldState, goals, settings),
    sensors: facts.sensors,
    stepCosts,
  };
}

export function compilePlanner(compiler: Compiler, site: NodeSite): MindNode {
  const { source } = site;
  const keys = ['needs', 'sets', 'adds', 'cost', 'extra', 'when', 'do'];
  const entries = source
    .at('steps')
    .table(1)
    .filter(([, entry]) => entry.group(keys));
  const create = (info: NodeInfo): MindNode => new PlannerNode(info, readParts(compiler, info, source, entries));
  const node = compiler.make(site, 'planner', 'planner', 'planner', create);
  for (const [name, entry] of entries) compiler.nodeOrAction(entry, node, name);
  return node;
}
