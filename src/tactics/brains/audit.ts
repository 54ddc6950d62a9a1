// A host's rules, with their answers checked, so that a slip in them is named and does not become a strange decision.
import { DenizenError, describeValue } from '../../core/errors.js';
import type { Board, Combatant } from '../rules.js';
import type { AnyRules } from './scene.js';

const MEMBERS = [
  'board',
  'turn',
  'attack',
  'actions',
  'threat',
  'relation',
  'turnsBefore',
  'terms',
  'cover',
  'goals',
  'outcome',
  'known',
  'sees',
  'footing',
] as const;

function refuse(message: string): never {
  throw new DenizenError('bad-argument', message);
}

function checkUnit({ id, at, hp, move }: Combatant, { width, height }: Board): void {
  const isWithin = (n: number, end: number): boolean => Number.isInteger(n) && n >= 0 && n < end;
  if (typeof id !== 'string') refuse(`A unit's id must be a string, not ${describeValue(id)}.`);
  if (!at || !isWithin(at.x, width) || !isWithin(at.y, height))
    refuse(`The at of ${id} must be { x, y } on the board.`);
  if (!(hp > 0)) refuse(`The hp of ${id} must be above 0, not ${describeValue(hp)}. Leave the fallen out of units.`);
  if (!(move >= 0 && move < Infinity)) refuse(`The move of ${id} must be 0 or more, not ${describeValue(move)}.`);
}

export function audited(rules: AnyRules): AnyRules {
  // Bound, since the rules may be an instance of a class.
  const members = Object.fromEntries(MEMBERS.map((name) => [name, rules[name]?.bind(rules)]));
  return {
    ...(members as Pick<AnyRules, (typeof MEMBERS)[number]>),
    units(state, team): readonly Combatant[] {
      const [units, board] = [rules.units(state, team), rules.board(state)];
      if (!Array.isArray(units)) refuse(`units must return a list, not ${describeValue(units)}.`);
      for (const unit of units) checkUnit(unit, board);
      return units;
    },
    stepCost(state, unit, from, to): number {
      const cost = rules.stepCost(state, unit, from, to);
      return cost > 0
        ? cost
        : refuse(`stepCost must return a number above 0, or Infinity, not ${describeValue(cost)}.`);
    },
  };
}
