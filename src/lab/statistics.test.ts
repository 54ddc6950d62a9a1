import { describe, expect, it } from 'vitest';
import { createRandom } from '../core/random.js';
import { fences, mean, share, studentT, survival } from './statistics.js';

const rounded = ({ value, low, high }) => [value, low, high].map((number) => Number(number.toFixed(4)));

describe('an estimate', () => {
  it("of a share has Wilson's interval, which is not empty at the ends", () => {
    expect(rounded(share(81, 263))).toEqual([0.308, 0.2553, 0.3662]);
    expect(rounded(share(0, 20))).toEqual([0, 0, 0.1611]);
    expect(rounded(share(20, 20))).toEqual([1, 0.8389, 1]);
  });

  it("of a mean has Student's interval, and none from one run", () => {
    expect(rounded(mean([2, 4, 4, 4, 5, 5, 7, 9])).map((number) => number.toFixed(2))).toEqual([
      '5.00',
      '3.21',
      '6.79',
    ]);
    expect(mean([3])).toEqual({ value: 3, low: -Infinity, high: Infinity });
    const table = { 1: 12.706, 5: 2.571, 6: 2.447, 10: 2.228, 30: 2.042, 1000: 1.962 };
    for (const [freedom, t] of Object.entries(table)) expect(studentT(Number(freedom))).toBeCloseTo(t, 3);
  });

  it('holds the truth about 95 times in 100', () => {
    const random = createRandom(1);
    const samples = Array.from({ length: 4000 }, () => Array.from({ length: 40 }, () => random.next()));
    const coverage = (estimate, truth) =>
      samples.map(estimate).filter(({ low, high }) => low <= truth && truth <= high).length / samples.length;
    expect(coverage(mean, 0.5)).toBeCloseTo(0.95, 1.6);
    expect(coverage((values) => share(values.filter((value) => value < 0.3).length, 40), 0.3)).toBeCloseTo(0.95, 1.5);
  });

  it('of survival falls on the day of each death', () => {
    expect(survival([2, null, 0, 2], [0, 1, 2, 3]).map(({ value }) => value)).toEqual([0.75, 0.75, 0.25, 0.25]);
  });

  it("of what is usual ends at Tukey's fences", () => {
    expect(fences([1, 2, 3, 4, 100])).toEqual([-1, 7]);
  });
});
