import fc from 'fast-check';
import { expect, it } from 'vitest';
import { battleFrom } from '../../battle.fixture.js';
import { createBattle } from '../../index.js';

it('lets one attacker through a doorway, and counts an archer behind it', () => {
  const foe = { move: 6, attack: 5 };
  const battle = battleFrom('. # . B\na . . C\n. # D E', {
    a: {},
    B: foe,
    C: foe,
    D: foe,
    E: { ...foe, attack: 3, range: [2, 2] },
  });
  expect(battle.threat('red', 'a').slice(4, 6)).toEqual([8, 8]);
});

/** The plain twin: stand the victim there, ask the rules what each enemy can do, and try every assignment of cells. */
function worstDamage(world, cell) {
  const battle = createBattle({ ...world, units: { ...world.units, v: { ...world.units.v, at: cell } } });
  const attacks = Object.keys(world.units)
    .filter((id) => id !== 'v')
    .map((id) => {
      // Its allies will have moved on, so only the victim is in its way.
      const alone = createBattle({ ...world, units: { v: battle.world.units.v, [id]: world.units[id] } });
      return alone
        .reach(id)
        .cells.flatMap((from) =>
          alone.actions(id, from).map(({ impacts }) => [`${from.x} ${from.y}`, impacts[0].damage]),
        );
    });
  const best = (i, taken) =>
    i === attacks.length
      ? 0
      : Math.max(
          best(i + 1, taken),
          ...attacks[i]
            .filter(([from]) => !taken.includes(from))
            .map(([from, damage]) => damage + best(i + 1, [...taken, from])),
        );
  return best(0, []);
}

it('agrees with trying every way that the enemy could attack', () => {
  const enemy = fc.record({
    move: fc.integer({ min: 1, max: 6 }),
    attack: fc.integer({ min: 1, max: 9 }),
    range: fc.constantFrom([1, 1], [1, 1], [1, 2], [2, 2]),
  });
  const row = fc
    .array(fc.constantFrom(...'...#'), { minLength: 3, maxLength: 3 })
    .map((cells) => `.${cells.join('')}.`);
  fc.assert(
    fc.property(
      fc.tuple(row, row, row, row),
      fc.tuple(enemy, enemy, enemy, enemy),
      fc.constantFrom('four', 'hex-odd-rows'),
      fc.nat(3),
      (rows, enemies, moves, y) => {
        const units = Object.fromEntries(
          enemies.map((each, i) => [`e${i}`, { ...each, team: 'blue', hp: 9, at: [4, i] }]),
        );
        const v = { team: 'red', hp: 99, move: 0, attack: 0, at: [0, 0] };
        const world = {
          denizen: 1,
          kind: 'battle',
          map: { rows, moves },
          teams: ['red', 'blue'],
          units: { ...units, v },
        };
        const threat = createBattle(world).threat('red', 'v');
        for (const x of [1, 2, 3]) if (rows[y][x] === '.') expect(threat[y * 5 + x]).toBe(worstDamage(world, [x, y]));
      },
    ),
    { numRuns: 80 },
  );
});

it.each(['four', 'eight', 'hex-odd-rows'])('counts every enemy of a crowd, with %s moves', (moves) => {
  const towers = Array.from({ length: 100 }, (_, i) => [3 * (i % 10) + 1, 3 * Math.floor(i / 10) + 1]);
  const tower = { team: 'blue', hp: 9, move: 0, attack: 1, range: [1, 3] };
  const threatOf = (cells) => {
    const units = Object.fromEntries(cells.map((at, i) => [`e${i}`, { ...tower, at }]));
    units.v = { team: 'red', hp: 9, move: 0, attack: 0, at: [0, 0] };
    const map = { moves, rows: Array(30).fill('.'.repeat(37)) };
    return createBattle({ denizen: 1, kind: 'battle', map, teams: ['red', 'blue'], units }).threat('red');
  };
  const quarters = [0, 25, 50, 75].map((from) => threatOf(towers.slice(from, from + 25)));
  expect(threatOf(towers)).toEqual(quarters[0].map((_, cell) => quarters.reduce((sum, each) => sum + each[cell], 0)));
});
