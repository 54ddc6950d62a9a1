import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadMind } from '../index.js';
import { anyDefinition, anyStory, live } from '../nesting.fixture.js';
import { behaviors, play, viaJson } from '../puppet.fixture.js';

/** Moves the saved place of one run into a run of another definition. */
function patch(ada, definition) {
  const patched = play(definition);
  Object.assign(patched.puppet.spent, ada.puppet.spent);
  return Object.assign(patched, patched.mind.restore(viaJson(ada.mind.save(ada.state))));
}

const alarm = (after, more = {}) => ({
  initial: 'asleep',
  states: { asleep: { transitions: [{ after, to: 'awake' }] }, awake: {}, ...more },
});

describe('saving', () => {
  it('at every tick of any nested mind changes nothing, and nor does asking why', () => {
    fc.assert(
      fc.property(anyDefinition, anyStory, (definition, story) => {
        const [steady, stopped] = [play(definition), play(definition)];
        const other = loadMind(behaviors, definition);
        for (const moment of story) {
          expect(live(stopped, moment)).toEqual(live(steady, moment));
          const seen = JSON.stringify([stopped.why(), stopped.mind.inspect(stopped.state)]);
          const { state, changes } = other.restore(viaJson(stopped.mind.save(stopped.state)));
          stopped.state = state;
          expect([changes, state]).toEqual([[], steady.state]);
          expect(JSON.stringify([stopped.why(), other.inspect(state)])).toBe(seen);
        }
      }),
      { numRuns: 150 },
    );
  });

  it('partway through a delayed transition fires it when the remainder has passed', () => {
    const ada = play(alarm(1000));
    ada.tick(0);
    ada.tick(600);
    const restored = patch(ada, alarm(1000));
    expect(restored.wakeAt()).toBe(1000);
    expect([999, 1000].map((time) => [restored.tick(time), restored.where()][1])).toEqual(['asleep', 'awake']);
  });

  it('names slots as every earlier save does', () => {
    const dig = { cooldown: 1, do: { retry: 2, do: { work: 'dig 2' } } };
    const plan = { goals: { g: { wants: { f: true } } }, steps: { s: { sets: { f: true }, do: 'fail' } }, budget: 5 };
    const states = {
      a: { do: dig, transitions: [{ after: { value: 'n' }, to: 'b' }] },
      b: { do: { utility: { o: { considerations: { value: {} }, do: { ...plan, facts: { f: { is: 'f' } } } } } } },
    };
    const { mind, state } = play({ initial: 'a', states });
    const slots = mind.save(state).slots.map((slot) => [slot].flat().join(' | '));
    expect(slots.filter((name) => !/#plan ([2-9]|1\d)/.test(name))).toMatchInlineSnapshot(`
      [
        "wake",
        "time",
        "states#machine | a | b",
        "states#hops",
        "states#since",
        "states/a#state",
        "states/b#state | a",
        "states/a/cooldown#cooldown | retry",
        "states/a/cooldown#until",
        "states/a/cooldown/retry#retry | work dig 2",
        "states/a/cooldown/retry#rounds",
        "states/a/cooldown/retry/work dig 2#action",
        "states/a/cooldown/retry/work dig 2#since",
        "states/a#timer 1",
        "states/b/utility#utility | o:planner",
        "states/b/utility#favored | o:planner",
        "states/b/utility#measure o.value",
        "states/b/utility#weight o",
        "states/b/utility/o:planner#planner | s:fail",
        "states/b/utility/o:planner#priority g",
        "states/b/utility/o:planner#verdict g",
        "states/b/utility/o:planner#fact f",
        "states/b/utility/o:planner#cost s",
        "states/b/utility/o:planner#pursued | g",
        "states/b/utility/o:planner#favored | g",
        "states/b/utility/o:planner#plan 1 | s",
        "states/b/utility/o:planner#current",
        "states/b/utility/o:planner#length",
        "states/b/utility/o:planner#cost",
        "states/b/utility/o:planner#stale",
        "states/b/utility/o:planner#starting fact f",
        "states/b/utility/o:planner#starting cost s",
        "states/b/utility/o:planner#searching | g",
        "states/b/utility/o:planner#spent",
        "states/b/utility/o:planner/s:fail#action",
        "states/b/utility/o:planner/s:fail#since",
      ]
    `);
  });

  it('many agents names the nodes once', () => {
    const { mind, state } = play(alarm(5));
    const save = viaJson(mind.saveAll(Array(1000).fill(state)));
    expect(JSON.stringify(save).length).toBeLessThan(20_000);
    expect(mind.restoreAll(save)).toHaveLength(1000);
    expect(() => mind.restore(save)).toThrow('Use restoreAll');
  });
});

describe('restoring into an edited definition', () => {
  it('follows a running action that has moved among its siblings', () => {
    const ada = play({ sequence: [{ say: 'a' }, { work: 'dig 3' }] });
    ada.tick();
    const patched = patch(ada, { sequence: [{ work: 'warm 5' }, { say: 'a' }, { work: 'dig 3' }, { say: 'z' }] });
    expect([patched.changes, ...patched.ticks(2)]).toEqual([[], 'dig', 'dig, z']);
  });

  it('keeps the state when others are added, and heeds a tuned timer', () => {
    const ada = play(alarm(1000));
    ada.tick(0);
    const patched = patch(ada, { ...alarm(10, { alert: {} }), anyState: [{ on: 'noise', to: 'alert' }] });
    expect([patched.changes, patched.where(), patched.wakeAt()]).toEqual([[], 'asleep', 0]);
    patched.tick(0);
    expect(patched.wakeAt()).toBe(10);
  });

  it('starts a machine again if its state is gone, and says so', () => {
    const ada = play(alarm(1, { awake: { do: { wait: 99 } } }));
    ada.ticks(2);
    const patched = patch(ada, { initial: 'asleep', states: { asleep: { enter: { say: 'zzz' } } } });
    expect(patched.changes).toEqual([{ change: 'reset', what: 'node', id: 'states/awake' }]);
    expect([patched.wakeAt(), patched.tick()]).toEqual([1, 'zzz']);
  });

  it('always gives a mind that runs, however unlike the two are', () => {
    fc.assert(
      fc.property(anyDefinition, anyDefinition, anyStory, (before, after, story) => {
        const ada = play({ name: 'root', do: before });
        for (const moment of story) live(ada, moment);
        const patched = patch(ada, { name: 'root', do: after });
        for (const moment of story) expect(live(patched, moment)[2]).not.toBeNaN();
      }),
      { numRuns: 100 },
    );
  });
});

describe('a damaged save', () => {
  const junk = fc.oneof(fc.integer({ min: -3, max: 40 }), fc.double(), fc.constantFrom('+', '-', null, 'x', [], {}));

  it('is refused as such, or else runs', () => {
    let refused = 0;
    fc.assert(
      fc.property(
        anyDefinition,
        anyStory,
        fc.array(fc.tuple(fc.nat(), fc.nat(9), junk), { minLength: 1, maxLength: 3 }),
        (definition, story, harms) => {
          const ada = play(definition);
          for (const moment of story) live(ada, moment);
          const save = viaJson(ada.mind.save(ada.state));
          for (const [index, part, value] of harms)
            (part ? save.agents[0] : save.slots)[index % save.slots.length] = value;
          try {
            ada.state = ada.mind.restore(save).state;
          } catch (error) {
            expect(error.code).toBe('bad-save');
            refused++;
            return;
          }
          expect([ada.why().headline, ada.mind.inspect(ada.state).name]).toEqual([expect.any(String), 'mind']);
          for (const moment of story) expect(live(ada, moment)[2]).not.toBeNaN();
        },
      ),
      { numRuns: 300 },
    );
    expect(refused).toBeGreaterThan(50);
    expect(refused).toBeLessThan(270);
  });

  it.each([null, '{}', { denizenSave: 1, kind: 'mind' }, { denizenSave: 1, kind: 'market' }])(
    'such as %j is refused',
    (save) => {
      expect(() => play('fail').mind.restore(save)).toThrow(expect.objectContaining({ code: 'bad-save' }));
    },
  );
});
