// A game with its own rules: a weapon triangle, double attacks for the much faster unit, and zones of control.
// It keeps its own units, dice and turn order. Denizen only says what each unit should do.
import { pathToFileURL } from 'node:url';
import { createRandom } from 'denizen';
import type { Point } from 'denizen/nav';
import { type AttackStep, type Blow, createCommander, type MoveStep, type Rules } from 'denizen/tactics';

const BEATS = { sword: 'axe', axe: 'lance', lance: 'sword', bow: null } as const;
const CLASSES = [
  { weapon: 'sword', hp: 20, might: 6, speed: 9, move: 5, range: [1, 1] },
  { weapon: 'axe', hp: 26, might: 9, speed: 4, move: 4, range: [1, 1] },
  { weapon: 'lance', hp: 24, might: 8, speed: 6, move: 4, range: [1, 1] },
  { weapon: 'bow', hp: 17, might: 7, speed: 6, move: 4, range: [2, 2] },
] as const;
const BOARD = { width: 15, height: 9 };

type Soldier = Omit<(typeof CLASSES)[number], 'hp'> & {
  id: string;
  team: string;
  brain: string;
  at: Point;
  hp: number;
  maxHp: number;
};
interface Game {
  soldiers: Soldier[];
  round: number;
  phase: string;
  waiting: string[];
}

const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const isWood = ({ x, y }: Point): boolean => (Math.min(x, BOARD.width - 1 - x) * 3 + y * 2) % 7 === 0;

function blow(from: Point, soldier: Soldier, target: Soldier, at: Point): Required<Blow> | undefined {
  if (distance(from, at) !== soldier.range[0]) return undefined;
  const edge = BEATS[soldier.weapon] === target.weapon ? 1 : BEATS[target.weapon] === soldier.weapon ? -1 : 0;
  const strikes = soldier.speed >= target.speed + 4 ? 2 : 1;
  return { damage: soldier.might + 2 * edge, chance: 0.8 + 0.15 * edge - (isWood(at) ? 0.2 : 0), strikes };
}

/** Plays a soldier's turn. `hits` says whether a strike with some chance lands. */
function play(
  game: Game,
  id: string,
  steps: readonly (MoveStep | AttackStep)[],
  hits: (chance: number) => boolean,
): void {
  const find = (wanted: string): Soldier => game.soldiers.find((each) => each.id === wanted) as Soldier;
  const strike = (soldier: Soldier, target: Soldier): void => {
    const { damage = 0, chance = 0, strikes = 0 } = blow(soldier.at, soldier, target, target.at) ?? {};
    for (let i = 0; i < strikes && soldier.hp > 0; i++) if (hits(chance)) target.hp -= damage;
  };
  for (const step of steps) {
    if (step.kind === 'move') find(id).at = step.path[step.path.length - 1];
    else {
      strike(find(id), find(step.target));
      strike(find(step.target), find(id));
    }
  }
  game.soldiers = game.soldiers.filter(({ hp }) => hp > 0);
  game.waiting = game.waiting.filter((other) => other !== id);
  if (game.soldiers.every(({ team }) => team === game.soldiers[0].team)) game.waiting = [];
  else if (game.waiting.length === 0) {
    game.phase = game.phase === 'west' ? 'east' : 'west';
    game.round += game.phase === 'west' ? 1 : 0;
    game.waiting = game.soldiers.filter(({ team }) => team === game.phase).map((each) => each.id);
  }
}

const rules: Rules<Game, Soldier> = {
  board: () => BOARD,
  turn: ({ round, waiting }) => ({ round, ready: waiting }),
  units: (game) => game.soldiers,
  stepCost(game, soldier, from, to) {
    // A soldier who steps next to an enemy must stop there.
    const pinned = game.soldiers.some(({ team, at }) => team !== soldier.team && distance(at, from) === 1);
    return pinned && distance(from, soldier.at) > 0 ? Infinity : isWood(to) ? 2 : 1;
  },
  attack(_game, soldier, from, target, at) {
    const first = blow(from, soldier, target, at);
    return first && { ...first, counter: blow(at, target, soldier, from) };
  },
  // Optional: with it, a mastermind can look ahead.
  outcome(game, { id }, steps) {
    const next = { ...game, soldiers: game.soldiers.map((soldier) => ({ ...soldier })) };
    play(next, id, steps, (chance) => chance >= 0.5);
    return next;
  },
};

/** Plays equal armies against each other, and returns the winning team, if there is one within 40 rounds. */
export function battle(seed: number, brains: { west: string; east: string }): string | undefined {
  const dice = createRandom(seed, 'dice');
  const soldiers = [1, 2, 3, 5, 6, 7].flatMap((y): Soldier[] => {
    const kind = CLASSES[dice.int(0, CLASSES.length - 1)];
    return (['west', 'east'] as const).map((team) => {
      const at = { x: team === 'west' ? 0 : BOARD.width - 1, y };
      return { ...kind, maxHp: kind.hp, id: `${team}-${y}`, team, brain: brains[team], at };
    });
  });
  const waiting = soldiers.filter(({ team }) => team === 'west').map(({ id }) => id);
  const game = { soldiers, round: 1, phase: 'west', waiting };
  const commander = createCommander(rules, { seed });
  while (game.round <= 40) {
    const decision = commander.decide(game);
    if (!decision) return game.soldiers[0].team;
    play(game, decision.unit, decision.steps, (chance) => dice.chance(chance));
  }
  return undefined;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  let wins = 0;
  for (let seed = 1; seed <= 50; seed++) {
    if (battle(seed, { west: 'tactician', east: 'chaser' }) === 'west') wins++;
    if (battle(seed, { west: 'chaser', east: 'tactician' }) === 'east') wins++;
  }
  console.log(`Tacticians beat chasers in ${wins} of 100 battles.`);
}
