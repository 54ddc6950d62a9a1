// A turn that the player is putting together. Nothing happens to the battle until it is given as orders.

import type { Point, Reach } from 'denizen/nav';
import type { Battle, BattleAction, BattleView, Forecast, Orders, UnitView } from 'denizen/tactics';
import { sameCell } from './board/layout.js';
import { areAllies, unitIn } from './moment.js';
import { type Outlook, outlookOf } from './outlook.js';

/** An action, and the cell to take it from. */
export interface Choice extends Forecast<BattleAction> {
  readonly from: Point;
}

/** The cell that an action is aimed at, or that of its target. */
export function cellAimedAt(view: BattleView, step: BattleAction): Point | undefined {
  return 'at' in step ? step.at : unitIn(view, step.target)?.at;
}

/** The ability, if it is one that is aimed at a cell. */
export function castOf(choice: Choice | undefined): string | undefined {
  return choice?.step.kind === 'cast' ? choice.step.ability : undefined;
}

export class PendingTurn {
  readonly unit: UnitView;
  readonly reach: Reach;
  /** Every action from every cell in reach. */
  readonly choices: readonly Choice[];
  /** Where the unit is to end its move, once that is chosen. */
  stop: Point | undefined;
  /** The action whose forecast awaits the player's word. */
  aim: Choice | undefined;
  private readonly battle: Battle;
  private readonly view: BattleView;
  private readonly outlooks = new Map<Choice | Point, Outlook>();

  constructor(battle: Battle, view: BattleView, unit: UnitView) {
    this.battle = battle;
    this.view = view;
    this.unit = unit;
    this.reach = battle.reach(unit.id);
    this.choices = this.reach.cells.flatMap((from) => battle.actions(unit.id, from).map((each) => ({ ...each, from })));
    if (unit.moved) this.stop = unit.at;
  }

  /** The actions from the chosen stop. An ability that is aimed at a cell comes once, with its best aim. */
  get offered(): Choice[] {
    const here = this.choices.filter(({ from }) => sameCell(from, this.stop));
    const casts = [...new Set(here.flatMap((choice) => castOf(choice) ?? []))];
    const aimed = casts.flatMap((name) =>
      name === castOf(this.aim) ? (this.aim ?? []) : (this.best(here.filter((each) => castOf(each) === name)) ?? []),
    );
    return [...here.filter((choice) => castOf(choice) === undefined), ...aimed];
  }

  /** Every way to aim the ability that is in hand, if it is aimed at a cell. */
  get aims(): Choice[] {
    const name = castOf(this.aim);
    return name === undefined
      ? []
      : this.choices.filter((each) => castOf(each) === name && sameCell(each.from, this.stop));
  }

  /** Whether to move now and act later is on offer, as it is in fog, where the move may show something new. */
  get canScout(): boolean {
    return this.view.visible !== null && this.stop !== undefined && !sameCell(this.stop, this.unit.at);
  }

  canStopAt(cell: Point): boolean {
    return this.reach.cells.some((each) => sameCell(each, cell));
  }

  /** What a click on a unit would aim at. Until a stop is chosen, a click on a friend selects it instead. */
  choiceOn({ id, team }: UnitView): Choice | undefined {
    if (this.aim?.step.target === id) return this.aim;
    if (id === this.unit.id) return undefined;
    const isOn = ({ step }: Choice): boolean => step.target === id;
    const near = this.offered.filter(isOn);
    if (near.length === 0 && areAllies(this.view, team, this.unit.team)) return undefined;
    const candidates = near.length > 0 ? near : this.choices.filter(isOn);
    // A scarce ability is spent only by choosing it.
    const plain = candidates.filter(({ step }) => step.kind !== 'ability');
    return this.best(plain.length > 0 ? plain : candidates);
  }

  /** What a click on a cell would aim at: the ability that is in hand, or else a door or a chest. */
  choiceAt(cell: Point): Choice | undefined {
    const isAt = ({ step }: Choice): boolean => 'at' in step && sameCell(step.at, cell);
    const name = castOf(this.aim);
    if (name !== undefined) {
      const isBeam = (this.view.abilities[name].shape ?? 'blast') !== 'blast';
      const covers = (choice: Choice): boolean => this.outlook(choice).cells.some((each) => sameCell(each, cell));
      return isBeam ? [this.aim as Choice, ...this.aims].find(covers) : this.aims.find(isAt);
    }
    const openings = this.choices.filter((choice) => choice.step.kind === 'open' && isAt(choice));
    const near = openings.find(({ from }) => sameCell(from, this.stop) && !sameCell(from, cell));
    return near ?? (this.canStopAt(cell) ? undefined : this.best(openings));
  }

  /** What an action would do, with the move before it. Given a cell, what the move alone would. */
  outlook(of: Choice | Point): Outlook {
    const choice = 'step' in of ? of : undefined;
    const outlook =
      this.outlooks.get(of) ??
      outlookOf(this.battle, this.view, this.orders(choice?.step, 'step' in of ? of.from : of), choice);
    this.outlooks.set(of, outlook);
    return outlook;
  }

  routeTo(cell: Point): readonly Point[] {
    return this.reach.pathTo(cell)?.cells ?? [];
  }

  /** The move to the stop, if any, and then an action, if any. */
  orders(action?: BattleAction, stop = this.stop): Orders {
    const path = stop ? this.routeTo(stop) : [];
    const move = path.length > 1 ? [{ kind: 'move', path } as const] : [];
    return { unit: this.unit.id, steps: action ? [...move, action] : move };
  }

  private best(choices: readonly Choice[]): Choice | undefined {
    return choices.toSorted((a, b) => this.merit(b) - this.merit(a)).at(0);
  }

  /** Ranks the cells to strike from: by the exchange, then by shelter, then by nearness. */
  private merit({ impacts, counter, from }: Choice): number {
    const { board } = this.view;
    const { cover, evade, damage: harm, stepDamage } = board.terrains[board.cells[from.y * board.width + from.x]];
    const dealt = impacts.reduce((sum, { unit, damage = 0, heal = 0, chance = 1 }) => {
      const isFriend = areAllies(this.view, this.unit.team, unitIn(this.view, unit)?.team ?? '');
      return sum + (isFriend ? heal - damage : damage) * chance;
    }, 0);
    const taken = counter ? counter.damage * (counter.chance ?? 1) : 0;
    return dealt - taken - harm - stepDamage + (cover + evade / 20) / 10 - this.reach.costTo(from) / 1000;
  }
}
