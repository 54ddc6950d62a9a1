// Decision trees: nodes that ask one question and follow one branch.

import type { Reader, Site } from '../compile/compiler.js';
import type { Call } from '../runtime/bound-behavior.js';
import { type Account, follow, Node, type Place, turnTo } from '../runtime/node.js';
import { choiceOf, FAILURE, IDLE, isRunning, type Memory, NO_CHOICE, statusOf } from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';

abstract class Decision extends Node {
  /** Whether it asks again while its branch is running. */
  private readonly reactive: boolean;

  constructor(place: Place, reactive: boolean) {
    super(place);
    this.reactive = reactive;
  }

  /** The index of the branch to follow, or NO_CHOICE to fail. */
  protected abstract choose(agent: unknown, run: Run): number;

  tick(memory: Memory, agent: unknown, run: Run): number {
    let choice = choiceOf(memory[this.slot]);
    if (this.reactive || choice === NO_CHOICE || !isRunning(memory[this.slot])) {
      choice = this.choose(agent, run);
      turnTo(this.slot, this.children, choice, memory, agent, run);
    }
    if (choice !== NO_CHOICE) return follow(this.slot, this.children, choice, memory, agent, run);
    memory[this.slot] = FAILURE;
    return FAILURE;
  }

  override explain(memory: Memory, account: Account): void {
    if (this.chosen(memory) || statusOf(memory[this.slot]) === IDLE) super.explain(memory, account);
    else this.tell(account, this.place.kind === 'if' ? 'no' : 'none');
  }
}

class If extends Decision {
  private readonly condition: Call;

  constructor(place: Place, reactive: boolean, condition: Call) {
    super(place, reactive);
    this.condition = condition;
  }

  protected choose(agent: unknown, run: Run): number {
    if (this.condition.holds(agent, run)) return 0;
    return this.children.length > 1 ? 1 : NO_CHOICE;
  }
}

class Switch extends Decision {
  readonly cases = new Map<string, number>();
  private readonly question: Call;

  constructor(place: Place, reactive: boolean, question: Call) {
    super(place, reactive);
    this.question = question;
  }

  protected choose(agent: unknown, run: Run): number {
    const answer = this.question.answer(agent, run);
    const match = answer === undefined ? undefined : this.cases.get(answer);
    return match ?? (this.children.length > this.cases.size ? this.cases.size : NO_CHOICE);
  }
}

class Chance extends Decision {
  readonly weights: Call[] = [];

  /** Each branch in turn displaces the choice so far by its share of the weight so far, so each is weighed once. */
  protected choose(agent: unknown, run: Run): number {
    let [choice, total] = [NO_CHOICE, 0];
    for (let i = 0; i < this.weights.length; i++) {
      const weight = this.weights[i].finite(agent, run);
      total += weight;
      if (weight > 0 && (choice === NO_CHOICE || run.random.next() * total < weight)) choice = i;
    }
    return choice;
  }
}

export function readIf(reader: Reader, site: Site): Node {
  const { source } = site;
  const condition = reader.vocabulary.condition(source.at('if'));
  const create = (place: Place): Node => new If(place, source.at('reactive').flag(true), condition);
  const node = reader.make(site, 'if', `if ${condition.name}`, `${condition.label}?`, create);
  reader.node(source.at('do'), node, 'yes');
  if (source.at('else').given) reader.node(source.at('else'), node, 'no');
  return node;
}

export function readSwitch(reader: Reader, site: Site): Node {
  const { source } = site;
  const question = reader.vocabulary.call('questions', source.at('switch'));
  const create = (place: Place): Switch => new Switch(place, source.at('reactive').flag(true), question);
  const node = reader.make(site, 'switch', `switch ${question.name}`, `${question.label}?`, create);
  for (const [answer, branch] of source.at('cases').table(1)) {
    node.cases.set(answer, node.children.length);
    reader.node(branch, node, answer);
  }
  if (source.at('else').given) reader.node(source.at('else'), node, 'else');
  return node;
}

export function readChance(reader: Reader, site: Site): Node {
  const node = reader.make(site, 'chance', 'chance', 'chance', (place) => new Chance(place, false));
  reader.draws = true;
  for (const branch of site.source.at('chance').list(1)) {
    if (!branch.group(['weight', 'do'])) continue;
    const weight = reader.vocabulary.amount(branch.at('weight'), 1);
    node.weights.push(weight);
    reader.node(branch.at('do'), node, `weight ${weight.label}`);
  }
  return node;
}
