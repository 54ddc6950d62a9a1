// Wraps a host's rules and checks their answers, so that a mistake gives a clear error instead of a strange decision.
import { isRecord } from '../../core/data.js';
import { DenizenError, describeValue } from '../../core/errors.js';
import type { Point } from '../../nav/grid/types.js';
import type { Blow, Board, Combatant, Exchange, Forecast, SideGoal } from '../rules.js';
import type { AnyRules } from './board/snapshot.js';

const UNCHECKED = [
  'board',
  'relation',
  'turnsBefore',
  'cover',
  'goals',
  'outcome',
  'known',
  'sees',
  'footing',
] as const;

const MAX_SIDE_GOALS = 1000;

function refuse(message: string): never {
  throw new DenizenError('bad-argument', message);
}

const isAmount = (value: unknown): boolean => typeof value === 'number' && value >= 0 && value < Infinity;
const isWithin = (n: number, end: number): boolean => Number.isInteger(n) && n >= 0 && n < end;
const isOnBoard = (at: Point | undefined, { width, height }: Board): boolean =>
  Boolean(at && isWithin(at.x, width) && isWithin(at.y, height));

function checkUnit({ id, team, at, hp, move, range, size = 1, difficulty = 1 }: Combatant, board: Board): void {
  if (typeof id !== 'string') refuse(`A unit's id must be a string, not ${describeValue(id)}.`);
  if (typeof team !== 'string') refuse(`The team of ${id} must be a string, not ${describeValue(team)}.`);
  if (!isOnBoard(at, board)) refuse(`The at of ${id} must be { x, y } on the board.`);
  if (!(hp > 0)) refuse(`The hp of ${id} must be above 0, not ${describeValue(hp)}. Leave the fallen out of units.`);
  if (!isAmount(move)) refuse(`The move of ${id} must be 0 or more, not ${describeValue(move)}.`);
  if (range !== undefined && !(range?.length === 2 && isWithin(range[0], range[1] + 1))) {
    refuse(`The range of ${id} must be the least and most steps, as [min, max].`);
  }
  if (!isWithin(size - 1, Infinity)) refuse(`The size of ${id} must be 1 or more, not ${describeValue(size)}.`);
  if (!(difficulty >= 0 && difficulty <= 1)) refuse(`The difficulty of ${id} must be from 0 to 1.`);
}

function checkBlow(
  member: string,
  { id }: Combatant,
  damage: unknown,
  { chance = 1, strikes = 1 }: Partial<Blow>,
): void {
  if (isAmount(damage) && chance >= 0 && chance <= 1 && isAmount(strikes)) return;
  const fault = !isAmount(damage)
    ? `damage of ${describeValue(damage)}, which must be 0 or more`
    : !isAmount(strikes)
      ? `${describeValue(strikes)} strikes, which must be 0 or more`
      : `chance of ${describeValue(chance)}, which must be from 0 to 1`;
  refuse(`${member} gave ${id} a blow with ${fault}.`);
}

function checked(member: string, unit: Combatant, exchange: Exchange | null | undefined): Exchange | undefined {
  if (!exchange) return undefined;
  checkBlow(member, unit, exchange.damage, exchange);
  if (exchange.counter) checkBlow(member, unit, exchange.counter.damage, exchange.counter);
  return exchange;
}

function checkedActions(member: string, unit: Combatant, forecasts: readonly Forecast[]): readonly Forecast[] {
  if (!Array.isArray(forecasts)) refuse(`${member} must return a list, not ${describeValue(forecasts)}.`);
  for (const { step, impacts, counter, summons = 0, opens = [] } of forecasts) {
    if (!isRecord(step) || !Array.isArray(impacts))
      refuse(`Each of the ${member} must have a step and a list of impacts.`);
    for (const impact of impacts) checkBlow(member, unit, impact.damage ?? 0, impact);
    if (counter) checkBlow(member, unit, counter.damage, counter);
    if (!isAmount(summons)) refuse(`${member} gave summons of ${describeValue(summons)}, which must be 0 or more.`);
    if (!Array.isArray(opens))
      refuse(`${member} gave opens of ${describeValue(opens)}, which must be a list of cells.`);
  }
  return forecasts;
}

function checkedCells(what: string, cells: readonly Point[], board: Board): readonly Point[] {
  if (Array.isArray(cells) && cells.every((at) => isOnBoard(at, board))) return cells;
  return refuse(`${what} must be a list of { x, y } on the board.`);
}

function checkedSideGoals(goals: readonly SideGoal[], board: Board): readonly SideGoal[] {
  if (!Array.isArray(goals)) refuse(`sideGoals must return a list, not ${describeValue(goals)}.`);
  if (goals.length > MAX_SIDE_GOALS) refuse(`sideGoals gave ${goals.length} goals. The most is ${MAX_SIDE_GOALS}.`);
  for (const goal of goals) {
    if (typeof goal?.id !== 'string') refuse(`A side goal's id must be a string, not ${describeValue(goal?.id)}.`);
    const { id, cells, value } = goal;
    if (!isAmount(value)) refuse(`The value of side goal ${id} must be 0 or more, not ${describeValue(value)}.`);
    checkedCells(`The cells of side goal ${id}`, cells, board);
  }
  return goals;
}

function checkedTerms(terms: Readonly<Record<string, number>> | undefined): typeof terms {
  for (const name in terms) {
    if (!Number.isFinite(terms[name]))
      refuse(`terms gave ${name} as ${describeValue(terms[name])}, which is no finite number.`);
  }
  return terms;
}

export function validatedRules(rules: AnyRules): AnyRules {
  // Bound, since the rules may be an instance of a class.
  const unchecked = Object.fromEntries(UNCHECKED.map((name) => [name, rules[name]?.bind(rules)]));
  const [threat, actions, terms] = [rules.threat?.bind(rules), rules.actions?.bind(rules), rules.terms?.bind(rules)];
  const [cellActions, stepHarm] = [rules.cellActions?.bind(rules), rules.stepHarm?.bind(rules)];
  const [cellHarm, doors] = [rules.cellHarm?.bind(rules), rules.doors?.bind(rules)];
  const sideGoals = rules.sideGoals?.bind(rules);
  return {
    ...(unchecked as Pick<AnyRules, (typeof UNCHECKED)[number]>),
    turn(state): ReturnType<AnyRules['turn']> {
      const turn = rules.turn(state);
      return Number.isFinite(turn?.round) && Array.isArray(turn.ready)
        ? turn
        : refuse('turn must return { round, ready }: a number, and a list of ids.');
    },
    units(state, team): readonly Combatant[] {
      const [units, board] = [rules.units(state, team), rules.board(state)];
      if (!Array.isArray(units)) refuse(`units must return a list, not ${describeValue(units)}.`);
      const ids = new Set<string>();
      for (const unit of units) {
        checkUnit(unit, board);
        if (ids.has(unit.id)) refuse(`Two units have the id ${unit.id}.`);
        ids.add(unit.id);
      }
      return units;
    },
    stepCost(state, unit, from, to): number {
      const cost = rules.stepCost(state, unit, from, to);
      return cost > 0
        ? cost
        : refuse(`stepCost must return a number above 0, or Infinity, not ${describeValue(cost)}.`);
    },
    attack: (state, unit, from, target, at, spent) =>
      checked('attack', unit, rules.attack(state, unit, from, target, at, spent)),
    threat:
      threat &&
      ((state, unit, from, target, at, spent) => checked('threat', unit, threat(state, unit, from, target, at, spent))),
    actions:
      actions &&
      ((state, unit, from, target, spent) =>
        checkedActions('actions', unit, actions(state, unit, from, target, spent))),
    cellActions:
      cellActions &&
      ((state, unit, from, spent) => checkedActions('cellActions', unit, cellActions(state, unit, from, spent))),
    stepHarm:
      stepHarm &&
      ((state, unit, from, to): number => {
        const harm = stepHarm(state, unit, from, to);
        return isAmount(harm) ? harm : refuse(`stepHarm must return 0 or more, not ${describeValue(harm)}.`);
      }),
    cellHarm:
      cellHarm &&
      ((state, unit, at): number => {
        const harm = cellHarm(state, unit, at);
        return Number.isFinite(harm)
          ? harm
          : refuse(`cellHarm must return a finite number, not ${describeValue(harm)}.`);
      }),
    doors: doors && ((state, unit) => checkedCells('What doors returns', doors(state, unit), rules.board(state))),
    sideGoals: sideGoals && ((state, team) => checkedSideGoals(sideGoals(state, team), rules.board(state))),
    terms: terms && ((state, unit, at, step) => checkedTerms(terms(state, unit, at, step))),
  };
}
