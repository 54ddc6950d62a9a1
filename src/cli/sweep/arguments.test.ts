import { describe, expect, it } from 'vitest';
import { addVaried, readSeeds } from './arguments.js';

describe("a sweep's arguments", () => {
  it('give seeds as ranges and lists, each once', () => {
    expect(readSeeds('1..3, 9,2')).toEqual([1, 2, 3, 9]);
    for (const bad of ['5..1', '1.5', 'a', '', '1..', '1..9999999999']) expect(() => readSeeds(bad), bad).toThrow();
  });

  it('give values as lists, ranges with a step, or YAML', () => {
    expect(addVaried('a=0..0.3:0.1')).toEqual([['a', ['0', '0.1', '0.2', '0.3']]]);
    expect(addVaried(`a=[1, 2],{ b: 1, c: 2 },"x,y",it's,ok`)[0][1]).toEqual([
      '[1, 2]',
      '{ b: 1, c: 2 }',
      '"x,y"',
      "it's",
      'ok',
    ]);
    for (const bad of ['a', 'a=', 'a=1,,2', 'a=1..5:0']) expect(() => addVaried(bad), bad).toThrow();
    expect(() => addVaried('a=1', addVaried('a=2'))).toThrow('varied twice');
  });
});
