import { expect, it } from 'vitest';
import { record, refusal, reopened } from '../../market.fixture.js';
import { hamlet } from '../reputation/deeds.fixture.js';

const NAMES = ['ada', 'bram', 'cleo', 'dov'];
const society = { families: [['ada', 'bram']], friends: [['ada', 'cleo']], grudges: { dov: ['ada'], ada: ['me'] } };

it('starts people with family, friends and grudges, of which only family does not fade', () => {
  const market = hamlet(NAMES, { society, deeds: null });
  expect(NAMES.map((id) => market.opinions(id))).toEqual([
    { bram: 5, cleo: 4, me: -4 },
    { ada: 5 },
    { ada: 4 },
    { ada: -4 },
  ]);
  const later = reopened(market);
  later.advanceDays(100);
  expect(later.shopper('ada')).toMatchObject({ family: ['bram'], ties: { bram: 5, cleo: expect.closeTo(1.46) } });
});

it('lets the host set a tie, in place of the weakest that is not family', () => {
  const market = hamlet(NAMES, { society: { ties: 2, families: [['ada', 'bram']], friends: [['ada', 'cleo']] } });
  const changes = record(market, 'tieChanged');
  market.command({ type: 'setTie', shopper: 'ada', other: 'dov', tie: 'family' });
  expect(changes.map(({ shopper, other, tie }) => `${shopper} ${other} ${tie}`)).toEqual([
    'ada cleo none',
    'ada dov friend',
    'dov ada friend',
  ]);
  const befriend = () => market.command({ type: 'setTie', shopper: 'me', other: 'ada', tie: 'friend' });
  expect(befriend).toThrow(refusal('illegal-command', 'society.ties'));
  expect(market.opinions('me')).toEqual({});
});

it.each([
  [{ families: [['ada', 'brma']] }, 'Did you mean "bram"'],
  [{ grudges: { ada: ['ada'] } }, 'twice'],
  [{ ties: 2, friends: [NAMES] }, 'ada starts with 3 ties'],
])('refuses a world with %j', (society, words) => {
  expect(() => hamlet(NAMES, { society })).toThrow(words);
});
