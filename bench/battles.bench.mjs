// What a whole phase costs each brain, with its turns carried out. Every brain plays the same moments of the same
// battles: the openings of red's phases in a fight between tacticians, from the march to the melee. Each moment is timed
// several times in turns, and its best time is kept. Usage: npm run bench -- battles [seed]
import { createRandom } from 'denizen';
import { createBattle, restoreBattle } from 'denizen/tactics';

const SEED = Number(process.argv[2] ?? 1);
/** Each entrant's turns are spread evenly over this many. */
const ROUNDS = 15;
const CLASSES = [
  { hp: 20, move: 4, attack: 8, defense: 2, accuracy: 90 },
  { hp: 26, move: 3, attack: 8, defense: 4, accuracy: 85 },
  { hp: 18, move: 6, attack: 8, defense: 1, accuracy: 90 },
  { hp: 16, move: 4, attack: 8, defense: 1, accuracy: 90, range: [2, 3] },
  { hp: 14, move: 4, attack: 9, defense: 0, accuracy: 85, range: [1, 2] },
];

/** Two equal armies, each in `ranks` ranks along its own edge of a map with a tenth walls and a fifth forest. */
function battlefield(seed, side, army, ranks) {
  const random = createRandom(seed, 'battlefield');
  const terrainAt = (x) => (x < ranks || x >= side - ranks ? '.' : '.......ff#'[random.int(0, 9)]);
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, (_, x) => terrainAt(x)).join(''));
  const files = army / ranks;
  const units = {};
  for (let i = 0; i < army; i++) {
    const stats = CLASSES[random.int(0, CLASSES.length - 1)];
    const [rank, y] = [i % ranks, Math.floor((side - 2 * files) / 2) + 2 * Math.floor(i / ranks)];
    units[`red-${i}`] = { ...stats, team: 'red', at: [rank, y] };
    units[`blue-${i}`] = { ...stats, team: 'blue', at: [side - 1 - rank, y] };
  }
  const map = { rows, legend: { f: { cost: 2, cover: 1, evade: 20 } } };
  return { denizen: 1, kind: 'battle', map, teams: ['red', 'blue'], units };
}

/** A save as each round opens, for as long as both armies have over half of their units. */
function momentsOf(world, seed) {
  const battle = createBattle(world, { seed });
  const count = (team) => battle.view().units.filter((unit) => unit.team === team).length;
  const army = count('red');
  const moments = [];
  while (Math.min(count('red'), count('blue')) > army / 2) {
    moments.push({ save: battle.save(), units: count('red') });
    battle.playRounds(1);
  }
  return moments;
}

function phaseTime({ save }, brain) {
  const battle = restoreBattle(save);
  battle.command({ type: 'control', team: 'red', brain });
  // A battle under way has its scratch memory already. Asking about the other team makes it, and plans nothing for red.
  battle.command({ type: 'control', team: 'blue', brain });
  battle.scores(battle.view().units.find(({ team }) => team === 'blue').id);
  const start = performance.now();
  battle.playPhase();
  return performance.now() - start;
}

/** @param {{ brain: string, moments: object[], turns: number }[]} entrants */
function race(entrants) {
  const bests = entrants.map(({ moments }) => moments.map(() => Infinity));
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const [i, { brain, moments, turns }] of entrants.entries()) {
      if (turn % (ROUNDS / turns) !== 0) continue;
      for (const [j, moment] of moments.entries()) bests[i][j] = Math.min(bests[i][j], phaseTime(moment, brain));
    }
  }
  return entrants.map(({ moments }, i) => {
    const total = bests[i].reduce((sum, time) => sum + time);
    const units = moments.reduce((sum, { units }) => sum + units, 0);
    return { mean: total / moments.length, worst: Math.max(...bests[i]), perUnit: total / units };
  });
}

const small = momentsOf(battlefield(SEED, 32, 20, 2), SEED);
const large = momentsOf(battlefield(SEED, 100, 200, 4), SEED).filter((_, i) => i % 3 === 1);
const [chaser, tactician, mastermind, crowd] = race([
  { brain: 'chaser', moments: small, turns: 15 },
  { brain: 'tactician', moments: small, turns: 15 },
  { brain: 'mastermind', moments: small, turns: 3 },
  { brain: 'tactician', moments: large, turns: 5 },
]);

const row = (label, { mean, worst, perUnit }) =>
  `${label.padEnd(34)}${mean.toFixed(2).padStart(10)}${worst.toFixed(2).padStart(10)}${(1000 * perUnit).toFixed(0).padStart(12)}`;
console.log(`\n${'A phase'.padEnd(34)}   mean ms  worst ms   µs a unit`);
console.log(row('chaser, 20 a side on 32 × 32', chaser));
console.log(row('tactician', tactician));
console.log(row('mastermind', mastermind));
console.log(row('tactician, 200 a side on 100 × 100', crowd));
console.log();
for (const [label, figure, most] of [
  ['tactician phases, in chaser phases', tactician.mean / chaser.mean, 5],
  ["a tactician's worst phase, in ms", tactician.worst, 16],
  ['mastermind phases, in tactician phases', mastermind.mean / tactician.mean, 50],
  ['cost a unit with 200 a side, against 20', crowd.perUnit / tactician.perUnit, 2],
]) {
  console.log(`${label.padEnd(42)}${figure.toFixed(1).padStart(6)}  target ${most}${figure > most ? '  MISSED' : ''}`);
}
