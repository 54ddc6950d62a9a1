// A game whose best actions deal no damage: a shove, a rally and a dance. Its rules put no price on any of them. They
// only list them, and play them in `outcome`, where the brains' search finds out what each is good for.
import { pathToFileURL } from 'node:url';
import { createRandom, formatWhy } from 'denizen';
import type { Point } from 'denizen/nav';
import { createCommander, type Decision, type Forecast, type MoveStep, type Rules } from 'denizen/tactics';

type Trick = 'shove' | 'rally' | 'dance';
interface Action {
  kind: 'attack' | Trick;
  target: string;
}
interface Player {
  id: string;
  team: string;
  at: Point;
  hp: number;
  maxHp: number;
  move: number;
  range: number[];
  might: number;
  trick?: Trick | undefined;
  /** Might that a rally has added, until its team's phase ends. */
  bonus: number;
  isReady: boolean;
}
interface Game {
  pits: Point[];
  players: Player[];
  round: number;
}

const BOARD = { width: 13, height: 9 };
const TROUPE = [
  { name: 'archer', hp: 18, move: 4, might: 7, range: [2, 2] },
  { name: 'brute', hp: 26, move: 4, might: 6, range: [1, 1], trick: 'shove' },
  { name: 'dancer', hp: 16, move: 5, might: 3, range: [1, 1], trick: 'dance' },
  { name: 'knight', hp: 28, move: 4, might: 9, range: [1, 1] },
  { name: 'herald', hp: 18, move: 4, might: 3, range: [1, 1], trick: 'rally' },
] as const;
const [ACCURACY, SHOVE_CHANCE, RALLY] = [0.9, 0.75, 6];

const distance = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const beyond = (from: Point, at: Point): Point => ({ x: 2 * at.x - from.x, y: 2 * at.y - from.y });
const isPit = (game: Game, cell: Point): boolean => game.pits.some((pit) => distance(pit, cell) === 0);
const isOver = ({ players }: Game): boolean => players.every(({ team }) => team === players[0].team);

function canUse(game: Game, player: Player, from: Point, target: Player): boolean {
  if (target.id === player.id || (target.team === player.team) === (player.trick === 'shove')) return false;
  if (player.trick !== 'shove') return player.trick === 'rally' ? target.bonus === 0 : !target.isReady;
  const to = beyond(from, target.at);
  const isOnBoard = to.x >= 0 && to.y >= 0 && to.x < BOARD.width && to.y < BOARD.height;
  return isOnBoard && game.players.every(({ at, id }) => id === player.id || distance(at, to) > 0);
}

/** Plays a turn, and gives the next state. `works` says whether something with a chance comes off. */
function play(
  before: Game,
  id: string,
  steps: readonly (MoveStep | Action)[],
  works: (chance: number) => boolean,
): Game {
  const game = { ...before, players: before.players.map((player) => ({ ...player })) };
  const find = (wanted: string): Player => game.players.find((each) => each.id === wanted) as Player;
  const player = find(id);
  player.isReady = false;
  for (const step of steps) {
    if (step.kind === 'move') player.at = step.path[step.path.length - 1];
    else if (step.kind === 'attack') find(step.target).hp -= works(ACCURACY) ? player.might + player.bonus : 0;
    else if (step.kind === 'rally') find(step.target).bonus = RALLY;
    else if (step.kind === 'dance') find(step.target).isReady = true;
    else if (works(SHOVE_CHANCE)) find(step.target).at = beyond(player.at, find(step.target).at);
  }
  game.players = game.players.filter(({ hp, at }) => hp > 0 && !isPit(game, at));
  if (game.players.some(({ isReady }) => isReady)) return game;
  for (const each of game.players) Object.assign(each, { isReady: each.team !== player.team, bonus: 0 });
  return { ...game, round: game.round + (player.team === 'east' ? 1 : 0) };
}

const rules: Rules<Game, Player, Action> = {
  board: () => BOARD,
  turn: (game) => ({
    round: game.round,
    ready: isOver(game) ? [] : game.players.filter(({ isReady }) => isReady).map(({ id }) => id),
  }),
  units: (game) => game.players,
  stepCost: (game, _player, _from, to) => (isPit(game, to) ? Infinity : 1),
  attack: (_game, { might, bonus }) => ({ damage: might + bonus, chance: ACCURACY }),
  actions(game, player, from, target) {
    const { id } = target;
    const actions: Forecast<Action>[] = [];
    if (target.team !== player.team) {
      const impacts = [{ unit: id, damage: player.might + player.bonus, chance: ACCURACY }];
      actions.push({ step: { kind: 'attack', target: id }, impacts });
    }
    if (player.trick && canUse(game, player, from, target)) {
      // A trick needs no impacts. A shove has one only to say how likely it is.
      const impacts = player.trick === 'shove' ? [{ unit: id, chance: SHOVE_CHANCE }] : [];
      actions.push({ step: { kind: player.trick, target: id }, impacts });
    }
    return actions;
  },
  outcome: (game, { id }, steps) => play(game, id, steps as (MoveStep | Action)[], (chance) => chance >= 0.5),
};

/**
 * Plays equal troupes against each other, of which only one may use its tricks. Returns the winning team, if there is
 * one within 40 rounds.
 */
export function battle(
  seed: number,
  tricky: 'west' | 'east',
  watch?: (decision: Decision<Action>) => void,
): string | undefined {
  const dice = createRandom(seed, 'dice');
  const pits = [1, 4, 7].flatMap((row) => {
    const [x, y] = [dice.int(3, 5), row + dice.int(-1, 1)];
    return [x, BOARD.width - 1 - x].map((each) => ({ x: each, y }));
  });
  const players = ['west', 'east'].flatMap((team) =>
    TROUPE.map((role, i): Player => {
      const at = { x: team === 'west' ? 0 : BOARD.width - 1, y: 2 + i };
      const trick = team === tricky && 'trick' in role ? role.trick : undefined;
      const stats = { ...role, range: [...role.range], maxHp: role.hp, trick };
      return { ...stats, id: `${team}-${role.name}`, team, at, bonus: 0, isReady: team === 'west' };
    }),
  );
  let game: Game = { pits, players, round: 1 };
  const commander = createCommander(rules, { seed });
  while (game.round <= 40) {
    const decision = commander.decide(game);
    if (!decision) return game.players[0].team;
    watch?.(decision);
    game = play(game, decision.unit, decision.steps as (MoveStep | Action)[], (chance) => dice.chance(chance));
  }
  return undefined;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  let [wins, example] = [0, ''];
  const watch = ({ why, steps }: Decision<Action>): void => {
    if (!example && steps.at(-1)?.kind === 'rally' && why.because.at(-1)?.headline.includes('who can then kill'))
      example = formatWhy(why);
  };
  for (let seed = 1; seed <= 25; seed++) {
    for (const team of ['west', 'east'] as const) if (battle(seed, team, watch) === team) wins++;
  }
  console.log(`${example}\n\nThe troupe that may use its tricks wins ${wins} of 50 battles.`);
}
