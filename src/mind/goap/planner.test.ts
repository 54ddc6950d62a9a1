import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { formatWhy } from '../../core/why.js';
import { behaviors, play, viaJson } from '../puppet.fixture.js';
import { OpenSet } from './open-set.js';

const known = {
  ...behaviors,
  actions: {
    ...behaviors.actions,
    cause: ({ facts, log }, { name, sets = {}, adds = {} }) => {
      log.push(name);
      Object.assign(facts, sets);
      for (const [fact, gain] of Object.entries(adds)) facts[fact] += gain;
    },
  },
};

/** Facts are the puppet's own, and a step with no work of its own makes its prediction come true at once. */
function planning({ goals, steps, ...settings }, facts) {
  const tables = [
    ...Object.values(goals).map(({ wants }) => wants),
    ...Object.values(steps).flatMap((step) => [
      step.needs,
      step.sets,
      step.adds,
      ...(step.extra ?? []).map((extra) => extra.if),
    ]),
  ];
  const names = tables.flatMap((table) => Object.keys(table ?? {}));
  const sensed = Object.fromEntries(
    names.map((name) => [name, typeof facts[name] === 'number' ? { value: name } : { is: name }]),
  );
  const worked = Object.entries(steps).map(([name, { slow, ...step }]) => {
    const cause = { cause: { name, sets: step.sets, adds: step.adds } };
    return [name, { do: slow ? { sequence: [{ work: `${name}… ${slow}` }, cause] } : cause, ...step }];
  });
  const ada = play({ goals, steps: Object.fromEntries(worked), facts: sensed, ...settings }, facts, known);
  return Object.assign(ada, {
    plan: () => ada.mind.inspect(ada.state).root.plan,
    searching: () => ada.mind.inspect(ada.state).root.searching,
    obstacle: () => ada.why().options[0].ruledOut,
  });
}

const wanting = (wants) => ({ goal: { wants } });

describe('a plan', () => {
  it('earns again what a later step spends', () => {
    const steps = {
      mine: { sets: { money: true } },
      buy: { needs: { money: true }, sets: { food: true, money: false } },
    };
    const ada = planning({ goals: wanting({ money: true, food: true }), steps }, {});
    expect([ada.tick(), ada.status]).toEqual(['mine, buy, mine', 'success']);
  });

  it('pays once for a trip that two steps need', () => {
    const steps = {
      apples: { needs: { there: true }, sets: { apples: true }, cost: 1 },
      peaches: { needs: { there: true }, sets: { peaches: true }, cost: 2 },
      trip: { sets: { there: true }, cost: 10 },
    };
    const ada = planning({ goals: wanting({ apples: true, peaches: true }), steps }, {});
    ada.tick();
    expect(ada.plan()).toMatchObject({ steps: ['trip', expect.any(String), expect.any(String)], cost: 13 });
  });

  it.each([
    [999, 15, 'b'],
    [15, 999, 'a'],
  ])('takes the cheaper of like steps costing %i and %i', (a, b, cheaper) => {
    const steps = { a: { sets: { done: true }, cost: a }, b: { sets: { done: true }, cost: b } };
    expect(planning({ goals: wanting({ done: true }), steps }, {}).tick()).toBe(cheaper);
  });

  it('prices steps by the agent, and by the facts at their point in the plan', () => {
    const steps = {
      walk: { sets: { there: true }, cost: { value: 'distance' }, extra: [{ if: { laden: true }, cost: 5 }] },
      drop: { sets: { laden: false }, cost: 2 },
      ride: { sets: { there: true }, cost: 6 },
    };
    const from = (distance) => planning({ goals: wanting({ there: true }), steps }, { laden: true, distance }).tick();
    expect([from(3), from(5)]).toEqual(['drop, walk', 'ride']);
  });

  it('may be far longer than what is kept of it', () => {
    const ada = planning(
      { goals: wanting({ gold: { atLeast: 40 } }), steps: { mine: { adds: { gold: 1 } } } },
      { gold: 0 },
    );
    ada.tick();
    expect(ada.plan()).toMatchObject({ more: 24, cost: 40 });
    ada.ticks(2);
    expect([ada.facts.gold, ada.status]).toEqual([40, 'success']);
  });

  it('finds its way through 70 independent steps without trying their orders', () => {
    const names = Array.from({ length: 70 }, (_, i) => `chore${i}`);
    const steps = Object.fromEntries(
      names.map((name, i) => [name, { sets: { [name]: true }, cost: 1 + (i % 3) / 10 }]),
    );
    const ada = planning(
      { goals: wanting(Object.fromEntries(names.map((name) => [name, true]))), steps, limit: 70 },
      {},
    );
    ada.tick();
    expect(ada.plan().more).toBe(54);
  });

  it('costs the same as brute force finds, and really reaches the goal', () => {
    const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
    const sparse = (arbitrary) =>
      fc
        .tuple(arbitrary, fc.nat(63))
        .map(([table, mask]) => Object.fromEntries(Object.entries(table).filter((_, i) => mask & (1 << i))));
    const [flag, level] = [fc.boolean(), fc.integer({ min: 0, max: 4 })];
    const bound = fc.oneof(
      level,
      level.map((atLeast) => ({ atLeast })),
      level.map((atMost) => ({ atMost })),
    );
    const flags = { a: flag, b: flag, c: flag, d: flag };
    const needs = sparse(some({ ...flags, x: bound, y: bound }));
    const filled = (table) => Object.keys(table).length > 0;
    const step = fc
      .record({
        needs: sparse(needs),
        sets: sparse(some({ ...flags, y: level })),
        adds: some({ x: fc.constantFrom(-2, -1, 1, 2, 0.5) }),
        cost: fc.integer({ min: 0, max: 9 }),
        extra: fc.array(fc.record({ if: needs.filter(filled), cost: fc.nat(5) }), { maxLength: 1 }),
      })
      .filter(({ sets, adds }) => filled(sets) || filled(adds))
      .map((made) => (made.adds.x ? { ...made, needs: { ...made.needs, x: { atLeast: 0, atMost: 5 } } } : made));
    const meets = (facts, table) =>
      Object.entries(table).every(([name, want]) =>
        typeof want === 'object' ? !(facts[name] < want.atLeast || facts[name] > want.atMost) : facts[name] === want,
      );

    function bruteForce(start, steps, wants) {
      const costs = new Map([[JSON.stringify(start), 0]]);
      for (const [key, spent] of costs) {
        const facts = JSON.parse(key);
        for (const { sets, adds, cost, extra } of steps.filter((step) => meets(facts, step.needs))) {
          const next = JSON.stringify({ ...facts, ...sets, x: facts.x + (adds.x ?? 0) });
          const total = spent + cost + extra.reduce((sum, more) => sum + (meets(facts, more.if) ? more.cost : 0), 0);
          if (total >= costs.get(next)) continue;
          costs.delete(next);
          costs.set(next, total);
        }
      }
      return Math.min(...[...costs].filter(([key]) => meets(JSON.parse(key), wants)).map(([, cost]) => cost));
    }

    let planned = 0;
    const start = fc.record({ ...flags, x: level, y: level });
    fc.assert(
      fc.property(
        start,
        fc.array(step, { minLength: 4, maxLength: 12 }),
        needs.filter(filled),
        fc.constantFrom(undefined, 1, 3),
        (facts, steps, wants, budget) => {
          const cheapest = bruteForce(facts, steps, wants);
          const ada = planning(
            { goals: wanting(wants), steps: Object.fromEntries(steps.map((made, i) => [`s${i}`, made])), budget },
            facts,
          );
          do ada.tick();
          while (ada.searching());
          expect(ada.status === 'failure' ? Infinity : (ada.plan()?.cost ?? 0)).toBe(cheapest);
          if (ada.status === 'failure') expect(ada.obstacle()).toMatch(/^cannot get \S/);
          if (ada.status === 'success') expect(meets(ada.facts, wants)).toBe(true);
          if (ada.plan()?.steps.length > 1) planned++;
        },
      ),
      { numRuns: 1000 },
    );
    expect(planned).toBeGreaterThan(100);
  });
});

describe('a planner with no plan', () => {
  const buy = { needs: { gold: { atLeast: 5 } }, adds: { gold: -5 }, sets: { food: true } };

  it('follows the missing condition back to its cause', () => {
    const steps = { buy, mine: { needs: { pick: true }, adds: { gold: 1 } } };
    const ada = planning({ goals: wanting({ food: true }), steps }, { gold: 0 });
    ada.tick();
    expect(ada.status).toBe('failure');
    expect(ada.obstacle()).toBe(
      'cannot get food; buy needs gold at least 5; mine needs pick, which nothing else gives',
    );
  });

  it('names conditions that exclude each other', () => {
    const ada = planning({ goals: wanting({ food: true, gold: { atLeast: 3 } }), steps: { buy } }, { gold: 5 });
    ada.tick();
    expect(ada.obstacle()).toBe('cannot get gold at least 3 together with food');
  });

  it('sees that a goal is hopeless although a number can grow forever', () => {
    const steps = { mine: { adds: { gold: 1 } }, buy: { ...buy, needs: { ...buy.needs, open: true } } };
    const ada = planning({ goals: wanting({ food: true }), steps }, { gold: 0 });
    ada.tick();
    expect(ada.obstacle()).toBe('cannot get food; buy needs open, which nothing else gives');
  });

  it.each([
    [999, 'cannot get gold at least 1000 within the limit of 999 states'],
    [1000, undefined],
  ])('keeps to a limit of %i', (limit, obstacle) => {
    const ada = planning(
      { goals: wanting({ gold: { atLeast: 1000 } }), steps: { mine: { adds: { gold: 1 } } }, limit },
      { gold: 0 },
    );
    ada.tick();
    expect(ada.obstacle()).toBe(obstacle);
  });
});

describe('a planner at work', () => {
  const life = (settings = {}) =>
    planning(
      {
        goals: {
          fed: { wants: { fed: true }, priority: 2 },
          safe: { wants: { hidden: true }, priority: { value: 'fear' } },
          rich: { wants: { crown: true }, priority: 9 },
          rested: { wants: { rested: true }, when: { is: 'night' } },
        },
        steps: {
          hunt: { sets: { meat: true }, slow: 3, when: { not: { is: 'banned' } } },
          buy: { sets: { meat: true }, cost: 5, slow: 2 },
          eat: { needs: { meat: true }, sets: { fed: true, meat: false } },
          hide: { sets: { hidden: true }, slow: 2 },
        },
        ...settings,
      },
      { fear: 1 },
    );

  it('pursues the highest goal that has a plan, and says what became of the others', () => {
    const ada = life();
    ada.tick();
    expect(formatWhy(ada.why()).split('\n').slice(1)).toEqual([
      '  planner: fed, by hunt, eat → sequence → work hunt… 3',
      '  fed     2 = priority 2',
      '  safe    1 = priority 1',
      '  rich    9 = priority 9; ruled out: cannot get crown, which no step gives',
      '  rested  ruled out: needs is night',
    ]);
  });

  it('drops its work for a goal that has become more pressing, unless inertia holds it', () => {
    const [fickle, steady] = [life(), life({ inertia: 1 })];
    for (const ada of [fickle, steady]) {
      ada.tick();
      ada.facts.fear = 3;
    }
    expect([fickle.tick(), steady.tick()]).toEqual(['stop hunt…, hide…', 'hunt…']);
  });

  it('plans again when a step becomes unavailable', () => {
    const ada = life();
    ada.tick();
    ada.facts.banned = true;
    expect(ada.ticks(2)).toEqual(['stop hunt…, buy…', 'buy…, buy, eat']);
  });

  it('plans again when a fact changes, and does not restart a step that the new plan has too', () => {
    const steps = { a: { sets: { a: true }, slow: 2 }, b: { sets: { b: true }, slow: 3 } };
    const ada = planning({ goals: wanting({ a: true, b: true }), steps }, { a: true });
    ada.tick();
    ada.facts.a = false;
    expect(ada.ticks(3)).toEqual(['b…', 'b…, b, a…', 'a…, a']);
  });

  it('plans for a new goal by the costs of the moment, although a step is running', () => {
    const goals = {
      fed: { wants: { fed: true } },
      safe: { wants: { safe: true }, when: { is: 'chased' }, priority: 2 },
    };
    const steps = {
      eat: { sets: { fed: true }, slow: 9 },
      runHome: { sets: { safe: true }, cost: { value: 'distance' } },
      climb: { sets: { safe: true }, cost: 5 },
    };
    const ada = planning({ goals, steps }, { distance: 1 });
    ada.tick();
    Object.assign(ada.facts, { distance: 50, chased: true });
    expect(ada.tick()).toBe('stop eat…, climb');
  });

  it('lets a step use up what it needs while it works', () => {
    const cook = {
      needs: { meat: true },
      sets: { meat: false, fed: true },
      do: { sequence: [{ set: { meat: false } }, { work: 'cook 2' }, { set: { fed: true } }] },
    };
    const ada = planning({ goals: wanting({ fed: true }), steps: { cook } }, { meat: true });
    expect([...ada.ticks(2), ada.status]).toEqual(['cook', 'cook', 'success']);
  });

  it('goes round a step that fails', () => {
    const steps = { push: { sets: { open: true }, do: 'fail' }, bash: { sets: { open: true }, cost: 4 } };
    expect(planning({ goals: wanting({ open: true }), steps }, {}).ticks(2)).toEqual(['', 'bash']);
  });

  it('tries once a tick when a step does not do what it promised', () => {
    const ada = planning(
      { goals: wanting({ open: true }), steps: { push: { sets: { open: true }, do: { say: 'push' } } } },
      {},
    );
    expect([...ada.ticks(2), ada.wakeAt()]).toEqual(['push', 'push', 1]);
  });
});

describe('a planner with a budget', () => {
  const mine = { adds: { gold: 1 }, slow: 9 };
  const rich = { wants: { gold: { atLeast: 10 } } };
  const miner = (gold = 0) => planning({ goals: { rich }, steps: { mine }, budget: 4 }, { gold });

  it('spreads a search over ticks, and says what it is doing', () => {
    const ada = miner();
    expect([ada.tick(), ada.status, ada.wakeAt(), ada.searching()]).toEqual(['', 'running', 0, 'rich']);
    expect(ada.why().headline).toBe('ada: planner, planning for rich');
    expect([...ada.ticks(2), ada.searching(), ada.plan().cost]).toEqual(['', 'mine…', undefined, 10]);
  });

  it('never repeats work, however many agents are searching', () => {
    const ada = miner();
    const crowd = [0, 1].map((gold) => ({ state: ada.mind.start(), puppet: miner(gold).puppet }));
    const met = vi.spyOn(OpenSet.prototype, 'intern');
    for (const now of [0, 1, 2]) for (const { state, puppet } of crowd) ada.mind.tick(state, puppet, now);
    expect(met).toHaveBeenCalledTimes(11 + 10);
    met.mockRestore();
    expect(crowd.map(({ state }) => ada.mind.inspect(state).root.plan.cost)).toEqual([10, 9]);
  });

  it('goes on from the same point in a copy and in a save', () => {
    const ada = miner();
    ada.tick();
    const others = [ada.mind.copy(ada.state), ada.mind.restore(viaJson(ada.mind.save(ada.state))).state];
    for (const state of [ada.state, ...others]) expect(Object.assign(ada, { state }).ticks(2)).toEqual(['', 'mine…']);
  });

  it('shares the budget among goals, and gives one up at the limit', () => {
    const richer = { wants: { gold: { atLeast: 99 } }, priority: 2 };
    const ada = planning({ goals: { rich, richer }, steps: { mine }, budget: 4, limit: 10 }, { gold: 0 });
    const searches = Array.from({ length: 5 }, () => ada.tick() || ada.searching());
    expect(searches).toEqual(['richer', 'richer', 'rich', 'rich', 'mine…']);
  });

  it('finds a plan and works without a break although a fact changes on every tick', () => {
    const ada = planning(
      { goals: { rich }, steps: { mine: { ...mine, needs: { hour: { atLeast: 0 } } } }, budget: 4 },
      { gold: 0, hour: 0 },
    );
    const logs = Array.from({ length: 10 }, () => ++ada.facts.hour && ada.tick());
    expect(logs).toEqual(['', '', ...Array(8).fill('mine…')]);
  });

  it('does not begin a plan that events have overtaken', () => {
    const steps = { mine: { ...mine, needs: { pick: true } }, beg: { sets: { gold: 10 }, cost: 99 } };
    const ada = planning({ goals: { rich }, steps, budget: 4 }, { gold: 0, pick: true });
    ada.tick();
    ada.facts.pick = false;
    expect(ada.ticks(3)).toEqual(['', '', 'beg']);
  });

  it('keeps working while it plans for a better goal, unless the work has become impossible', () => {
    const goals = { rich: { ...rich, priority: { value: 'greed' } }, fed: { wants: { fed: true } } };
    const steps = { mine, fish: { needs: { rod: true }, sets: { fed: true }, slow: 9 } };
    const [lucky, robbed] = [true, false].map((rod) => {
      const ada = planning({ goals, steps, budget: 4 }, { gold: 0, greed: 0, rod: true });
      ada.tick();
      Object.assign(ada.facts, { greed: 2, rod });
      return ada.ticks(3);
    });
    expect(lucky).toEqual(['fish…', 'fish…', 'stop fish…, mine…']);
    expect(robbed).toEqual(['stop fish…', '', 'mine…']);
  });

  it('starts afresh after an interruption', () => {
    const ada = miner();
    ada.ticks(2);
    ada.interrupt();
    expect([ada.searching(), ...ada.ticks(3)]).toEqual([undefined, '', '', 'mine…']);
  });
});
