// Tunes a tactician's weights by self-play. Each weight in turn is halved and doubled, and the result plays a league
// from both sides of the same mirrored maps. A change is kept only if it beats the best so far by two standard errors of
// the paired difference. The league has the openings that players use against game AI, beside the built-in brains.
// Usage, after a build: node bench/battles-tune.mjs [maps] [weights, comma-separated] [first seed]
import { createRandom } from 'denizen';
import { createBattle } from 'denizen/tactics';
import { DEFAULT_WEIGHTS } from '../dist/tactics/brains/scoring/weights.js';

const [maps = 20, terms = 'threat,death,riposte,approach,kill,teamwork,counter,cover', first = 1001] =
  process.argv.slice(2);
const [WIDTH, HEIGHT, ROUNDS] = [16, 11, 60];
const CLASSES = [
  { hp: 20, move: 4, attack: 8, defense: 2, accuracy: 90 },
  { hp: 26, move: 3, attack: 8, defense: 4, accuracy: 85 },
  { hp: 18, move: 6, attack: 8, defense: 1, accuracy: 90 },
  { hp: 16, move: 4, attack: 8, defense: 1, accuracy: 90, range: [2, 3] },
  { hp: 14, move: 4, attack: 9, defense: 0, accuracy: 85, range: [1, 2] },
];
/** An opening waits until it is hurt or has so many `strikers`, and then hands the fight to a tactician. */
const LEAGUE = {
  tactician: { brain: 'tactician' },
  chaser: { brain: 'chaser' },
  guard: { brain: 'guard' },
  'guard in fog': { brain: 'guard', fog: true },
  ambush: { brain: 'player', strikers: 3, creeps: true },
  turtle: { brain: 'player', strikers: 2, creeps: false },
};

const gap = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

function worldOf(seed, brains, weights, fog = false) {
  const random = createRandom(seed, 'league');
  const rows = Array.from({ length: HEIGHT }, (_, y) => {
    const half = Array.from({ length: WIDTH / 2 }, (_, x) =>
      x < 2 || y % 5 === 0 ? '.' : '.......ff#'[random.int(0, 9)],
    );
    return [...half, ...half.toReversed()].join('');
  });
  const units = {};
  for (let i = 0; i < 6; i++) {
    const stats = CLASSES[random.int(0, CLASSES.length - 1)];
    units[`red-${i}`] = { ...stats, team: 'red', brain: brains.red, at: [i % 2, 2 + i] };
    units[`blue-${i}`] = { ...stats, team: 'blue', brain: brains.blue, at: [WIDTH - 1 - (i % 2), 2 + i] };
  }
  const map = { rows, legend: { f: { cost: 2, cover: 1, evade: 20 } } };
  return {
    denizen: 1,
    kind: 'battle',
    map,
    fog,
    teams: ['red', 'blue'],
    units,
    brains: { entrant: { fight: weights } },
  };
}

/** One phase of an opening: each unit goes to the safe cell nearest to the enemy, or to its own corner. */
function playOpening(battle, team, { strikers, creeps }) {
  const { units } = battle.view();
  const [ours, foes] = [true, false].map((isOurs) => units.filter((unit) => (unit.team === team) === isOurs));
  const canStrike = ({ id, range: [min, max] }) =>
    battle.reach(id).cells.some((cell) => foes.some(({ at }) => gap(cell, at) >= min && gap(cell, at) <= max));
  if (ours.some(({ hp, maxHp }) => hp < maxHp) || ours.filter(canStrike).length >= strikers)
    return battle.command({ type: 'control', team, brain: 'tactician' });
  const threat = battle.threat(team);
  const goals = creeps ? foes.map(({ at }) => at) : [{ x: team === 'red' ? 0 : WIDTH - 1, y: 0 }];
  const priceOf = (cell) =>
    Math.min(...goals.map((at) => gap(cell, at))) + threat[cell.y * WIDTH + cell.x] * (creeps ? 5 : 0.1);
  for (const { id } of ours) {
    const reach = battle.reach(id);
    const { cells } = reach.pathTo(reach.cells.reduce((best, cell) => (priceOf(cell) < priceOf(best) ? cell : best)));
    battle.apply({ unit: id, steps: cells.length > 1 ? [{ kind: 'move', path: cells }] : [] });
  }
}

/** 1 for a win. A stall counts as a loss. */
function play(seed, side, weights, rival) {
  const other = side === 'red' ? 'blue' : 'red';
  const battle = createBattle(worldOf(seed, { [side]: 'entrant', [other]: rival.brain }, weights, rival.fog), { seed });
  for (let view = battle.view(); !view.ending && view.round <= ROUNDS; view = battle.view()) {
    const isOpening = view.units.some(({ id, brain }) => brain === 'player' && view.ready.includes(id));
    if (isOpening) playOpening(battle, other, rival);
    else battle.playPhase();
  }
  return Number(battle.summary().winner === side);
}

const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

function season(label, weights) {
  const seeds = Array.from({ length: Number(maps) }, (_, i) => Number(first) + i);
  const results = Object.entries(LEAGUE).map(([name, rival]) => [
    name,
    seeds.flatMap((seed) => ['red', 'blue'].map((side) => play(seed, side, weights, rival))),
  ]);
  const all = results.flatMap(([, wins]) => wins);
  const shares = [['all', all], ...results].map(([name, wins]) => `${name} ${(100 * mean(wins)).toFixed(0)}%`);
  console.log(`${label.padEnd(16)}${shares.join(', ')}`);
  return all;
}

let best = { weights: {}, wins: season('as it is', {}) };
for (const term of terms.split(',')) {
  for (const factor of [0.5, 2]) {
    const weights = { ...best.weights, [term]: DEFAULT_WEIGHTS[term] * factor };
    const wins = season(`${term} ${weights[term]}`, weights);
    const gains = wins.map((win, i) => win - best.wins[i]);
    const error = Math.sqrt((mean(gains.map((gain) => gain * gain)) - mean(gains) ** 2) / gains.length);
    if (mean(gains) > 2 * error) best = { weights, wins };
  }
}
console.log('Changes to keep:', best.weights);
