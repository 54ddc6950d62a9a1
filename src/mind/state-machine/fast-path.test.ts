import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compile } from '../compile/compile.js';
import { anyStory, live } from '../nesting.fixture.js';
import { behaviors, play } from '../puppet.fixture.js';
import { findFastPaths } from './fast-path.js';

it('a shortcut leaves a machine just as the long way does', () => {
  const hook = fc.constantFrom(undefined, 'trip', { say: 'a' }, [{ say: 'b' }, 'trip']);
  const to = fc.constantFrom('x', 'y', 'z');
  const transition = fc.record({
    on: fc.constantFrom('ping', 'pong'),
    to,
    do: hook,
    when: fc.constantFrom(undefined, undefined, { is: 'a' }),
  });
  const state = (onward) =>
    fc.record({
      enter: hook,
      exit: hook,
      do: fc.constantFrom(undefined, undefined, undefined, { work: 'dig 3' }),
      transitions: fc.array(transition, { maxLength: 2 }).map((list) => [...list, { on: 'pong', to: onward }]),
    });
  const machine = fc.record({
    initial: to,
    history: fc.boolean(),
    states: fc.record({ x: state('y'), y: state('z'), z: state('x') }),
  });
  let withShortcuts = 0;
  fc.assert(
    fc.property(machine, anyStory, (definition, story) => {
      // Only a machine at the root has shortcuts. The sequence's mark comes after the two slots that every memory has.
      const [short, long] = [play(definition), play({ sequence: [definition] })];
      withShortcuts += Number(findFastPaths(compile(behaviors, definition).root).length > 0);
      for (const [i, { facts, call }] of story.entries()) {
        const moment = { facts, call: call === 'tick' ? ['ping', 'pong', 'tick'][i % 3] : call };
        expect(live(short, moment)).toEqual(live(long, moment));
        expect(short.state).toEqual(long.state.toSpliced(2, 1));
      }
    }),
    { numRuns: 300 },
  );
  expect(withShortcuts).toBeGreaterThan(150);
});
