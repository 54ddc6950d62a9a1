// One team's decision: who acts next, and how. It depends only on the state and the memory, and changes neither.
import { DenizenError, describeValue } from '../../core/errors.js';
import { createRandom, type Random } from '../../core/random.js';
import { hint } from '../../core/spelling.js';
import type { MindState } from '../../mind/mind.js';
import type { AnyStep, Board, Combatant } from '../rules.js';
import { type AnyRules, brainOf, rangeOf, Scene, Table } from './board/snapshot.js';
import type { Brain, BrainRegistry } from './library/registry.js';
import { describeSteps, optionsOf } from './memory/explain.js';
import { type BrainMemory, FRESH_TEAM, type TeamMemory, type UnitMemory } from './memory/memory.js';
import { type Temper, temperOf } from './scoring/effective-weights.js';
import { Judge } from './scoring/evaluator.js';
import { SQUAD_SIZE, Squad } from './squad/squad.js';
import { openRound, ordersOf, scout } from './squad/team.js';
import { radiusOf } from './threat/threat.js';
import { type Intent, OpenTurn } from './turn.js';

/** A decision, and what the brains will remember if it is taken. */
export interface Proposal {
  readonly unit: Combatant;
  readonly steps: readonly AnyStep[];
  readonly ofUnit: UnitMemory;
  readonly ofTeam: TeamMemory;
  /** More than 0 if the unit's team should look ahead first, and has not. */
  readonly foresight: number;
}

export interface Question {
  readonly state: unknown;
  readonly memory: BrainMemory;
  /** The unit that is to act. Without it, the first team that is ready chooses. */
  readonly id?: string | undefined;
  /** It is only imagined, so it needs no reasons. */
  readonly imagined?: boolean;
  /** The brain to take a unit to have, in place of its own. */
  readonly brainOf?: (unit: Combatant) => string;
}

/** A unit whose mind has had its say. */
interface Counsel {
  readonly turn: OpenTurn;
  readonly brain: Brain;
  readonly mind: MindState;
}

/** A squad is drawn from this many of a unit's nearest allies. */
const NEIGHBORHOOD = 16;

function sameBoard(a: Board, b: Board): boolean {
  return a.width === b.width && a.height === b.height && a.moves === b.moves && a.links === b.links;
}

export class TurnPlanner {
  readonly rules: AnyRules;
  readonly registry: BrainRegistry;
  readonly seed: number;
  difficulty: number;
  private table: Table | undefined;

  constructor(rules: AnyRules, registry: BrainRegistry, seed: number, difficulty: number) {
    this.rules = rules;
    this.registry = registry;
    this.seed = seed;
    this.difficulty = difficulty;
  }

  sceneFor(state: unknown, team: string): Scene {
    const { width, height, moves, links } = this.rules.board(state);
    const board = { width, height, moves, links };
    if (!this.table || !sameBoard(this.table.arena.board, board)) this.table = new Table(board);
    return new Scene(this.rules, state, this.table, team);
  }

  /** The unit that a question is about, or the first that is ready and has a brain. */
  subjectOf({ state, id, brainOf: nameOf = brainOf }: Question): Combatant | undefined {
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
      if (id !== undefined || nameOf(unit) !== 'player') return unit;
    }
    return undefined;
  }

  propose(question: Question): Proposal | null {
    const subject = this.subjectOf(question);
    if (!subject) return null;
    const { scene, team, first } = this.convene(question, subject);
    const party = first.turn.intent ? this.gather(scene, team, question, first) : [first];
    const squad =
      first.turn.intent &&
      new Squad(
        scene,
        party.map(({ turn }) => turn.options),
      );
    const isSheltering = first.turn.unit.leader === true && team.vanguard[0] === first.turn.unit.id;
    const member = squad && question.id === undefined ? squad.first(isSheltering) : 0;
    const { turn, brain, mind } = party[member];
    const { unit, intent } = turn;
    const judge = squad && intent && new Judge(scene, squad, member, this.temperOf(scene, team, unit, intent));
    const best = judge?.best();
    const steps = best ? turn.options.stepsFor(best.choice) : turn.steps;
    const attacked = best ? best.choice.blow !== undefined : steps.some(({ kind }) => kind === 'attack');
    // A host that asks after every step is told at last to wait, and that is no holding back.
    const isFirst = question.memory.units.get(unit.id)?.round !== scene.round;
    const heldBack = isFirst && !attacked && best !== undefined && Boolean(judge?.isHoldingBack(best));
    const note = question.imagined
      ? null
      : {
          deed: describeSteps(steps),
          ordered: false,
          options: judge && best ? optionsOf(scene, judge, best) : [],
          plans: intent?.foresight ? team.plans : [],
        };
    const skill = unit.difficulty ?? this.difficulty;
    return {
      unit,
      steps,
      ofUnit: { brain: brain.name, mind, round: scene.round, waypoint: turn.waypoint, note },
      ofTeam: { ...team, attacked: team.attacked || attacked, heldBack: team.heldBack || heldBack },
      foresight: intent && !team.doctrine && this.rules.outcome ? intent.foresight * skill * skill : 0,
    };
  }

  /** The scoring of one unit's turn. A brain that keeps no score gets a tactician's. */
  judgeOf(question: Question & { readonly id: string }): { scene: Scene; judge: Judge } {
    const { scene, team, first } = this.convene(question, this.subjectOf(question) as Combatant);
    if (!first.turn.intent) first.turn.fight();
    const squad = new Squad(
      scene,
      this.gather(scene, team, question, first).map(({ turn }) => turn.options),
    );
    return {
      scene,
      judge: new Judge(scene, squad, 0, this.temperOf(scene, team, first.turn.unit, first.turn.intent as Intent)),
    };
  }

  private randomFor(purpose: string, { round }: Scene, agent: string): Random {
    return createRandom(this.seed, `${purpose} ${round}`, agent);
  }

  /** Brings the team's memory up to date, and finds the unit whose turn comes up. */
  private convene(question: Question, subject: Combatant): { scene: Scene; team: TeamMemory; first: Counsel } {
    const { state, memory, id, brainOf: nameOf = brainOf } = question;
    const scene = this.sceneFor(state, subject.team);
    const opened = openRound(memory.teams.get(scene.team) ?? FRESH_TEAM, scene.round);
    const team = scout(scene, opened, () => this.randomFor('search', scene, scene.team));
    const isUp = (unit: Combatant | undefined): unit is Combatant =>
      unit?.team === scene.team && scene.isReady(unit) && nameOf(unit) !== 'player';
    const find = (id: string): Combatant | undefined => scene.allies.find((unit) => unit.id === id);
    if (id !== undefined) return { scene, team, first: this.consult(scene, team, question, find(id) ?? subject) };
    const next = team.queue.findIndex((id) => isUp(find(id)));
    const isSolo = (unit: Combatant): boolean => this.registry.get(nameOf(unit)).solo;
    const { queue, vanguard } =
      next >= 0 ? { ...team, queue: team.queue.slice(next) } : ordersOf(scene, scene.allies.filter(isUp), isSolo);
    // Attacks come before mere moves, which can then make use of whatever the attacks have opened up.
    for (let i = 0; i < vanguard.length; i++) {
      const unit = find(vanguard[i]);
      const first = isUp(unit) ? this.consult(scene, team, question, unit) : undefined;
      const isUrgent = (turn: OpenTurn): boolean =>
        !turn.intent || turn.unit.leader === true || turn.options.actions.some(({ blow }) => blow);
      if (!first || !isUrgent(first.turn)) continue;
      return { scene, team: { ...team, queue, vanguard: vanguard.slice(i) }, first };
    }
    return {
      scene,
      team: { ...team, queue, vanguard: [] },
      first: this.consult(scene, team, question, find(queue[0]) ?? subject),
    };
  }

  private consult(
    scene: Scene,
    team: TeamMemory,
    { memory, brainOf: nameOf = brainOf }: Question,
    unit: Combatant,
  ): Counsel {
    const brain = this.registry.get(nameOf(unit));
    const remembered = memory.units.get(unit.id);
    const own = remembered?.brain === brain.name ? remembered : undefined;
    const mind = own ? brain.mind.copy(own.mind) : brain.mind.start();
    const turn = new OpenTurn(scene, unit, {
      waypoint: own?.waypoint ?? 0,
      resumed: remembered?.round === scene.round,
      lead: team.search?.at,
    });
    brain.mind.tick(mind, turn, scene.round, this.randomFor('mind', scene, unit.id));
    return { turn, brain, mind };
  }

  /** The first unit, and its nearest ready teammates who mean to fight and could join in. */
  private gather(scene: Scene, team: TeamMemory, question: Question, first: Counsel): Counsel[] {
    const { unit, options } = first.turn;
    const { brainOf: nameOf = brainOf } = question;
    const skill = unit.difficulty ?? this.difficulty;
    const party = [first];
    if (options.actions.length === 0) return party;
    if (skill < 1 && !this.randomFor('teamwork', scene, scene.team).chance(skill)) return party;
    const reachOf = (each: Combatant): number => radiusOf(scene, each, options.stride);
    const targets = scene.nearest(unit, 'enemies', SQUAD_SIZE, { within: reachOf(unit) + 1 });
    if (targets.length === 0) return party;
    const isNear = (mate: Combatant): boolean =>
      targets.some((target) => scene.gap(mate, target) <= Math.max(reachOf(mate), rangeOf(unit)[1])) ||
      (mate.healer === true && scene.gap(mate, unit) <= reachOf(mate));
    const couldJoin = (mate: Combatant): boolean =>
      mate.team === scene.team &&
      isNear(mate) &&
      scene.isReady(mate) &&
      nameOf(mate) !== 'player' &&
      !this.registry.get(nameOf(mate)).solo;
    const neighbors = scene.nearest(unit, 'allies', NEIGHBORHOOD);
    for (const mate of neighbors.filter(couldJoin).slice(0, SQUAD_SIZE - 1)) {
      const counsel = this.consult(scene, team, question, mate);
      if (counsel.turn.intent?.weights.teamwork) party.push(counsel);
    }
    return party;
  }

  private temperOf(scene: Scene, team: TeamMemory, unit: Combatant, intent: Intent): Temper {
    const skill = unit.difficulty ?? this.difficulty;
    return temperOf(scene, team, unit, intent, skill, (purpose) => this.randomFor(purpose, scene, unit.id));
  }
}

export function remember(memory: BrainMemory, { unit, ofUnit, ofTeam }: Proposal): void {
  memory.units.set(unit.id, ofUnit);
  memory.teams.set(unit.team, ofTeam);
}
