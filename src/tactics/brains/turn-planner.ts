// How the brains decide which unit acts next, and what it does.
//
// The brains know a game only through `Rules`, so the same code plays the standard rules and any host's. A full search
// of a phase is out of reach: 20 units with 100 options each can act in any order. So the brains score single turns,
// plan kills in small groups, and decide again after every turn, which lets them react to the dice. One decision goes
// through these steps:
//
// 1. `board/` takes a snapshot of what the team can see, and lists each cell and action that a unit can reach.
// 2. `squad/team.ts` picks the unit that is up next. Units that can attack go before units that can only move.
// 3. The unit's brain, a mind from `library/`, is ticked. It either gives steps of its own, as a chaser or a patrol
//    does, or chooses the weights with which to score the turn.
// 4. `squad/` gathers up to five nearby allies, and finds the best kills that they can make together and an order that
//    works. That may give the turn to another member.
// 5. `scoring/` scores each candidate as a weighted sum of terms, and the best wins. `threat/` supplies the damage that
//    enemies could do at each cell. Every term is in hit points, so one set of weights fits any game's numbers.
// 6. Where something is at stake, `search/` checks that proposal with the host's `outcome`. If it finds a better line
//    for the units nearby, the team keeps it as a plan, and its turns get the term `plan`.
// 7. For a mastermind, `lookahead/` first plays the round out under several team strategies, and keeps the best.
//
// A decision depends only on the state, the brains' memory and the seed, and changes none of them. It returns a
// `Proposal`, which `remember` commits. That is why previews, rollouts and saves in mid-phase need no special code.
// Budgets count work, never time, so a seed repeats on any machine. `memory/` records the terms of the best candidates,
// and builds the `Why` from them on request.
import { DenizenError, describeValue } from '../../core/errors.js';
import { createRandom, type Random } from '../../core/random.js';
import { hint } from '../../core/spelling.js';
import type { MindState } from '../../mind/mind.js';
import type { AnyStep, Combatant } from '../rules.js';
import { brainOf } from './board/combatant.js';
import { detourTo } from './board/detour.js';
import { keyOf, type MoveGenerator } from './board/move-generator.js';
import { Scratch } from './board/scratch.js';
import { type AnyRules, BattleSnapshot, type Traps } from './board/snapshot.js';
import type { BrainRegistry, CompiledBrain } from './library/registry.js';
import { describeSteps, recordOptions } from './memory/explain.js';
import {
  type BrainMemory,
  NEW_TEAM_MEMORY,
  type PlannedTurn,
  type TeamMemory,
  type TeamPlan,
  type UnitMemory,
} from './memory/memory.js';
import { type EffectiveWeights, effectiveWeightsOf } from './scoring/effective-weights.js';
import { Evaluator, type ScoredCandidate } from './scoring/evaluator.js';
import { canAttackInRank } from './scoring/formation.js';
import { startRound } from './scoring/patience.js';
import { Squad } from './squad/squad.js';
import { nearbySquadmates } from './squad/squadmates.js';
import { turnOrderOf, updateSearch } from './squad/team.js';
import { finish } from './time-slicing.js';
import { type ScoringIntent, TurnContext } from './turn.js';

/** A decision, and what the brains will remember if it is taken. */
export interface Proposal {
  readonly unit: Combatant;
  readonly steps: readonly AnyStep[];
  /** The position that it was made in. */
  readonly snapshot: BattleSnapshot;
  /** Unless the brain gave steps of its own: all that the unit could do, and this turn as a plan would hold it. */
  readonly moves: MoveGenerator | undefined;
  readonly turn: PlannedTurn | undefined;
  readonly unitMemory: UnitMemory;
  readonly teamMemory: TeamMemory;
  /** The lookahead budget for each ready unit, or 0 if the team has no need to look ahead now. */
  readonly lookahead: number;
}

export interface DecisionRequest {
  readonly state: unknown;
  readonly memory: BrainMemory;
  /** The unit that is to act. Without it, the first team that is ready chooses. */
  readonly id?: string | undefined;
  /** The only units that may be chosen to act. */
  readonly among?: ReadonlySet<string> | undefined;
  /** A plan whose next turn is this one. */
  readonly plan?: TeamPlan | undefined;
  readonly traps?: Traps | undefined;
  /** The decision is part of a rollout, so its reasons are not recorded. */
  readonly simulated?: boolean;
  /** Overrides the units' brains, as when a rollout assumes that enemies are tacticians. */
  readonly brainOf?: (unit: Combatant) => string;
}

/** A unit whose mind has been ticked for this turn. */
interface TickedUnit {
  readonly turn: TurnContext;
  readonly brain: CompiledBrain;
  readonly mind: MindState;
}

/** The plan's next turn if it is still legal, and otherwise the best by score. */
function* choose(evaluator: Evaluator, plan: TeamPlan | undefined): Generator<void, ScoredCandidate> {
  const best = yield* evaluator.best();
  const candidate = plan && evaluator.moves.find(plan.turns[0].cell, plan.turns[0].action);
  if (!plan || !candidate) return best;
  const [found, habit] = plan.options.map(({ terms }) => terms.reduce((sum, [, amount]) => sum + amount, 0));
  return evaluator.favor(candidate, best, Math.max(0, found - habit));
}

export class TurnPlanner {
  readonly rules: AnyRules;
  readonly registry: BrainRegistry;
  readonly seed: number;
  difficulty: number;
  /** The scratch memory that nobody holds, the latest last. */
  private readonly spare: Scratch[] = [];

  constructor(rules: AnyRules, registry: BrainRegistry, seed: number, difficulty: number) {
    this.rules = rules;
    this.registry = registry;
    this.seed = seed;
    this.difficulty = difficulty;
  }

  /** Whether `outcome` can be asked without giving away what a team has not seen. */
  get canForesee(): boolean {
    const { outcome, sees, known } = this.rules;
    return outcome !== undefined && (sees === undefined || known !== undefined);
  }

  /** Scratch memory that no other snapshot will take until it is returned. It need not be returned. */
  borrowScratch(state: unknown): Scratch {
    const { width, height, moves, links } = this.rules.board(state);
    const board = { width, height, moves, links };
    const scratch = this.spare.pop();
    return scratch?.fits(board) ? scratch : new Scratch(board);
  }

  returnScratch(...scratches: Scratch[]): void {
    this.spare.push(...scratches);
  }

  /** The snapshot can answer questions about cells only until the next one is made. Its lists of units stay valid. */
  snapshotFor(state: unknown, team: string): BattleSnapshot {
    return this.withSnapshot(state, team, (snapshot) => snapshot);
  }

  /**
   * Calls `use` with a snapshot that stays valid for the whole call. Any snapshot made meanwhile, as when a game's
   * condition asks the commander for a threat map, gets scratch memory of its own.
   */
  withSnapshot<Result>(state: unknown, team: string, use: (snapshot: BattleSnapshot) => Result, traps?: Traps): Result {
    const scratch = this.borrowScratch(state);
    const result = use(new BattleSnapshot(this.rules, state, scratch, team, traps));
    this.returnScratch(scratch);
    return result;
  }

  /** Makes an earlier snapshot valid again for the length of a call. */
  resuming<Result>(snapshot: BattleSnapshot, use: () => Result): Result {
    const scratch = this.borrowScratch(snapshot.given);
    snapshot.resume(scratch);
    const result = use();
    this.returnScratch(scratch);
    return result;
  }

  /** The unit that a request names or, by default, the first ready unit that is not a player's. */
  subjectOf({ state, id, among, brainOf: nameOf = brainOf }: DecisionRequest): Combatant | undefined {
    const units = this.rules.units(state);
    for (const each of id === undefined ? this.rules.turn(state).ready : [id]) {
      const unit = units.find((unit) => unit.id === each);
      if (!unit) {
        const advice = hint(
          String(each),
          units.map((unit) => unit.id),
        );
        throw new DenizenError('unknown-id', `There is no unit named ${describeValue(each)} on the board.${advice}`);
      }
      if (id !== undefined || (nameOf(unit) !== 'player' && (among?.has(each) ?? true))) return unit;
    }
    return undefined;
  }

  /** Decides who acts next and how, without search or lookahead. Returns null if no unit with a brain is ready. */
  *propose(request: DecisionRequest): Generator<void, Proposal | null> {
    const subject = this.subjectOf(request);
    if (!subject) return null;
    const scratch = this.borrowScratch(request.state);
    const snapshot = new BattleSnapshot(this.rules, request.state, scratch, subject.team, request.traps);
    const proposal = yield* this.proposeIn(snapshot, request, subject);
    this.returnScratch(scratch);
    return proposal;
  }

  /** How a unit would score its turn, if it means to fight beside its team. A leader always has a part in a plan. */
  planningBrainOf(
    snapshot: BattleSnapshot,
    request: DecisionRequest,
    team: TeamMemory,
    unit: Combatant,
  ): { moves: MoveGenerator; effective: EffectiveWeights; looksAhead: boolean } | undefined {
    const { turn } = this.tickMind(snapshot, team, request, unit);
    const { intent } = turn;
    if (!intent || !(intent.weights.teamwork > 0 || unit.leader)) return undefined;
    const effective = this.effectiveWeightsOf(snapshot, team, unit, intent);
    return { moves: turn.moves, effective, looksAhead: intent.lookahead > 0 };
  }

  /** Whether a unit's brain may leave its turn to scoring. */
  canPlan({ brainOf: nameOf = brainOf }: DecisionRequest, unit: Combatant): boolean {
    return nameOf(unit) !== 'player' && !this.registry.get(nameOf(unit)).solo;
  }

  skillOf(unit: Combatant): number {
    return unit.difficulty ?? this.difficulty;
  }

  randomFor(purpose: string, { round }: BattleSnapshot, agent: string): Random {
    return createRandom(this.seed, `${purpose} ${round}`, agent);
  }

  /** Scores one unit's candidates, with a tactician's weights if its brain does not score. */
  evaluatorFor(snapshot: BattleSnapshot, request: DecisionRequest, subject: Combatant): Evaluator {
    const { team, first } = this.prepareTeam(snapshot, request, subject);
    const { turn } = first;
    if (!turn.intent) turn.fight();
    const members = this.gatherSquad(snapshot, team, request, first).map((member) => member.turn.moves);
    const weights = this.effectiveWeightsOf(snapshot, team, turn.unit, turn.intent as ScoringIntent);
    const evaluator = new Evaluator(snapshot, new Squad(snapshot, members), 0, weights);
    if (request.plan) finish(choose(evaluator, request.plan));
    return evaluator;
  }

  private *proposeIn(
    snapshot: BattleSnapshot,
    request: DecisionRequest,
    subject: Combatant,
  ): Generator<void, Proposal> {
    const { team, first } = this.prepareTeam(snapshot, request, subject);
    const members = first.turn.intent ? this.gatherSquad(snapshot, team, request, first) : [first];
    // Listing a member's actions is most of the squad's work.
    for (const { turn } of members) if (turn.intent && turn.moves.actions.length > 0 && snapshot.meter.isDue()) yield;
    const squad =
      first.turn.intent &&
      new Squad(
        snapshot,
        members.map(({ turn }) => turn.moves),
      );
    const mustShelter = first.turn.unit.leader === true && team.actFirst[0] === first.turn.unit.id;
    const member = squad && request.id === undefined ? squad.first(mustShelter) : 0;
    const { unit, intent } = members[member].turn;
    if (snapshot.meter.isDue()) yield;
    const evaluator =
      squad && intent && new Evaluator(snapshot, squad, member, this.effectiveWeightsOf(snapshot, team, unit, intent));
    if (snapshot.meter.isDue()) yield;
    const best = evaluator && (yield* choose(evaluator, request.plan));
    return this.proposalOf(request, team, members[member], evaluator, best);
  }

  private proposalOf(
    request: DecisionRequest,
    team: TeamMemory,
    { turn, brain, mind }: TickedUnit,
    evaluator: Evaluator | undefined,
    best: ScoredCandidate | undefined,
  ): Proposal {
    const { snapshot, unit, intent } = turn;
    const plan = best?.plan === undefined ? undefined : request.plan;
    const via = plan?.turns[0].via ?? null;
    const detour = best && via !== null ? detourTo(snapshot, turn.moves, best.candidate, via) : undefined;
    const steps = detour ?? (best ? turn.moves.stepsFor(best.candidate) : turn.steps);
    const attacked = best ? best.candidate.blow !== undefined : steps.some(({ kind }) => kind === 'attack');
    // A host may ask again after each step. The empty answer that ends such a turn is not holding back.
    const isFirstRequest = request.memory.units.get(unit.id)?.round !== snapshot.round;
    const heldBack = isFirstRequest && !attacked && best !== undefined && Boolean(evaluator?.isHoldingBack(best));
    const record = request.simulated
      ? null
      : {
          description: describeSteps(steps),
          ordered: false,
          options: evaluator && best ? recordOptions(snapshot, evaluator, best) : [],
          plans: intent?.lookahead ? team.plans : [],
          plan: plan?.options ?? [],
        };
    const skill = this.skillOf(unit);
    const hasSetups = request.memory.units.get(unit.id)?.hasSetups ?? false;
    const isNews = (attacked && !team.attacked) || (heldBack && !team.heldBack);
    const step = best?.candidate.forecast?.step;
    return {
      unit,
      steps,
      snapshot,
      moves: best && turn.moves,
      turn: best && {
        unit: unit.id,
        cell: turn.moves.cells[best.candidate.cellIndex],
        via,
        action: step ? keyOf(step) : null,
      },
      unitMemory: { brain: brain.name, mind, round: snapshot.round, waypoint: turn.waypoint, hasSetups, record },
      teamMemory: isNews ? { ...team, attacked: team.attacked || attacked, heldBack: team.heldBack || heldBack } : team,
      lookahead: intent && !team.strategy && this.canForesee ? intent.lookahead * skill * skill : 0,
    };
  }

  /** Brings the team's memory up to date, and finds the unit whose turn comes up. */
  private prepareTeam(
    snapshot: BattleSnapshot,
    request: DecisionRequest,
    subject: Combatant,
  ): { team: TeamMemory; first: TickedUnit } {
    const { memory, id, among, brainOf: nameOf = brainOf } = request;
    const started = startRound(memory.teams.get(snapshot.team) ?? NEW_TEAM_MEMORY, snapshot);
    const team = updateSearch(snapshot, started, () => this.randomFor('search', snapshot, snapshot.team));
    const canAct = (unit: Combatant | undefined): unit is Combatant =>
      unit?.team === snapshot.team &&
      snapshot.isReady(unit) &&
      nameOf(unit) !== 'player' &&
      (among?.has(unit.id) ?? true);
    const find = (id: string): Combatant | undefined => snapshot.allies.find((unit) => unit.id === id);
    if (id !== undefined) return { team, first: this.tickMind(snapshot, team, request, find(id) ?? subject) };
    const next = team.queue.findIndex((id) => canAct(find(id)));
    const isSolo = (unit: Combatant): boolean => this.registry.get(nameOf(unit)).solo;
    const { queue, actFirst } =
      next >= 0
        ? { ...team, queue: team.queue.slice(next) }
        : turnOrderOf(snapshot, snapshot.allies.filter(canAct), isSolo);
    // Attacks come before mere moves, which can then make use of whatever the attacks have opened up.
    for (let i = 0; i < actFirst.length; i++) {
      const unit = find(actFirst[i]);
      const first = canAct(unit) ? this.tickMind(snapshot, team, request, unit) : undefined;
      const isUrgent = (turn: TurnContext): boolean =>
        !turn.intent || turn.unit.leader === true || canAttackInRank(snapshot, turn.moves);
      if (!first || !isUrgent(first.turn)) continue;
      return { team: { ...team, queue, actFirst: actFirst.slice(i) }, first };
    }
    return {
      team: { ...team, queue, actFirst: [] },
      first: this.tickMind(snapshot, team, request, find(queue[0]) ?? subject),
    };
  }

  private tickMind(
    snapshot: BattleSnapshot,
    team: TeamMemory,
    { memory, brainOf: nameOf = brainOf }: DecisionRequest,
    unit: Combatant,
  ): TickedUnit {
    const brain = this.registry.get(nameOf(unit));
    const remembered = memory.units.get(unit.id);
    const own = remembered?.brain === brain.name ? remembered : undefined;
    const mind = own ? brain.mind.copy(own.mind) : brain.mind.start();
    const turn = new TurnContext(snapshot, unit, {
      waypoint: own?.waypoint ?? 0,
      resumed: remembered?.round === snapshot.round,
      searchTarget: team.search?.at,
    });
    brain.mind.tick(mind, turn, snapshot.round, this.randomFor('mind', snapshot, unit.id));
    return { turn, brain, mind };
  }

  /** The first unit, and its nearest ready teammates who mean to fight and could join in. */
  private gatherSquad(
    snapshot: BattleSnapshot,
    team: TeamMemory,
    request: DecisionRequest,
    first: TickedUnit,
  ): TickedUnit[] {
    const { unit, moves } = first.turn;
    const skill = this.skillOf(unit);
    const members = [first];
    if (moves.actions.length === 0) return members;
    if (skill < 1 && !this.randomFor('teamwork', snapshot, snapshot.team).chance(skill)) return members;
    const canPlan = (mate: Combatant): boolean => this.canPlan(request, mate) && (request.among?.has(mate.id) ?? true);
    for (const mate of nearbySquadmates(snapshot, moves, canPlan)) {
      const ticked = this.tickMind(snapshot, team, request, mate);
      if (ticked.turn.intent?.weights.teamwork) members.push(ticked);
    }
    return members;
  }

  private effectiveWeightsOf(
    snapshot: BattleSnapshot,
    team: TeamMemory,
    unit: Combatant,
    intent: ScoringIntent,
  ): EffectiveWeights {
    return effectiveWeightsOf(snapshot, team, unit, intent, this.skillOf(unit), (purpose) =>
      this.randomFor(purpose, snapshot, unit.id),
    );
  }
}

export function remember(memory: BrainMemory, { unit, unitMemory, teamMemory }: Proposal): void {
  memory.units.set(unit.id, unitMemory);
  memory.teams.set(unit.team, teamMemory);
}
