// Utility: scores every option, and runs the best. Weights and measures are written to memory and scored from there,
// so a Why is worked out later by the same code from the same numbers.
import type { WhyOption, WhyTerm } from '../../core/why.js';
import type { Reader, Site } from '../compile/compiler.js';
import type { Source } from '../compile/cursor.js';
import type { NodeView } from '../debug/view.js';
import type { Call } from '../runtime/bound-behavior.js';
import { type Account, follow, Node, type Place, ranked, turnTo } from '../runtime/node.js';
import { choiceOf, FAILURE, IDLE, type Memory, mark, NO_CHOICE, RUNNING, SUCCESS, statusOf } from '../runtime/slots.js';
import type { Run } from '../runtime/tick-context.js';
import { type Curve, readResponse } from './curves.js';

interface Consideration {
  readonly name: string;
  readonly measure: Call;
  readonly response: Curve;
  readonly slot: number;
}

interface Option {
  readonly name: string;
  readonly guard: Call | undefined;
  readonly weight: Call;
  /** Holds the weight, or else BARRED or UNWEIGHED. */
  readonly slot: number;
  readonly considerations: readonly Consideration[];
}

interface Settings {
  readonly inertia: number;
  readonly near: number;
  readonly reactive: boolean;
  /** The slot, in the form of a mark, that chooses the option which inertia favored. */
  readonly favored: number;
}

const BARRED = -1;
const UNWEIGHED = -2;

class Utility extends Node {
  readonly options: Option[] = [];
  private readonly settings: Settings;

  constructor(place: Place, settings: Settings) {
    super(place);
    this.settings = settings;
  }

  tick(memory: Memory, agent: unknown, run: Run): number {
    const [status, last] = [statusOf(memory[this.slot]), choiceOf(memory[this.slot])];
    const running = status === RUNNING ? last : NO_CHOICE;
    if (running !== NO_CHOICE && !this.settings.reactive)
      return follow(this.slot, this.children, running, memory, agent, run);
    this.weigh(memory, agent, run);
    memory[this.settings.favored] = mark(IDLE, status === SUCCESS ? last : running);
    const choice = this.choose(memory, running, run);
    turnTo(this.slot, this.children, choice, memory, agent, run);
    if (choice !== NO_CHOICE) return follow(this.slot, this.children, choice, memory, agent, run);
    memory[this.slot] = FAILURE;
    return FAILURE;
  }

  override explain(memory: Memory, account: Account): void {
    const chosen = this.chosen(memory);
    const headline = `${this.place.label}: ${chosen?.place.edge ?? 'nothing'}`;
    account.weighings.push({ headline, branch: [], options: this.weighed(memory), because: [] });
    if (chosen) super.explain(memory, account);
    else this.tell(account, 'nothing');
  }

  protected override details(memory: Memory): Partial<NodeView> {
    return { options: this.weighed(memory) };
  }

  private weigh(memory: Memory, agent: unknown, run: Run): void {
    for (const { guard, weight, slot, considerations } of this.options) {
      memory[slot] = BARRED;
      if (guard !== undefined && !guard.holds(agent, run)) continue;
      for (const { measure, slot } of considerations) memory[slot] = measure.number(agent, run);
      memory[slot] = weight.finite(agent, run);
    }
  }

  private score(memory: Memory, index: number, terms?: WhyTerm[]): number {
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
  private choose(memory: Memory, running: number, run: Run): number {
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
      if (this.isNear(memory, i, least) && (++count === 1 || run.random.next() * count < 1)) choice = i;
    }
    return choice;
  }

  private isNear(memory: Memory, index: number, least: number): boolean {
    const score = this.score(memory, index);
    return score > 0 && score >= least;
  }

  private weighed(memory: Memory): WhyOption[] {
    const options = this.options.flatMap(({ name, guard, slot }, index): WhyOption[] => {
      if (memory[slot] === UNWEIGHED) return [];
      if (memory[slot] < 0) return [{ name, chosen: false, score: null, terms: [], ruledOut: `needs ${guard?.label}` }];
      const terms: WhyTerm[] = [];
      const score = this.score(memory, index, terms);
      return [{ name, chosen: choiceOf(memory[this.slot]) === index, score, terms, combine: 'product' }];
    });
    return ranked(options);
  }
}

function readOption(reader: Reader, { place }: Node, name: string, source: Source): Option {
  const { vocabulary } = reader;
  const considerations = source
    .at('considerations')
    .table()
    .filter(([, entry]) => entry.group(['measure', 'from', 'to', 'curve']))
    .map(([key, entry]) => ({
      name: key,
      measure: vocabulary.callOrNamesake('measures', entry.at('measure'), key, entry),
      response: readResponse(entry),
      slot: reader.slot(place, `measure ${name}.${key}`),
    }));
  return {
    name,
    guard: vocabulary.guard(source),
    weight: vocabulary.amount(source.at('weight'), 1),
    slot: reader.slot(place, `weight ${name}`, { blank: UNWEIGHED }),
    considerations,
  };
}

export function readUtility(reader: Reader, site: Site): Node {
  const { source } = site;
  const [inertia, near] = [source.at('inertia').number(0, 0), source.at('near').number(0, 0, 1)];
  const reactive = source.at('reactive').flag(true);
  reader.draws ||= near > 0;
  const node: Utility = reader.make(site, 'utility', 'utility', 'utility', (place) => {
    const favored = reader.slot(place, 'favored', { choices: () => node.choices() });
    return new Utility(place, { inertia, near, reactive, favored });
  });
  for (const [name, entry] of source.at('utility').table(1)) {
    if (!entry.group(['when', 'weight', 'considerations', 'do'])) continue;
    node.options.push(readOption(reader, node, name, entry));
    reader.nodeOrNamesake(entry, node, name);
  }
  return node;
}
