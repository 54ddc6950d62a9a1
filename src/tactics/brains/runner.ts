// Joins the planner to the brains' memory. Both `Commander` and `Battle` ask their questions through it.
import { DenizenError, describeValue } from '../../core/errors.js';
import type { Why } from '../../core/why.js';
import type { MindView } from '../../mind/debug/view.js';
import type { CellScore, Decision } from '../decision.js';
import type { AnyStep, Combatant } from '../rules.js';
import { brainOf } from './board/combatant.js';
import type { BattleSnapshot } from './board/snapshot.js';
import { chooseStrategy } from './lookahead/rollouts.js';
import { whyOf, whyTerms } from './memory/explain.js';
import { type BrainMemory, copyMemory, type UnitMemory } from './memory/memory.js';
import type { Evaluator, ScoredCandidate } from './scoring/evaluator.js';
import { planned } from './search/planning.js';
import { threatMap } from './threat/threat-map.js';
import { finish } from './time-slicing.js';
import { type DecisionRequest, type Proposal, remember, type TurnPlanner } from './turn-planner.js';

const MAX_TURNS_EACH = 3;

/** Asked about a player's unit, brains answer as a tactician would. */
const advisorBrainOf = (unit: Combatant): string => (brainOf(unit) === 'player' ? 'tactician' : brainOf(unit));

export function checkDifficulty(difficulty: unknown): number {
  if (typeof difficulty === 'number' && difficulty >= 0 && difficulty <= 1) return difficulty;
  throw new DenizenError('bad-argument', `Difficulty must be from 0 to 1, not ${describeValue(difficulty)}.`);
}

/** The best candidate at each cell, from the highest score to the lowest. */
function cellScoresOf(snapshot: BattleSnapshot, evaluator: Evaluator): CellScore<AnyStep>[] {
  const best = new Map<number, ScoredCandidate>();
  for (const each of evaluator.scored) {
    const { score, candidate } = evaluator.addRisk(each);
    if (score > (best.get(candidate.cellIndex)?.score ?? -Infinity)) best.set(candidate.cellIndex, each);
  }
  return [...best.values()]
    .sort((a, b) => b.score - a.score)
    .map((each) => ({
      at: snapshot.arena.shape.pointOf(evaluator.moves.cells[each.candidate.cellIndex]),
      score: each.score,
      step: each.candidate.forecast?.step ?? null,
      terms: whyTerms(evaluator.termsOf(each)),
    }));
}

/** A decision, with whatever looking ahead and search it calls for. It yields between slices of the work. */
function* deliberate(planner: TurnPlanner, given: DecisionRequest): Generator<void, Proposal | null> {
  let request = given;
  let proposal = yield* planner.propose(request);
  if (proposal?.lookahead) {
    request = { ...request, memory: yield* chooseStrategy(planner, request, proposal) };
    proposal = yield* planner.propose(request);
  }
  return proposal && (yield* planned(planner, request, proposal)).proposal;
}

export class BrainRunner {
  readonly planner: TurnPlanner;
  readonly memory: BrainMemory;

  constructor(planner: TurnPlanner, memory: BrainMemory) {
    this.planner = planner;
    this.memory = memory;
  }

  request(state: unknown, id?: string, memory = this.memory): DecisionRequest {
    const { planner } = this;
    const isAdvice = id !== undefined && brainOf(planner.subjectOf({ state, memory, id }) as Combatant) === 'player';
    return isAdvice ? { state, memory, id, brainOf: advisorBrainOf } : { state, memory, id };
  }

  deliberate(state: unknown, id?: string): Generator<void, Proposal | null> {
    return deliberate(this.planner, this.request(state, id));
  }

  decisionOf({ unit, steps, unitMemory }: Proposal): Decision<AnyStep> {
    const { id } = unit;
    const explain = (): Why => this.whyFrom(id, unitMemory);
    let why: Why | undefined;
    return {
      unit: id,
      steps,
      get why(): Why {
        why ??= explain();
        return why;
      },
    };
  }

  scores(state: unknown, id: string): CellScore<AnyStep>[] {
    const { planner } = this;
    const given = this.request(state, id);
    const unit = planner.subjectOf(given) as Combatant;
    const { request } = finish(planned(planner, given, finish(planner.propose(given)) as Proposal));
    const scoresIn = (snapshot: BattleSnapshot): CellScore<AnyStep>[] =>
      cellScoresOf(snapshot, planner.evaluatorFor(snapshot, request, unit));
    return planner.withSnapshot(state, unit.team, scoresIn, request.traps);
  }

  /** For each cell, the damage that a unit could expect there. */
  threat(state: unknown, victim: Combatant): number[] {
    return this.planner.withSnapshot(state, victim.team, (snapshot) =>
      threatMap(snapshot, snapshot.find(victim.id) ?? victim),
    );
  }

  /** The decisions of the ready team to the end of its phase, if every roll takes its likelier result. */
  intentions(start: unknown): Decision<AnyStep>[] {
    const { planner } = this;
    const { rules } = planner;
    const memory = copyMemory(this.memory);
    const team = planner.subjectOf({ state: start, memory })?.team;
    const decisions: Decision<AnyStep>[] = [];
    if (team === undefined) return decisions;
    let state = start;
    const { round, ready } = rules.turn(state);
    // Units may be given more turns than one, but a game must not be able to do that forever.
    while (decisions.length < MAX_TURNS_EACH * ready.length && rules.turn(state).round === round) {
      const proposal = finish(deliberate(planner, { state, memory }));
      if (proposal?.unit.team !== team || (ready.length === 1 && decisions.length === 1)) break;
      decisions.push(this.decisionOf(proposal));
      if (!rules.outcome) break;
      remember(memory, proposal);
      state = rules.outcome(state, proposal.unit, proposal.steps);
    }
    return decisions;
  }

  /** Records a turn that the host ordered. The unit's mind does not advance. */
  overrule(unit: Combatant, round: number, description: string): void {
    const brain = brainOf(unit);
    const remembered = this.memory.units.get(unit.id);
    const kept =
      remembered?.brain === brain
        ? remembered
        : { brain, mind: this.planner.registry.get(brain).mind.start(), waypoint: 0, hasSetups: false };
    this.memory.units.set(unit.id, {
      ...kept,
      round,
      record: { description, ordered: true, options: [], plans: [], plan: [] },
    });
  }

  /** Nothing if the unit has made no decision. */
  explain(id: string): Why | undefined {
    const remembered = this.memory.units.get(id);
    return remembered && this.whyFrom(id, remembered);
  }

  inspect(id: string, brain: string): MindView {
    const remembered = this.memory.units.get(id);
    return this.planner.registry.get(brain).mind.inspect(remembered?.brain === brain ? remembered.mind : undefined);
  }

  private whyFrom(id: string, { brain, mind, round, record }: UnitMemory): Why {
    const ofMind = this.planner.registry.get(brain).mind.explain(mind);
    return record ? whyOf(id, round, record, ofMind) : ofMind;
  }
}
