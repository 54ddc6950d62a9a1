// The conditions and actions that every brain may name.
import { isRecord } from '../../../core/data.js';
import type { Behaviors } from '../../../mind/behaviors.js';
import { maxHpOf } from '../board/snapshot.js';
import { type Weights, weightsFault } from '../scoring/weights.js';
import type { OpenTurn } from '../turn.js';

type Given = Partial<Weights> | undefined;

/** How many units' turns a mastermind may imagine in a phase, for each of its team's units. */
const FORESIGHT = 34;
const MOST_FORESIGHT = 10_000;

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

function foresightFault(argument: unknown): string | undefined {
  if (!isRecord(argument)) return weightsFault(argument);
  const { positions = FORESIGHT, ...weights } = argument;
  return within(0, MOST_FORESIGHT, `given positions from 0 to ${MOST_FORESIGHT}`)(positions) ?? weightsFault(weights);
}

const health = ({ unit }: OpenTurn): number => unit.hp / maxHpOf(unit);

export const SCORING_ACTIONS = ['fight', 'attack', 'flee', 'foresee'] as const;

export const VOCABULARY = {
  conditions: {
    enemySeen: { run: (turn: OpenTurn) => turn.enemies.length > 0, check: noArgument },
    enemyInRange: { run: (turn: OpenTurn) => turn.quarry() !== undefined, check: noArgument },
    enemyWithin: {
      run: (turn: OpenTurn, steps: number) => turn.enemies.some((enemy) => turn.distanceTo(enemy) <= steps),
      check: count,
    },
    canAttack: { run: (turn: OpenTurn) => turn.canAttack(), check: noArgument },
    threatened: { run: (turn: OpenTurn) => turn.isThreatened(), check: noArgument },
    healthBelow: { run: (turn: OpenTurn, limit: number) => health(turn) < limit, check: share },
    healthAbove: { run: (turn: OpenTurn, limit: number) => health(turn) > limit, check: share },
    allyHurt: {
      run: ({ unit, allies }: OpenTurn) => allies.some((ally) => ally !== unit && ally.hp < maxHpOf(ally)),
      check: noArgument,
    },
    alone: { run: (turn: OpenTurn) => turn.allies.length === 1, check: noArgument },
    fromRound: { run: (turn: OpenTurn, round: number) => turn.round >= round, check: count },
  },
  measures: {
    health,
    enemies: (turn: OpenTurn) => turn.enemies.length,
    allies: (turn: OpenTurn) => turn.allies.length - 1,
  },
  actions: {
    stay: { run: (turn: OpenTurn) => turn.stay(), check: noArgument },
    advance: { run: (turn: OpenTurn) => turn.advance(), check: noArgument },
    strike: { run: (turn: OpenTurn) => turn.strike(), check: noArgument },
    search: { run: (turn: OpenTurn) => turn.search(), check: noArgument },
    patrol: { run: (turn: OpenTurn) => turn.patrol(), check: noArgument },
    fight: { run: (turn: OpenTurn, weights: Given) => turn.intend(weights), check: weightsFault },
    attack: {
      run(turn: OpenTurn, weights: Given): boolean {
        if (turn.canAttack()) turn.intend(weights, true);
        return turn.canAttack();
      },
      check: weightsFault,
    },
    flee: { run: (turn: OpenTurn, weights: Given) => turn.intend({ ...FLEEING, ...weights }), check: weightsFault },
    foresee: {
      run(turn: OpenTurn, given: (Partial<Weights> & { positions?: number }) | undefined): void {
        const { positions = FORESIGHT, ...weights } = given ?? {};
        turn.intend(given && weights, false, positions);
      },
      check: foresightFault,
    },
  },
} satisfies Behaviors<OpenTurn>;
