// Decision trees: nodes that ask one question and follow one branch.

import type { Compiler, NodeSite } from '../compile/compiler.js';
import type { BoundBehavior } from '../runtime/bound-behavior.js';
import { type Explanation, MindNode, type NodeInfo, switchChild, tickChild } from '../runtime/node.js';
import type { AgentMemory } from '../runtime/slots.js';
import * as slots from '../runtime/slots.js';
import type { TickContext } from '../runtime/tick-context.js';

const { choiceOf, FAILURE, IDLE, isRunning, NO_CHOICE, statusOf } = slots;

abstract class Decision extends MindNode {
  /** Whether it asks again while its branch is running. */
  private readonly reactive: boolean;

  constructor(info: NodeInfo, reactive: boolean) {
    super(info);
    this.reactive = reactive;
  }

  /** The index of the branch to follow, or NO_CHOICE to fail. */
  protected abstract choose(agent: unknown, context: TickContext): number;

  tick(memory: AgentMemory, agent: unknown, context: TickContext): number {
    let choice = choiceOf(memory[this.slot]);
    if (!isRunning(memory[this.slot])) choice = this.choose(agent, context);
    else if (this.reactive || choice === NO_CHOICE) {
      choice = this.choose(agent, context);
      switchChild(this.slot, this.children, choice, memory, agent, context);
    }
    if (choice !== NO_CHOICE) return tickChild(this.slot, this.children, choice, memory, agent, context);
    memory[this.slot] = FAILURE;
    return FAILURE;
  }

  override explain(memory: AgentMemory, explanation: Explanation): void {
    if (this.chosen(memory) || statusOf(memory[this.slot]) === IDLE) super.explain(memory, explanation);
    else this.addStep(explanation, this.info.kind === 'if' ? 'no' : 'none');
  }
}

class If extends Decision {
  private readonly condition: BoundBehavior;

  constructor(info: NodeInfo, reactive: boolean, condition: BoundBehavior) {
    super(info, reactive);
    this.condition = condition;
  }

  protected choose(agent: unknown, context: TickContext): number {
    if (this.condition.holds(agent, context)) return 0;
    return this.children.length > 1 ? 1 : NO_CHOICE;
  }
}

class Switch extends Decision {
  readonly cases = new Map<string, number>();
  private readonly question: BoundBehavior;

  constructor(info: NodeInfo, reactive: boolean, question: BoundBehavior) {
    super(info, reactive);
    this.question = question;
  }

  protected choose(agent: unknown, context: TickContext): number {
    const answer = this.question.answer(agent, context);
    const match = answer === undefined ? undefined : this.cases.get(answer);
    return match ?? (this.children.length > this.cases.size ? this.cases.size : NO_CHOICE);
  }
}

class Chance extends Decision {
  readonly weights: BoundBehavior[] = [];

  /** Each branch in turn displaces the choice so far by its share of the weight so far, so each is weighed once. */
  protected choose(agent: unknown, context: TickContext): number {
    let [choice, total] = [NO_CHOICE, 0];
    for (let i = 0; i < this.weights.length; i++) {
      const weight = this.weights[i].finite(agent, context);
      total += weight;
      if (weight > 0 && (choice === NO_CHOICE || context.random.next() * total < weight)) choice = i;
    }
    return choice;
  }
}

export function compileIf(compiler: Compiler, site: NodeSite): MindNode {
  const { source } = site;
  const condition = compiler.registry.condition(source.at('if'));
  const create = (info: NodeInfo): MindNode => new If(info, source.at('reactive').flag(true), condition);
  const node = compiler.make(site, 'if', `if ${condition.name}`, `${condition.label}?`, create);
  compiler.node(source.at('do'), node, 'yes');
  if (source.at('else').given) compiler.node(source.at('else'), node, 'no');
  return node;
}

export function compileSwitch(compiler: Compiler, site: NodeSite): MindNode {
  const { source } = site;
  const question = compiler.registry.call('questions', source.at('switch'));
  const create = (info: NodeInfo): Switch => new Switch(info, source.at('reactive').flag(true), question);
  const node = compiler.make(site, 'switch', `switch ${question.name}`, `${question.label}?`, create);
  for (const [answer, branch] of source.at('cases').table(1)) {
    node.cases.set(answer, node.children.length);
    compiler.node(branch, node, answer);
  }
  if (source.at('else').given) compiler.node(source.at('else'), node, 'else');
  return node;
}

export function compileChance(compiler: Compiler, site: NodeSite): MindNode {
  const node = compiler.make(site, 'chance', 'chance', 'chance', (info) => new Chance(info, false));
  compiler.draws = true;
  for (const branch of site.source.at('chance').list(1)) {
    if (!branch.group(['weight', 'do'])) continue;
    const weight = compiler.registry.amount(branch.at('weight'), 1);
    node.weights.push(weight);
    compiler.node(branch.at('do'), node, `weight ${weight.label}`);
  }
  return node;
}
