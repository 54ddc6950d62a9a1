// A game with its own rules: units act one at a time in order of initiative, and spend action points on steps and
// attacks in any order. It asks the brain again after every step, so a unit can strike twice, or strike and withdraw.
import { pathToFileURL } from 'node:url';
import { createRandom } from 'denizen';
import type { Point } from 'denizen/nav';
import { type AttackStep, createCommander, type MoveStep, type Rules } from 'denizen/tactics';

const CLASSES = [
  { hp: 30, points: 6, damage: 7, price: 3, range: [1, 1] },
  { hp: 22, points: 8, damage: 4, price: 2, range: [1, 1] },
  { hp: 18, points: 6, damage: 6, price: 3, range: [2, 4] },
] as const;
const BOARD = { width: 18, height: 9, moves: 'eight' } as const;
const ACCURACY = 0.85;

type Hero = Omit<(typeof CLASSES)[number], 'hp'> & {
  id: string;
  team: string;
  brain: string;
  at: Point;
  hp: number;
  maxHp: number;
  /** The action points that it has left. They are refilled as its turn ends. */
  move: number;
};
interface Game {
  /** In order of initiative. */
  heroes: Hero[];
  round: number;
  active: string;
}

const isPillar = ({ x, y }: Point): boolean => x % 5 === 1 && y % 4 === 2;
const isOver = ({ heroes }: Game): boolean => heroes.every(({ team }) => team === heroes[0].team);
const find = (game: Game, id: string): Hero => game.heroes.find((hero) => hero.id === id) as Hero;

/** Carries out one step of the active hero's. `hits` says whether an attack lands. */
function take(game: Game, step: MoveStep | AttackStep, hits: () => boolean): void {
  const hero = find(game, game.active);
  if (step.kind === 'move') {
    hero.at = step.path[step.path.length - 1];
    hero.move -= step.path.length - 1;
  } else {
    hero.move -= hero.price;
    if (hits()) find(game, step.target).hp -= hero.damage;
    game.heroes = game.heroes.filter(({ hp }) => hp > 0);
  }
  if (hero.move < 0) throw new Error(`${hero.id} overspent.`);
}

function endTurn(game: Game): void {
  const hero = find(game, game.active);
  const next = (game.heroes.indexOf(hero) + 1) % game.heroes.length;
  hero.move = hero.points;
  game.active = game.heroes[next].id;
  game.round += next === 0 ? 1 : 0;
}

const rules: Rules<Game, Hero> = {
  board: () => BOARD,
  turn: (game) => ({ round: game.round, ready: isOver(game) ? [] : [game.active] }),
  units: (game) => game.heroes,
  stepCost: (_game, _hero, _from, to) => (isPillar(to) ? Infinity : 1),
  // What is not spent on the way there is spent on strikes, so brains see what a shorter walk is worth.
  attack: (_game, { damage, move, price }, _from, _target, _at, spent) => ({
    damage,
    chance: ACCURACY,
    strikes: Math.floor((move - spent) / price),
  }),
  // Optional: with it, a mastermind can look ahead.
  outcome(game, { id }, steps) {
    const next = { ...game, heroes: game.heroes.map((hero) => ({ ...hero })) };
    const hero = find(next, id);
    for (const step of steps) {
      do take(next, step, () => true);
      while (step.kind === 'attack' && hero.move >= hero.price && find(next, step.target));
    }
    endTurn(next);
    return next;
  },
};

/** Plays equal parties against each other, and returns the winning team, if there is one within 40 rounds. */
export function battle(seed: number, brains: { west: string; east: string }): string | undefined {
  const dice = createRandom(seed, 'dice');
  const party = [1, 3, 4, 5, 7].flatMap((y) => {
    const kind = CLASSES[dice.int(0, CLASSES.length - 1)];
    return (['west', 'east'] as const).map((team) => {
      const at = { x: team === 'west' ? 0 : BOARD.width - 1, y };
      const hero = { ...kind, maxHp: kind.hp, move: kind.points, id: `${team}-${y}`, team, brain: brains[team], at };
      return { hero, initiative: dice.next() };
    });
  });
  const heroes: Hero[] = party.sort((a, b) => b.initiative - a.initiative).map(({ hero }) => hero);
  const game = { heroes, round: 1, active: heroes[0].id };
  const commander = createCommander(rules, { seed });
  while (game.round <= 40) {
    const decision = commander.decide(game);
    if (!decision) return game.heroes[0].team;
    if (decision.steps.length > 0) take(game, decision.steps[0], () => dice.chance(ACCURACY));
    else endTurn(game);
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
