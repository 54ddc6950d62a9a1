import { expect, it } from 'vitest';
import { battleFrom } from '../../battle.fixture.js';

const sword = { move: 3, attack: 4 };

it.each([
  ['one escort', 'm a . . . . . .', 1],
  ['two escorts', 'm a b . . . . .', 2],
])('%s in a corridor let a slow charge by', (_, corridor, move) => {
  const picture = `${corridor}
    # # # # # # # #
    B . . . . . . .`;
  const objectives = { home: { kind: 'escort', team: 'red', unit: 'm', cells: [[7, 0]] } };
  const battle = battleFrom(picture, { m: { move }, a: sword, b: sword, B: {} }, { objectives });
  battle.playRounds(9);
  expect(battle.summary().winner).toBe('red');
});
