import { describe, expect, it } from 'vitest';
import { createProgram } from './program.js';

const options = createProgram().commands.flatMap((command) =>
  command.options.filter(({ required }) => required).map((option) => [`${command.name()} ${option.long}`, option]),
);
const parse = (name, text) => new Map(options).get(name).parseArg(text, undefined);

describe('an option that takes a value', () => {
  it.each(options)('does not take a flag for it: %s', (_, option) => {
    for (const flag of ['--json', '-h', '--seed=3', '--'])
      expect(() => option.parseArg(flag)).toThrow(`${option.long} needs`);
  });

  it('takes no dash or blank for a path, but takes what only looks like a flag', () => {
    for (const path of ['-', '']) expect(() => parse('run --save', path)).toThrow('needs a path');
    expect([parse('run --save', './--json'), parse('run --seed', '-3'), parse('map --legend', '-=2')]).toEqual([
      './--json',
      -3,
      { '-': { cost: 2 } },
    ]);
  });
});
