import { createRandom } from '../core/random.js';
import { createBattle } from './index.js';

/**
 * A world from a picture, whose cells are set apart by spaces. A key of `cast` is a unit on plain ground: red and a
 * tactician if its name is in lower case, blue and idle if not.
 */
export function worldFrom(picture, cast, { map = {}, ...more } = {}) {
  const units = {};
  const rows = picture
    .trim()
    .split('\n')
    .map((line, y) => {
      const cells = line.trim().split(/ +/);
      return cells
        .map((symbol, x) => {
          if (!Object.hasOwn(cast, symbol)) return symbol;
          const side = symbol === symbol.toLowerCase() ? { team: 'red' } : { team: 'blue', brain: 'idle' };
          units[symbol] = { hp: 20, move: 0, attack: 0, at: [x, y], ...side, ...cast[symbol] };
          return '.';
        })
        .join('');
    });
  return { denizen: 1, kind: 'battle', map: { rows, ...map }, teams: ['red', 'blue'], units, ...more };
}

export const battleFrom = (picture, cast, more?, options = {}) =>
  createBattle(worldFrom(picture, cast, more), { seed: 1, ...options });

export const unit = (battle, id) => battle.summary().units.find((each) => each.id === id);
export const hp = (battle, id) => unit(battle, id).hp;
export const at = (battle, id) => unit(battle, id).at;
export const move = (...cells) => ({ kind: 'move', path: cells.map(([x, y]) => ({ x, y })) });
export const attack = (target) => ({ kind: 'attack', target });
export const use = (ability, target) => ({ kind: 'ability', ability, target });
export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export function listen(battle) {
  const events = [];
  battle.on('*', (event) => events.push(event));
  return events;
}

/** Equal armies of five on a mirrored map. */
export function duel(seed, red, blue, more = {}) {
  const random = createRandom(seed, 'duel');
  const rows = Array.from({ length: 9 }, (_, y) => {
    const half = Array.from({ length: 7 }, (_, x) => (x < 1 || y % 4 === 0 ? '.' : '......ff#'[random.int(0, 8)]));
    return [...half, ...half.toReversed()].join('');
  });
  const units = {};
  for (let i = 0; i < 5; i++) {
    const kind = [{ defense: 3, move: 3 }, { move: 6 }, { range: [2, 3], hp: 15 }, { range: [1, 2], hp: 14 }];
    const stats = { hp: 21, move: 4, attack: 8, accuracy: 88, ...kind[random.int(0, 3)] };
    units[`r${i}`] = { ...stats, team: 'red', at: [0, 2 + i], ...red };
    units[`b${i}`] = { ...stats, team: 'blue', at: [13, 2 + i], ...blue };
  }
  const map = { rows, legend: { f: { cost: 2, cover: 1, evade: 20 } } };
  return { denizen: 1, kind: 'battle', map, teams: ['red', 'blue'], units, ...more };
}

/** A small battle with every feature, in random amounts. */
export function randomWorld(seed) {
  const random = createRandom(seed, 'world');
  const pick = (...choices) => choices[random.int(0, choices.length - 1)];
  const [width, height] = [random.int(5, 9), random.int(4, 7)];
  const cells = Array.from({ length: width * height }, () => pick(...'.......ffh#~'));
  const anywhere = () => [random.int(0, width - 1), random.int(0, height - 1)];
  const moves = pick('four', 'four', 'eight', 'hex-odd-rows', 'hex-even-columns');
  const teams = pick(['red', 'blue'], ['red', 'blue', 'green']);
  const stats = (team, at) => ({
    team,
    at,
    hp: random.int(4, 20),
    maxHp: 20,
    move: random.int(0, 5),
    attack: random.int(0, 9),
    defense: random.int(0, 3),
    accuracy: pick(100, 80, 60),
    range: pick([1, 1], [1, 1], [1, 2], [2, 3]),
    area: pick(0, 0, 0, 1),
    heal: pick(0, 0, 0, 5),
    leader: random.chance(0.1),
    brain: pick(
      ...'chaser guard tactician tactician patrol skirmisher healer coward assassin bodyguard boss idle seer'.split(
        ' ',
      ),
    ),
    abilities: pick([], [], ['blast'], ['daze', 'ward'], ['sting', 'mend']),
    energy: 4,
    regain: 1,
    sight: random.int(2, 4),
    route: [anywhere(), anywhere()],
    ...pick({}, {}, {}, {}, { movement: 'flying' }, { group: 'den' }),
  });
  const units = {};
  const taken = new Set();
  const place = (id, [x, y], size) => {
    const covered = size === 1 ? [y * width + x] : [0, 1, width, width + 1];
    if (covered.some((cell) => taken.has(cell))) return;
    for (const cell of covered) {
      taken.add(cell);
      cells[cell] = '.';
    }
    units[id] = { ...stats(teams[Object.keys(units).length % teams.length], [x, y]), size };
  };
  place('u0', [0, 0], moves.startsWith('hex') ? 1 : pick(1, 2));
  for (let i = 1; i < 9; i++) place(`u${i}`, anywhere(), 1);
  const legend = {
    f: { cost: 2, cover: 1, evade: 20, opaque: true },
    h: { cost: 1.5, height: pick(1, 2) },
    '~': { wall: true, opaque: false, costs: { flying: 1 } },
  };
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
  return {
    ...{ denizen: 1, kind: 'battle', teams, units, fog: random.chance(0.4), lineOfSight: random.chance(0.3) },
    map: { moves, rows, legend, links: pick([], [], [{ from: anywhere(), to: anywhere() }]) },
    difficulty: pick(1, 1, 0.5, 0),
    ...(teams.length > 2 && pick({}, { neutral: ['green'] }, { alliances: [['red', 'green']] })),
    brains: { seer: { foresee: { positions: 14 } } },
    abilities: {
      blast: { attack: 7, area: 1, range: [1, 3], cost: 3 },
      daze: { effect: 'dazed', cooldown: 2 },
      sting: { attack: 2, effect: 'poison', uses: 2 },
      ward: { on: 'ally', area: 1, effect: 'warded', cooldown: 1 },
      mend: { on: 'self', heal: 5, uses: 2 },
    },
    effects: { dazed: { rounds: 1, stun: true }, poison: { rounds: 2, damage: 2 }, warded: { rounds: 2, shield: 4 } },
    objectives: pick(
      {},
      {},
      { goal: { kind: 'seize', team: 'red', cells: [anywhere()] } },
      { goal: { kind: 'defend', team: 'blue', cells: [anywhere()], rounds: 5 } },
    ),
    script: {
      second: { round: 2, terrain: [{ at: anywhere(), to: pick('#', '.') }] },
      third: { round: 3, arrive: { late: stats('blue', anywhere()) }, defect: { u0: 'blue' } },
    },
  };
}
