// The conditions and actions that every brain may name.
import { isRecord } from '../../../core/data.js';
import type { Behaviors } from '../../../mind/behaviors.js';
import { maxHpOf } from '../board/combatant.js';
import { type Weights, weightsProblem } from '../scoring/weights.js';
import type { TurnContext } from '../turn.js';

type WeightsArgument = Partial<Weights> | undefined;

/** How many units' turns a mastermind may imagine in a phase, for each of its team's units. */
const DEFAULT_LOOKAHEAD = 34;
const MAX_LOOKAHEAD = 10_000;

const FLEEING: Partial<Weights> = {
  kill: 0.3,
  damage: 0.1,
  value: 0,
  prize: 0,
  teamwork: 0,
  approach: 0,
  objective: 0,
  screen: 0,
  threat: 2,
  riposte: 0,
  death: 2,
  distance: 0.3,
  escape: 0.5,
};

const within = (min: number, max: number, what: string) => (argument: unknown) =>
  typeof argument === 'number' && argument >= min && argument <= max ? undefined : `must be ${what}.`;
const share = within(0, 1, 'a share from 0 to 1, such as 0.3');
const count = within(0, Number.MAX_VALUE, 'a number, 0 or more');
const noArgument = (argument: unknown): string | undefined =>
  argument === undefined ? undefined : 'takes no argument.';

function lookaheadProblem(argument: unknown): string | undefined {
  if (!isRecord(argument)) return weightsProblem(argument);
  const { positions = DEFAULT_LOOKAHEAD, ...weights } = argument;
  return within(0, MAX_LOOKAHEAD, `given positions from 0 to ${MAX_LOOKAHEAD}`)(positions) ?? weightsProblem(weights);
}

const health = ({ unit }: TurnContext): number => unit.hp / maxHpOf(unit);

export const SCORING_ACTIONS = ['fight', 'attack', 'flee', 'foresee'] as const;

export const BUILT_IN_BEHAVIORS = {
  conditions: {
    enemySeen: { run: (turn: TurnContext) => turn.enemies.length > 0, check: noArgument },
    enemyInRange: { run: (turn: TurnContext) => turn.firstTarget() !== undefined, check: noArgument },
    enemyWithin: {
      run: (turn: TurnContext, steps: number) => turn.enemies.some((enemy) => turn.distanceTo(enemy) <= steps),
      check: count,
    },
    canAttack: { run: (turn: TurnContext) => turn.canAttack(), check: noArgument },
    threatened: { run: (turn: TurnContext) => turn.isThreatened(), check: noArgument },
    healthBelow: { run: (turn: TurnContext, limit: number) => health(turn) < limit, check: share },
    healthAbove: { run: (turn: TurnContext, limit: number) => health(turn) > limit, check: share },
    allyHurt: {
      run: ({ unit, allies }: TurnContext) => allies.some((ally) => ally !== unit && ally.hp < maxHpOf(ally)),
      check: noArgument,
    },
    alone: { run: (turn: TurnContext) => turn.allies.length === 1, check: noArgument },
    fromRound: { run: (turn: TurnContext, round: number) => turn.round >= round, check: count },
  },
  measures: {
    health,
    enemies: (turn: TurnContext) => turn.enemies.length,
    allies: (turn: TurnContext) => turn.allies.length - 1,
  },
  actions: {
    stay: { run: (turn: TurnContext) => turn.stay(), check: noArgument },
    advance: { run: (turn: TurnContext) => turn.advance(), check: noArgument },
    strike: { run: (turn: TurnContext) => turn.strike(), check: noArgument },
    search: { run: (turn: TurnContext) => turn.search(), check: noArgument },
    patrol: { run: (turn: TurnContext) => turn.patrol(), check: noArgument },
    fight: { run: (turn: TurnContext, weights: WeightsArgument) => turn.scoreWith(weights), check: weightsProblem },
    attack: {
      run(turn: TurnContext, weights: WeightsArgument): boolean {
        if (turn.canAttack()) turn.scoreWith(weights, true);
        return turn.canAttack();
      },
      check: weightsProblem,
    },
    flee: {
      run: (turn: TurnContext, weights: WeightsArgument) => turn.scoreWith({ ...FLEEING, ...weights }),
      check: weightsProblem,
    },
    foresee: {
      run(turn: TurnContext, given: (Partial<Weights> & { positions?: number }) | undefined): void {
        const { positions = DEFAULT_LOOKAHEAD, ...weights } = given ?? {};
        turn.scoreWith(given && weights, false, positions);
      },
      check: lookaheadProblem,
    },
  },
} satisfies Behaviors<TurnContext>;
