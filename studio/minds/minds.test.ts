import { createMarket } from 'denizen/market';
import { checkMind } from 'denizen/mind';
import { createBattle } from 'denizen/tactics';
import { chase, classic, valley } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { BRAIN_SYNTAX } from '#kinds/minds';
import { nodesEntered } from './breakpoints.js';
import { withoutState, withStateRenamed } from './machines.js';
import { KINDS, kindOf, turnedInto, vocabularyOf } from './nodes.js';

const { battle, market } = BRAIN_SYNTAX;

function entries(sim, id, steps, step) {
  const labels = [];
  for (let before = sim.inspect(id), i = 0; i < steps; i++) {
    step();
    const after = sim.inspect(id);
    labels.push(...nodesEntered(before, after).map(({ label }) => label));
    before = after;
  }
  return labels;
}

it('sees a state entered once, and an action each time that it is run', () => {
  const run = createBattle(chase, { seed: 1 });
  const labels = entries(run, 'X', 16, () => run.playNext());
  const count = (wanted) => labels.filter((label) => label === wanted).length;
  expect(['moving', 'attacking', 'strike'].map(count)).toEqual([1, 1, 2]);
});

it('sees the states that a shopper passes through in an instant', () => {
  const run = createMarket(classic, { seed: 1 });
  run.advanceDays(3);
  const labels = entries(run, 'blab-1', 150, () => run.advance(Math.max(1, run.nextEventAt - run.time) / 1000));
  expect(labels).toEqual(expect.arrayContaining(['morning', 'compare', 'plan']));
});

it('offers conditions and actions with arguments that they accept', () => {
  for (const world of [chase, classic, valley]) {
    const behaviors = BRAIN_SYNTAX[world.kind].behaviors(world);
    const { names, call } = vocabularyOf(behaviors, world);
    const nodes = [
      ...names('actions').map((name) => call('actions', name)),
      ...names('conditions').map((name) => ({ check: call('conditions', name) })),
    ];
    expect(checkMind(behaviors, { sequence: nodes })).toEqual([]);
  }
});

it('turns a node into any kind', () => {
  const vocabulary = vocabularyOf(battle.behaviors(chase), chase);
  for (const kind of Object.keys(KINDS)) expect(kindOf(turnedInto(kind, 'fight', vocabulary, 'x'))).toBe(kind);
});

it('renames and removes a state wherever it is named', () => {
  const check = (mind) => checkMind(battle.behaviors(chase), JSON.parse(JSON.stringify(mind)));
  const renamed = withStateRenamed(battle.builtIn.chaser, 'moving', 'walking');
  expect([check(renamed), JSON.stringify(renamed).includes('moving')]).toEqual([[], false]);
  const cut = withoutState(battle.builtIn.boss, 'commanding');
  expect([check(cut), cut.initial]).toEqual([[], 'recovering']);
  expect(check(withoutState(battle.builtIn.boss, 'enraged'))).toEqual([]);
});

it("writes only the states in which a shopper's brain differs from the usual", () => {
  const usual = market.mindOf({});
  const compare = { do: { goto: 'plan' } };
  expect(market.entryFor({ ...usual, states: { ...usual.states, compare } })).toEqual({ states: { compare } });
  expect(market.entryFor('goHome')).toEqual({ mind: 'goHome' });
});
