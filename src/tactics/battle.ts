// A battle under the standard rules: the state, the dice and the brains, behind one interface.

import { DenizenError, describeValue } from '../core/errors.js';
import type { Random } from '../core/random.js';
import type { Save, SaveChange } from '../core/save.js';
import { sealSave } from '../core/save.js';
import type { Why } from '../core/why.js';
import type { MindView } from '../mind/debug/view.js';
import type { Point } from '../nav/grid/types.js';
import type { Reach } from '../nav/search/types.js';
import { checkChoice } from '../nav/validate.js';
import type { Battle, BattleCommand, Orders } from './battle-types.js';
import type { AnyRules } from './brains/board/snapshot.js';
import type { BrainRegistry } from './brains/library/registry.js';
import { describeSteps } from './brains/memory/explain.js';
import type { BrainMemory } from './brains/memory/memory.js';
import { copyMemory } from './brains/memory/memory.js';
import { saveMemory } from './brains/memory/save.js';
import { BrainRunner } from './brains/runner.js';
import { finish, inSlices } from './brains/time-slicing.js';
import { remember, TurnPlanner } from './brains/turn-planner.js';
import { CommandQueue, type CommandReport, type SentCommand } from './command-queue.js';
import type { CellScore, Decision, Thinking } from './decision.js';
import type { BattleEvent } from './events.js';
import type { BattleWorld } from './generated/world.js';
import { Proposals } from './proposals.js';
import type { Forecast } from './rules.js';
import { actionsAtCells, actionsOn } from './standard/actions/list.js';
import type { BattleAction } from './standard/actions/steps.js';
import { checkSender, readCommand, readOrders, runCommand } from './standard/commands.js';
import { standardRules } from './standard/rules.js';
import { FORMAT } from './standard/save/format.js';
import { saveState } from './standard/save/write.js';
import { Draft, type Luck } from './standard/state/draft.js';
import { asKnownTo, asKnownToMover } from './standard/state/knowledge.js';
import type { BattleState } from './standard/state/state.js';
import { checkTeam, findUnit, refuse, unitOf } from './standard/state/state.js';
import { reachOf } from './standard/turns/movement.js';
import { advancePhases } from './standard/turns/phases.js';
import { takeTurn } from './standard/turns/turn.js';
import { checkOrders } from './standard/turns/validate-orders.js';
import { copyOf, summaryOf, viewOf } from './standard/view.js';
import { asIfPhaseOf, asIfTurnOf, dummyTarget } from './standard/what-if.js';
import type { BattleSummary, BattleView } from './views.js';

/** The parts of a new or restored battle. */
export interface BattleParts {
  readonly seed: number;
  readonly world: BattleWorld;
  readonly state: BattleState;
  readonly dice: Random;
  readonly library: BrainRegistry;
  readonly memory: BrainMemory;
  /** Null unless the host has changed the world's. */
  readonly difficulty: number | null;
  readonly changes: readonly SaveChange[];
  /** The commands that listeners had given when the battle was saved. */
  readonly waiting: readonly SentCommand[];
}

type BattleDecision = Decision<BattleAction>;

export class StandardBattle implements Battle {
  readonly kind = 'battle';
  readonly seed: number;
  readonly world: BattleWorld;
  readonly changes: readonly SaveChange[];
  readonly brains: readonly string[];
  readonly on: Battle['on'];
  private state: BattleState;
  private difficulty: number | null;
  private readonly dice: Random;
  private readonly runner: BrainRunner;
  private readonly queue: CommandQueue;
  private readonly proposals: Proposals;

  constructor({ seed, world, state, dice, library, memory, difficulty, changes, waiting }: BattleParts) {
    this.seed = seed;
    this.world = world;
    this.changes = changes;
    this.brains = library.names;
    this.queue = new CommandQueue((sent) => this.carryOut(sent), waiting);
    this.on = this.queue.on;
    this.state = state;
    this.difficulty = difficulty;
    this.dice = dice;
    const rules = standardRules(state) as AnyRules;
    this.runner = new BrainRunner(new TurnPlanner(rules, library, seed, difficulty ?? this.world.difficulty), memory);
    this.proposals = new Proposals(this.runner);
  }

  watch(team: string, listener: (event: BattleEvent) => void): () => void {
    return this.queue.watch(checkTeam(this.state, team), listener);
  }

  decide(id: string): BattleDecision {
    return finish(this.deliberate(unitOf(this.now(), id).id)) as BattleDecision;
  }

  think(id?: string): Thinking<BattleDecision> | null {
    const { runner } = this;
    const state = this.now();
    if (id !== undefined) unitOf(state, id);
    else if (!runner.planner.subjectOf(runner.request(state))) return null;
    return inSlices(this.deliberate(id), () => {
      if (state !== this.state) refuse('The battle has changed since this thinking began.');
    }) as Thinking<BattleDecision>;
  }

  apply(orders: Orders): void {
    this.queue.give({ command: { type: 'act', ...readOrders(orders) } });
  }

  playNext(): BattleDecision | null {
    this.checkNotListening('playNext');
    const state = asKnownToMover(this.now());
    const proposal = finish(this.runner.deliberate(state));
    if (!proposal) {
      if (state.ready.length === 0 && !state.ending) this.queue.give({ command: { type: 'endPhase' } });
      return null;
    }
    this.proposals.keep(state, undefined, proposal);
    this.queue.give({ command: { type: 'act', unit: proposal.unit.id, steps: proposal.steps as Orders['steps'] } });
    return this.runner.decisionOf(proposal) as BattleDecision;
  }

  playPhase(): void {
    this.checkNotListening('playPhase');
    const { round, phase } = this.now();
    this.playWhile((state) => state.round === round && state.phase === phase);
  }

  playRounds(rounds: number): void {
    this.checkNotListening('playRounds');
    if (!Number.isSafeInteger(rounds) || rounds < 0) {
      throw new DenizenError('bad-argument', `Rounds must be a whole number, 0 or more, not ${describeValue(rounds)}.`);
    }
    const end = this.now().round + rounds;
    this.playWhile(({ round }) => round < end);
  }

  command(given: BattleCommand, from?: string): void {
    const command = readCommand(given);
    this.queue.give(from === undefined ? { command } : { command, from: checkTeam(this.state, from) });
  }

  summary(): BattleSummary {
    return summaryOf(this.now(), this.seed);
  }

  view(team?: string): BattleView {
    const state = this.now();
    return viewOf(
      state,
      this.world,
      team === undefined ? team : checkTeam(state, team),
      this.runner.planner.difficulty,
    );
  }

  reach(id: string, seenBy?: string): Reach {
    const state = this.knownTo(seenBy ?? unitOf(this.now(), id).team);
    return reachOf(
      state,
      findUnit(state, id) ?? refuse(`${seenBy} sees no unit named ${describeValue(id)}.`),
      state.units,
    );
  }

  actions(id: string, given?: Point): Forecast<BattleAction>[] {
    const state = this.knownToTeamOf(id);
    const unit = unitOf(state, id);
    if (given !== undefined) state.setup.arena.shape.cellOf(given);
    const from = given ?? unit.at;
    const onUnits = state.units.flatMap((target) => actionsOn(state, unit, from, target));
    return [...onUnits, ...actionsAtCells(state, unit, from, false)];
  }

  preview(given: Orders, luck: Luck = 'hit'): BattleEvent[] {
    const orders = readOrders(given);
    const { team } = checkOrders(this.now(), orders);
    const draft = new Draft({ ...this.knownTo(team), fog: false }, checkChoice('luck', luck, ['hit', 'miss']));
    takeTurn(draft, orders);
    return draft.events;
  }

  threat(team: string, id?: string): number[] {
    if (id !== undefined && unitOf(this.now(), id).team !== team) {
      throw new DenizenError('bad-argument', `${id} is not a unit of ${team}.`);
    }
    const state = { ...this.knownTo(team), ready: [] };
    return this.runner.threat(state, id === undefined ? dummyTarget(state, team) : unitOf(state, id));
  }

  scores(id: string): CellScore<BattleAction>[] {
    return this.runner.scores(asIfTurnOf(this.knownToTeamOf(id), id), id) as CellScore<BattleAction>[];
  }

  intentions(team: string, seenBy = team): BattleDecision[] {
    const state = this.knownTo(seenBy);
    const memory = copyMemory(this.runner.memory);
    // What a team remembers includes what its unseen units saw.
    if (state !== this.knownTo(team)) memory.teams.delete(team);
    return new BrainRunner(this.runner.planner, memory).intentions(asIfPhaseOf(state, team)) as BattleDecision[];
  }

  explain(id: string): Why {
    const gone = this.now().gone.find((unit) => unit.id === id);
    const why = this.runner.explain(id);
    if (why || !gone) return why ?? this.decide(id).why;
    return {
      headline: `${id} ${gone.left ? 'left' : 'fell'} before its first turn`,
      branch: [],
      options: [],
      because: [],
    };
  }

  inspect(id: string): MindView {
    const { brain } = this.now().gone.find((unit) => unit.id === id) ?? unitOf(this.now(), id);
    return this.runner.inspect(id, brain);
  }

  save(): Save<'battle'> {
    const { seed, world, dice, difficulty, state, runner } = this;
    const memory = saveMemory(runner.memory, runner.planner.registry);
    return sealSave(FORMAT, {
      ...copyOf({ seed, world, dice: dice.save(), difficulty, state: saveState(state), waiting: this.queue.waiting }),
      memory,
    });
  }

  private *deliberate(id?: string): Generator<void, BattleDecision | null> {
    const { runner } = this;
    const state = id === undefined ? asKnownToMover(this.state) : this.knownToTeamOf(id);
    const proposal = yield* runner.deliberate(id === undefined ? state : asIfTurnOf(state, id), id);
    if (!proposal) return null;
    this.proposals.keep(state, id, proposal);
    return runner.decisionOf({ ...proposal, steps: copyOf(proposal.steps) }) as BattleDecision;
  }

  /** The state, after any commands that were waiting in the save that the battle was restored from. */
  private now(): BattleState {
    this.queue.resume();
    return this.state;
  }

  private knownTo(team: string): BattleState {
    return asKnownTo(this.now(), checkTeam(this.state, team));
  }

  private knownToTeamOf(id: string): BattleState {
    return this.knownTo(unitOf(this.now(), id).team);
  }

  private playWhile(goesOn: (state: BattleState) => boolean): void {
    for (let before: BattleState | undefined; before !== this.state && goesOn(this.state); this.playNext())
      before = this.state;
  }

  /** Every change to a battle comes through here, as data. If it throws, nothing has changed. */
  private carryOut({ command, from }: SentCommand): CommandReport {
    const { state, runner } = this;
    if (from !== undefined) checkSender(state, command, from);
    const actor = command.type === 'act' ? checkOrders(state, command) : undefined;
    const proposal = command.type === 'act' ? this.proposals.behind(asKnownToMover(state), command) : undefined;
    const draft = new Draft(state, this.dice);
    if (command.type === 'setDifficulty') this.difficulty = runner.planner.difficulty = command.difficulty;
    else {
      runCommand(draft, runner.planner.registry, command);
      advancePhases(draft);
    }
    this.state = draft.state;
    if (proposal) remember(runner.memory, proposal);
    else if (actor) runner.overrule(actor, state.round, describeSteps((command as Orders).steps));
    return draft;
  }

  private checkNotListening(method: string): void {
    if (this.queue.delivering) refuse(`A listener cannot call ${method}. Call it once the current call has returned.`);
  }
}
