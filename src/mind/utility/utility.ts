// Utility: scores every option, and runs the best. Weights and measures are written to memory and scored from there,
// so a Why is worked out later by the same code from the same numbers.
import type { WhyOption, WhyTerm } from '../../core/why.js';
import type { Compiler, NodeSite } from '../compile/compiler.js';
import type { DefinitionCursor } from '../compile/cursor.js';
import type { NodeView } from '../debug/view.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import { type Explanation, MindNode, type NodeInfo, ranked, switchChild, tickChild } from '../runtime/node.js';
import {
  type AgentMemory,
  choiceOf,
  FAILURE,
  IDLE,
  NO_CHOICE,
  packStatus,
  RUNNING,
  SUCCESS,
  statusOf,
} from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';
import { type ResponseCurve, readResponse } from './curves.js';

interface Consideration {
  readonly name: string;
  readonly measure: BoundBehavior;
  readonly response: ResponseCurve;
  readonly slot: number;
}

interface UtilityOption {
  readonly name: string;
  readonly guard: BoundBehavior | undefined;
  readonly weight: BoundBehavior;
  /** Holds the weight, or else BARRED or UNWEIGHED. */
  readonly slot: number;
  readonly considerations: readonly Consideration[];
}

interface UtilitySettings {
  readonly inertia: number;
  readonly near: number;
  readonly reactive: boolean;
  /** The slot, in the form of a mark, that chooses the option which inertia favored. */
  readonly favored: number;
}

const GUARD_FAILED = -1;
const UNSCORED = -2;

class UtilityNode extends MindNode {
  readonly options: UtilityOption[] = [];
  private readonly settings: UtilitySettings;

  constructor(info: NodeInfo, settings: UtilitySettings) {
    super(info);
    this.settings = settings;
  }

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    const [status, last] = [statusOf(memory[this.slot]), choiceOf(memory[this.slot])];
    const running = status === RUNNING ? last : NO_CHOICE;
    if (running !== NO_CHOICE && !this.settings.reactive)
      return tickChild(this.slot, this.children, running, memory, agent, context);
    this.measureOptions(memory, agent, context);
    memory[this.settings.favored] = packStatus(IDLE, status === SUCCESS ? last : running);
    const choice = this.choose(memory, running, context);
    switchChild(this.slot, this.children, choice, memory, agent, context);
    if (choice !== NO_CHOICE) return tickChild(this.slot, this.children, choice, memory, agent, context);
    memory[this.slot] = FAILURE;
    return FAILURE;
  }

  override explain(memory: AgentMemory, explanation: Explanation): void {
    const chosen = this.chosen(memory);
    const headline = `${this.info.label}: ${chosen?.info.edge ?? 'nothing'}`;
    explanation.scorings.push({ headline, branch: [], options: this.scoredOptions(memory), because: [] });
    if (chosen) super.explain(memory, explanation);
    else this.addStep(explanation, 'nothing');
  }

  protected override details(memory: AgentMemory): Partial<NodeView> {
    return { options: this.scoredOptions(memory) };
  }

  private measureOptions(memory: AgentMemory, agent: unknown, context: TickContext): void {
    for (const { guard, weight, slot, considerations } of this.options) {
      memory[slot] = GUARD_FAILED;
      if (guard !== undefined && !guard.holds(agent, context)) continue;
      for (const { measure, slot } of considerations) memory[slot] = measure.number(agent, context);
      memory[slot] = weight.finite(agent, context);
    }
  }

  private score(memory: AgentMemory, index: number, terms?: WhyTerm[]): number {
    const { slot, considerations } = this.options[index];
    const { inertia, favored } = this.settings;
    let score = memory[slot];
    if (score < 0) return 0;
    if (score !== 1) terms?.push({ name: 'weight', value: score });
    for (const { name, response, slot } of considerations) {
      const value = response(memory[slot]);
      terms?.push({ name, value });
      score *= value;
    }
    if (inertia === 0 || choiceOf(memory[favored]) !== index) return score;
    terms?.push({ name: 'inertia', value: 1 + inertia });
    return score * (1 + inertia);
  }

  /** An option that is running and still near the best is kept, since a new draw on every tick would dither. */
  private choose(memory: AgentMemory, running: number, context: TickContext): number {
    const { near } = this.settings;
    let choice = NO_CHOICE;
    let best = 0;
    for (let i = 0; i < this.options.length; i++) {
      const score = this.score(memory, i);
      if (score <= best) continue;
      choice = i;
      best = score;
    }
    if (choice === NO_CHOICE) return NO_CHOICE;
    const least = best * (1 - near);
    if (running !== NO_CHOICE && this.isNear(memory, running, least)) return running;
    for (let i = 0, count = 0; near > 0 && i < this.options.length; i++) {
      if (this.isNear(memory, i, least) && (++count === 1 || context.random.next() * count < 1)) choice = i;
    }
    return choice;
  }

  private isNear(memory: AgentMemory, index: number, least: number): boolean {
    const score = this.score(memory, index);
    return score > 0 && score >= least;
  }

  private scoredOptions(memory: AgentMemory): WhyOption[] {
    const options = this.options.flatMap(({ name, guard, slot }, index): WhyOption[] => {
      if (memory[slot] === UNSCORED) return [];
      if (memory[slot] < 0) return [{ name, chosen: false, score: null, terms: [], ruledOut: `needs ${guard?.label}` }];
      const terms: WhyTerm[] = [];
      const score = this.score(memory, index, terms);
      return [{ name, chosen: choiceOf(memory[this.slot]) === index, score, terms, combine: 'product' }];
    });
    return ranked(options);
  }
}

function readOption(compiler: Compiler, { info }: MindNode, name: string, source: DefinitionCursor): UtilityOption {
  const { registry } = compiler;
  const considerations = source
    .at('considerations')
    .table()
    .filter(([, entry]) => entry.group(['measure', 'from', 'to', 'curve']))
    .map(([key, entry]) => ({
      name: key,
      measure: registry.callOrDefault('measures', entry.at('measure'), key, entry),
      response: readResponse(entry),
      slot: compiler.slot(info, `measure ${name}.${key}`),
    }));
  return {
    name,
    guard: registry.guard(source),
    weight: registry.amount(source.at('weight'), 1),
    slot: compiler.slot(info, `weight ${name}`, { blank: UNSCORED }),
    considerations,
  };
}

export function compileUtility(compiler: Compiler, site: NodeSite): MindNode {
  const { source } = site;
  const [inertia, near] = [source.at('inertia').number(0, 0), source.at('near').number(0, 0, 1)];
  const reactive = source.at('reactive').flag(true);
  compiler.draws ||= near > 0;
  const node: UtilityNode = compiler.make(site, 'utility', 'utility', 'utility', (info) => {
    const favored = compiler.slot(info, 'favored', { choices: () => node.choices() });
    return new UtilityNode(info, { inertia, near, reactive, favored });
  });
  for (const [name, entry] of source.at('utility').table(1)) {
    if (!entry.group(['when', 'weight', 'considerations', 'do'])) continue;
    node.options.push(readOption(compiler, node, name, entry));
    compiler.nodeOrAction(entry, node, name);
  }
  return node;
}
