// A turn that the player is putting together. Nothing happens to the battle until it is given as orders.
import type { Point, Reach } from 'denizen/nav';
import type { Battle, BattleAction, BattleView, Forecast, Orders, UnitView } from 'denizen/tactics';
import { sameCell } from './board/layout.js';
import { areAllies, unitIn } from './moment.js';

/** An action, and the cell to take it from. */
export interface Choice extends Forecast<BattleAction> {
  readonly from: Point;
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
  private readonly view: BattleView;

  constructor(battle: Battle, view: BattleView, unit: UnitView) {
    this.view = view;
    this.unit = unit;
    this.reach = battle.reach(unit.id);
    this.choices = this.reach.cells.flatMap((from) => battle.actions(unit.id, from).map((each) => ({ ...each, from })));
    if (unit.moved) this.stop = unit.at;
  }

  /** The actions from the chosen stop. */
  get offered(): Choice[] {
    return this.choices.filter(({ from }) => sameCell(from, this.stop));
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
    return (plain.length > 0 ? plain : candidates).toSorted((a, b) => this.merit(b) - this.merit(a)).at(0);
  }

  routeTo(cell: Point): readonly Point[] {
    return this.reach.pathTo(cell)?.cells ?? [];
  }

  /** The move to the stop, if any, and then an action, if any. */
  orders(action?: BattleAction): Orders {
    const path = this.stop ? this.routeTo(this.stop) : [];
    const move = path.length > 1 ? [{ kind: 'move', path } as const] : [];
    return { unit: this.unit.id, steps: action ? [...move, action] : move };
  }

  /** Ranks the cells to strike from: by the exchange, then by shelter, then by nearness. */
  private merit({ impacts, counter, from }: Choice): number {
    const { board } = this.view;
    const { cover, evade } = board.terrains[board.cells[from.y * board.width + from.x]];
    const dealt = impacts.reduce((sum, { unit, damage = 0, chance = 1 }) => {
      const isFriend = areAllies(this.view, this.unit.team, unitIn(this.view, unit)?.team ?? '');
      return sum + (isFriend ? -damage : damage) * chance;
    }, 0);
    const taken = counter ? counter.damage * (counter.chance ?? 1) : 0;
    return dealt - taken + (cover + evade / 20) / 10 - this.reach.costTo(from) / 1000;
  }
}
