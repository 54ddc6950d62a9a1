import { expect, it } from 'vitest';
import { formatWhy } from './why.js';

it('reads like a person’s reason', () => {
  const factors = [
    { name: 'affinity', value: 1 },
    { name: 'relationship', value: 4.5 },
  ];
  const terms = [
    { name: 'likes its standard', value: 4 },
    { name: 'history', value: 4.5, factors },
    { name: 'distance', value: -0 },
    { name: 'affinity', value: 1 },
  ];
  const text = formatWhy({
    headline: 'Day 12: saver-2 went to right',
    branch: [
      { node: 'trip', label: 'trip' },
      { node: 'trip/trip', label: 'trip' },
      { node: 'trip/hungry', label: 'hungry?', answer: 'yes' },
    ],
    options: [
      { name: 'right', chosen: true, score: 9.5, terms },
      { name: 'center', chosen: false, score: 2.2500001, terms: [] },
      { name: 'left', chosen: false, score: null, terms: [], ruledOut: 'closed' },
    ],
    because: [{ headline: 'It ran out of food', branch: [], options: [], because: [] }],
  });
  expect(text.split('\n')).toEqual([
    'Day 12: saver-2 went to right',
    '  trip → hungry?: yes',
    '  right   9.5 = likes its standard 4 + affinity 1 × relationship 4.5 + affinity 1',
    '  center  2.25',
    '  left    ruled out: closed',
    '  It ran out of food',
  ]);
});
