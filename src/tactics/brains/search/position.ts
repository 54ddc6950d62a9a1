// The tree of positions that a search has looked at. A position is the host's `outcome` of one more turn, so a path
// from the root is a line of play. Positions are kept, since most lines begin as an earlier one did. No two are ever
// taken for the same, because a host's state may differ in ways that brains cannot see.
import type { AnyStep, Blow, Combatant, MoveStep } from '../../rules.js';
import { detourTo } from '../board/detour.js';
import { type Candidate, keyOf, MoveGenerator } from '../board/move-generator.js';
import type { Scratch } from '../board/scratch.js';
import { type AnyRules, BattleSnapshot, type Traps } from '../board/snapshot.js';
import type { PlannedTurn } from '../memory/memory.js';
import type { WorkMeter } from '../time-slicing.js';

/** A line may be this many turns longer than its group is large, for units that act again. */
const MAX_EXTRA_TURNS = 4;

/** What all the positions of one search share. */
export interface SearchTree {
  readonly rules: AnyRules;
  readonly scratch: Scratch;
  readonly meter: WorkMeter;
  readonly traps?: Traps | undefined;
  readonly team: string;
  /** The units whose turns are searched, each with whether it must attack if it can. */
  readonly members: ReadonlyMap<string, { readonly mustAttack: boolean }>;
  /** The unit that must act first, if the host has named one. */
  readonly first?: string | undefined;
}

/** A turn as it was played, in a position's parent. */
export interface PlayedTurn extends PlannedTurn {
  readonly actor: Combatant;
  readonly candidate: Candidate;
}

/** What a line does to one unit. */
export interface UnitToll {
  /** As it was when the line first touched it. */
  readonly unit: Combatant;
  readonly isEnemy: boolean;
  /** The id of the unit whose turn last hurt or healed it. */
  readonly by: string;
  readonly blows: readonly Partial<Blow>[];
  readonly healed: number;
  /** The hit points that it can expect to lose. */
  readonly damage: number;
  readonly deathChance: number;
  /** It is no longer on the board in the line's last position. */
  readonly isGone: boolean;
}

export interface Tally {
  readonly tolls: ReadonlyMap<string, UnitToll>;
  /** The chance that the line's setups all work, and the chance that the enemies it removes do fall. */
  readonly setupChance: number;
  readonly killsChance: number;
}

/** What a unit may do in a position. */
export interface Choices {
  readonly moves: MoveGenerator;
  /** The indexes of the cells that it may end on with no action. */
  readonly stops: readonly number[];
  /** For each action, by its key, the cells that it can be taken from. */
  readonly actions: ReadonlyMap<string, readonly Candidate[]>;
}

function isSameStep(one: AnyStep, other: AnyStep): boolean {
  for (const name in one) if (one[name as 'kind'] !== other[name as 'kind']) return false;
  for (const name in other) if (!(name in one)) return false;
  return true;
}

export class Position {
  readonly tree: SearchTree;
  readonly root: Position;
  readonly parent: Position | undefined;
  readonly turn: PlayedTurn | undefined;
  /** The members that may act now. None once the team's run of turns is over. */
  readonly ready: readonly Combatant[];
  /** Its lists of units can be read at any time. Use `focus` to ask about cells. */
  readonly snapshot: BattleSnapshot;
  /** Filled in by `tallyOf`. */
  tally: Tally | undefined;
  /** In the root: how many positions the tree has. */
  size = 0;
  private readonly depth: number;
  private readonly children = new Map<string, Position>();
  private readonly choices = new Map<Combatant, Choices>();

  constructor(tree: SearchTree, state: unknown, parent?: Position, turn?: PlayedTurn) {
    const snapshot = new BattleSnapshot(tree.rules, state, tree.scratch, tree.team, tree.traps, tree.meter);
    this.tree = tree;
    this.root = parent?.root ?? this;
    this.root.size++;
    this.parent = parent;
    this.turn = turn;
    this.snapshot = snapshot;
    this.depth = parent ? parent.depth + 1 : 0;
    const goesOn = snapshot.round === this.root.snapshot.round && this.depth < tree.members.size + MAX_EXTRA_TURNS;
    const mayAct = ({ id }: Combatant): boolean =>
      tree.members.has(id) && snapshot.ready.includes(id) && (parent !== undefined || (tree.first ?? id) === id);
    this.ready = goesOn ? snapshot.allies.filter(mayAct) : [];
    tree.meter.addUnits(snapshot.units.length);
  }

  /** The positions from the first turn's to this one. */
  get line(): Position[] {
    const line: Position[] = [];
    for (let at: Position = this; at.parent; at = at.parent) line.push(at);
    return line.reverse();
  }

  focus(): BattleSnapshot {
    return this.snapshot.resume();
  }

  choicesOf(unit: Combatant): Choices {
    let choices = this.choices.get(unit);
    if (!choices) {
      choices = this.listChoices(unit);
      this.choices.set(unit, choices);
    }
    return choices;
  }

  /** The position after a turn. With `via`, the walk passes that cell if it can. */
  after(actor: Combatant, candidate: Candidate, action: string | null, via: number | null = null): Position {
    const { moves } = this.choicesOf(actor);
    const cell = moves.cells[candidate.cellIndex];
    const key = `${cell} ${via} ${action} ${actor.id}`;
    let child = this.children.get(key);
    if (child) return child;
    const detour = via === null ? undefined : detourTo(this.focus(), moves, candidate, via);
    if (via !== null && !detour) child = this.after(actor, candidate, action);
    else {
      const steps: (MoveStep | AnyStep)[] = detour ?? moves.stepsFor(candidate);
      const state = this.tree.rules.outcome?.(this.snapshot.state, actor, steps);
      child = new Position(this.tree, state, this, { unit: actor.id, cell, action, via, actor, candidate });
    }
    this.children.set(key, child);
    return child;
  }

  /** The position after a turn that scoring or an earlier search gave, if it is legal here. */
  take(actor: Combatant, { cell, action, via }: PlannedTurn): Position | undefined {
    const candidate = this.choicesOf(actor).moves.find(cell, action);
    return candidate && this.after(actor, candidate, action, via);
  }

  private listChoices(unit: Combatant): Choices {
    const moves = new MoveGenerator(this.focus(), unit);
    const mustAttack = this.tree.members.get(unit.id)?.mustAttack && !unit.leader && moves.canAttack;
    const actions = new Map<string, Candidate[]>();
    let [last, key]: [Candidate | undefined, string] = [undefined, ''];
    for (const candidate of moves.actions) {
      if (!candidate.forecast || !moves.isFree(candidate.cellIndex) || (mustAttack && !candidate.blow)) continue;
      // Most candidates are one attack from one cell after another, and a key is costly.
      if (!last?.forecast || !isSameStep(last.forecast.step, candidate.forecast.step))
        key = keyOf(candidate.forecast.step);
      last = candidate;
      const same = actions.get(key);
      if (same) same.push(candidate);
      else actions.set(key, [candidate]);
    }
    const stops: number[] = [];
    for (let i = 0; i < moves.cells.length && !mustAttack; i++) if (moves.isFree(i)) stops.push(i);
    return { moves, stops, actions };
  }
}
