import { createRandom } from '../../core/random.js';
import { randomWorld } from '../battle.fixture.js';

export const cast = (ability, x, y) => ({ kind: 'cast', ability, at: { x, y } });
export const open = (x, y) => ({ kind: 'open', at: { x, y } });

const ABILITIES = {
  meteor: { shape: 'blast', attack: 5, area: 1, range: [1, 3], push: 1, collision: 2, cooldown: 1 },
  vortex: { shape: 'blast', area: 2, range: [2, 3], pull: 2, effect: 'slowed', cooldown: 1 },
  beam: { shape: 'line', attack: 6, range: [1, 4], effect: 'dazed', cost: 3 },
  gust: { shape: 'cone', attack: 3, range: [1, 2], push: 2 },
  rain: { shape: 'blast', on: 'ally', area: 1, range: [0, 2], heal: 4, effect: 'warded', cooldown: 1 },
  shove: { attack: 3, push: 2, collision: 3 },
  hook: { attack: 2, range: [2, 3], pull: 2 },
  curse: { attack: 3, heal: 1, effect: 'weak' },
  rally: { on: 'ally', area: 1, effect: 'bold', cooldown: 1 },
  dance: { on: 'ally', again: true },
  haste: { on: 'self', again: true, uses: 1 },
  call: { summon: 'imp', range: [1, 2], uses: 2 },
};

/** A `randomWorld` with shapes, pushes, summons, traps, doors, chests, zones and conditions besides. */
export function eventfulWorld(seed) {
  const world = randomWorld(seed);
  const random = createRandom(seed, 'mechanics');
  const pick = (...choices) => choices[random.int(0, choices.length - 1)];
  const units = Object.values(world.units);
  const names = Object.keys(ABILITIES);
  for (const unit of units) unit.abilities = [...unit.abilities, pick(...names), pick(...names)];
  const dress = (symbol) => (symbol === '#' ? pick('#', 'D') : symbol === '.' ? pick(...'.........^%+') : symbol);
  const rows = world.map.rows.map((row) => [...row].map(dress).join(''));
  const legend = {
    ...world.map.legend,
    D: { wall: true, opens: '.' },
    '^': { stepDamage: 3, spares: ['flying'] },
    '%': { damage: 2 },
    '+': { heal: 3 },
  };
  const late = { class: 'imp', team: 'red', at: [0, 0] };
  return {
    ...world,
    map: { ...world.map, rows, legend },
    // With setups on every unit the brains' search is slow, and at 0 they skip it.
    difficulty: random.chance(0.12) ? 1 : 0,
    zoneOfControl: random.chance(0.4),
    classes: { imp: { hp: 6, move: 3, attack: 4 } },
    abilities: { ...world.abilities, ...ABILITIES },
    effects: {
      ...world.effects,
      slowed: { rounds: 1, move: -2 },
      weak: { rounds: 2, attack: -3, defense: -2, accuracy: -20 },
      bold: { rounds: 1, attack: 3, move: 1 },
    },
    chests: { box: { at: units.at(-1).at, heal: 3, effect: 'warded', value: 1 } },
    script: { ...world.script, alarm: { when: pick({ opened: 'box' }, { fallen: ['u0'] }), arrive: { imp: late } } },
  };
}
