// A battle under the standard rules: the state, the dice and the brains, behind one interface.

import { DenizenError, describeValue } from '../core/errors.js';
import { Emitter } from '../core/events.js';
import type { Random } from '../core/random.js';
import type { Save, SaveChange } from '../core/save.js';
import { sealSave } from '../core/save.js';
import type { Why } from '../core/why.js';
import type { MindView } from '../mind/debug/view.js';
import type { Point } from '../nav/grid/types.js';
import type { Reach } from '../nav/search/types.js';
import type { Battle, BattleCommand, Orders } from './battle-types.js';
import type { AnyRules } from './brains/board/snapshot.js';
import type { BrainRegistry } from './brains/library/registry.js';
import { describeSteps } from './brains/memory/explain.js';
import type { BrainMemory } from './brains/memory/memory.js';
import { saveMemory } from './brains/memory/save.js';
import { BrainRunner } from './brains/runner.js';
import { finish, inSlices } from './brains/time-slicing.js';
import { type Proposal, remember, TurnPlanner } from './brains/turn-planner.js';
import type { CellScore, Decision, Thinking } from './decision.js';
import type { BattleEvent } from './events.js';
import { EVENT_TYPES } from './events.js';
import type { Forecast } from './rules.js';
import { actionsOn } from './standard/actions/list.js';
import type { BattleAction } from './standard/actions/steps.js';
import { checkSender, readCommand, readOrders, runCommand } from './standard/commands.js';
import { fogRules, standardRules } from './standard/rules.js';
import { FORMAT } from './standard/save/format.js';
import { saveState } from './standard/save/write.js';
import { Draft } from './standard/state/draft.js';
import { unitsSeenBy } from './standard/state/fog.js';
import type { BattleState } from './standard/state/state.js';
import { checkTeam, refuse, unitOf } from './standard/state/state.js';
import { reachOf } from './standard/turns/movement.js';
import { advancePhases } from './standard/turns/phases.js';
import { copyOf, summaryOf, viewOf } from './standard/view.js';
import { asIfPhaseOf, asIfTurnOf, dummyTarget } from './standard/what-if.js';
import type { BattleSummary, BattleView } from './views.js';
import type { BattleWorld } from './world.js';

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
  private readonly emitter = new Emitter<BattleEvent>(EVENT_TYPES);
  /** For each decision handed to the host: the state it was made in, and what the brains remember if it is applied. */
  private readonly proposals = new WeakMap<object, { state: BattleState; orders: string; proposal: Proposal }>();
  /** Commands given by listeners, which run after all listeners have received the current events. */
  private readonly queued: (() => void)[] = [];

  constructor({ seed, world, state, dice, library, memory, difficulty, changes }: BattleParts) {
    this.seed = seed;
    this.world = world;
    this.changes = changes;
    this.brains = library.names;
    this.on = this.emitter.on.bind(this.emitter);
    this.state = state;
    this.difficulty = difficulty;
    this.dice = dice;
    const rules = (state.fog ? fogRules : standardRules) as AnyRules;
    this.runner = new BrainRunner(new TurnPlanner(rules, library, seed, difficulty ?? this.world.difficulty), memory);
  }

  decide(id: string): BattleDecision {
    return finish(this.deliberate(unitOf(this.state, id).id)) as BattleDecision;
  }

  think(id?: string): Thinking<BattleDecision> | null {
    const { state, runner } = this;
    if (id !== undefined) unitOf(state, id);
    else if (!runner.planner.subjectOf(runner.request(state))) return null;
    return inSlices(this.deliberate(id), () => {
      if (state !== this.state) refuse('The battle has changed since this thinking began.');
    }) as Thinking<BattleDecision>;
  }

  apply(given: Orders): void {
    const orders = readOrders(given);
    const made = this.proposals.get(given);
    this.perform(() => {
      const isAsMade = made?.state === this.state && made.orders === JSON.stringify(orders);
      this.act(orders, isAsMade ? made.proposal : undefined);
    });
  }

  playNext(): BattleDecision | null {
    this.checkNotListening('playNext');
    const { state, runner } = this;
    const proposal = finish(runner.deliberate(state));
    if (!proposal) {
      if (state.ready.length === 0 && !state.ending) this.perform(() => this.change(() => {}));
      return null;
    }
    this.perform(() => this.act({ unit: proposal.unit.id, steps: proposal.steps as Orders['steps'] }, proposal));
    return runner.decisionOf(proposal) as BattleDecision;
  }

  playPhase(): void {
    this.checkNotListening('playPhase');
    const { round, phase } = this.state;
    this.playWhile((state) => state.round === round && state.phase === phase);
  }

  playRounds(rounds: number): void {
    this.checkNotListening('playRounds');
    if (!Number.isSafeInteger(rounds) || rounds < 0) {
      throw new DenizenError('bad-argument', `Rounds must be a whole number, 0 or more, not ${describeValue(rounds)}.`);
    }
    const end = this.state.round + rounds;
    this.playWhile(({ round }) => round < end);
  }

  command(given: BattleCommand, from?: string): void {
    const command = readCommand(given);
    if (from !== undefined) checkTeam(this.state, from);
    this.perform(() => {
      if (from !== undefined) checkSender(this.state, command, from);
      if (command.type === 'act') this.act(command);
      else if (command.type !== 'setDifficulty')
        this.change((draft) => runCommand(draft, this.runner.planner.registry, command));
      else {
        this.difficulty = this.runner.planner.difficulty = command.difficulty;
        this.state = { ...this.state };
      }
    });
  }

  summary(): BattleSummary {
    return summaryOf(this.state, this.seed);
  }

  view(team?: string): BattleView {
    const { state } = this;
    return viewOf(
      state,
      this.world,
      team === undefined ? team : checkTeam(state, team),
      this.runner.planner.difficulty,
    );
  }

  reach(id: string): Reach {
    return reachOf(this.state, unitOf(this.state, id));
  }

  actions(id: string, from?: Point): Forecast<BattleAction>[] {
    const { state } = this;
    const unit = unitOf(state, id);
    if (from !== undefined) state.setup.arena.shape.cellOf(from);
    return unitsSeenBy(state, unit.team).flatMap((target) => actionsOn(state, unit, from ?? unit.at, target));
  }

  threat(team: string, id?: string): number[] {
    const state = { ...this.state, ready: [] };
    const victim = id === undefined ? dummyTarget(state, checkTeam(state, team)) : unitOf(state, id);
    if (victim.team !== team) throw new DenizenError('bad-argument', `${id} is not a unit of ${team}.`);
    return this.runner.threat(state, victim);
  }

  scores(id: string): CellScore<BattleAction>[] {
    return this.runner.scores(asIfTurnOf(this.state, id), id) as CellScore<BattleAction>[];
  }

  intentions(team: string): BattleDecision[] {
    return this.runner.intentions(asIfPhaseOf(this.state, checkTeam(this.state, team))) as BattleDecision[];
  }

  explain(id: string): Why {
    const gone = this.state.gone.find((unit) => unit.id === id);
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
    const { brain } = this.state.gone.find((unit) => unit.id === id) ?? unitOf(this.state, id);
    return this.runner.inspect(id, brain);
  }

  save(): Save<'battle'> {
    const { seed, world, dice, difficulty, state, runner } = this;
    const memory = saveMemory(runner.memory, runner.planner.registry);
    return sealSave(FORMAT, {
      ...copyOf({ seed, world, dice: dice.save(), difficulty, state: saveState(state) }),
      memory,
    });
  }

  private *deliberate(id?: string): Generator<void, BattleDecision | null> {
    const { state, runner } = this;
    const proposal = yield* runner.deliberate(id === undefined ? state : asIfTurnOf(state, id), id);
    if (!proposal) return null;
    const decision = runner.decisionOf({ ...proposal, steps: copyOf(proposal.steps) });
    if (proposal.unitMemory.brain === unitOf(state, proposal.unit.id).brain)
      this.proposals.set(decision, { state, orders: JSON.stringify(readOrders(decision)), proposal });
    return decision as BattleDecision;
  }

  private playWhile(goesOn: (state: BattleState) => boolean): void {
    for (let before: BattleState | undefined; before !== this.state && goesOn(this.state); this.playNext())
      before = this.state;
  }

  /** Without a `proposal`, the orders came from elsewhere: they may be a copy of the brain's, or overrule it. */
  private act(orders: Orders, given?: Proposal): void {
    const { state, runner } = this;
    const { unit: id, steps } = orders;
    const own =
      given ??
      (state.ready.includes(id) && unitOf(state, id).brain !== 'player' ? finish(runner.deliberate(state, id)) : null);
    this.change((draft) => runCommand(draft, runner.planner.registry, { type: 'act', ...orders }));
    const deed = given ? '' : describeSteps(steps);
    if (own && (given || own.unitMemory.record?.description === deed)) remember(runner.memory, own);
    else runner.overrule(unitOf(state, id), state.round, deed);
  }

  /** Makes the next state. If `edit` throws, nothing has changed. */
  private change(edit: (draft: Draft) => void): void {
    const draft = new Draft(this.state, this.dice);
    edit(draft);
    advancePhases(draft);
    this.state = draft.state;
    for (const event of draft.events) this.emitter.emit(event);
  }

  /** Runs `work` and delivers its events. Called from a listener, it only queues the work. */
  private perform(work: () => void): void {
    this.queued.push(work);
    if (this.emitter.delivering) return;
    const failures: unknown[] = [];
    for (const next of this.queued) {
      try {
        next();
        this.emitter.flush();
      } catch (error) {
        failures.push(error);
      }
    }
    this.queued.length = 0;
    if (failures.length > 0) throw failures[0];
  }

  private checkNotListening(method: string): void {
    if (this.emitter.delivering)
      refuse(`A listener cannot call ${method}. Call it once the current call has returned.`);
  }
}
