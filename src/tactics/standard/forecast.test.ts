// A forecast agrees with what then happens.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../../core/random.js';
import { battleFrom, listen, use } from '../battle.fixture.js';
import { createBattle } from '../index.js';
import { eventfulWorld } from './mechanics.fixture.js';

/** Plays random legal actions from random cells, and calls `check` with each before and after it is carried out. */
function overActions(adapt, check) {
  const kinds = new Set();
  const play = (seed) => {
    const battle = createBattle(adapt({ ...eventfulWorld(seed), fog: false, script: {} }), { seed });
    const random = createRandom(seed, 'test');
    const pick = (list) => list[random.int(0, list.length - 1)];
    const events = listen(battle);
    for (const team of battle.world.teams) battle.command({ type: 'control', team, brain: 'player' });
    for (let turn = 0; turn < 25 && battle.view().ready.length > 0; turn++) {
      const before = battle.view();
      const unit = pick(before.ready);
      const reach = battle.reach(unit);
      const from = pick(reach.cells);
      const move = { kind: 'move', path: reach.pathTo(from).cells };
      const all = battle.actions(unit, from);
      const lively = all.filter(({ impacts }) => impacts.length > 0);
      const forecast = pick(lively.length > 0 && random.chance(0.7) ? lively : all);
      const orders = { unit, steps: forecast ? [move, forecast.step] : [move] };
      const [hit, miss] = [battle.preview(orders), battle.preview(orders, 'miss')];
      const walk = battle.preview({ unit, steps: [move] });
      events.length = 0;
      battle.apply(orders);
      // A trap on the way changes the unit before it acts. Only a preview covers that.
      const isUnharmed = !walk.some(({ type }) => type === 'health');
      if (forecast) kinds.add(forecast.step.ability ?? forecast.step.kind);
      check({ before, unit, forecast: isUnharmed && forecast, hit, miss, real: events.slice(0, hit.length), events });
    }
  };
  fc.assert(fc.property(fc.noShrink(fc.nat(1e6)), play), { numRuns: 50 });
  expect(kinds.size).toBeGreaterThan(17);
}

/** Holds a forecast against the events of its action, in which every strike hit. */
function expectAgreement({ before, unit, forecast }, events) {
  const isCounter = ({ kind }) => kind === 'counter';
  const counter = events.find(isCounter);
  const own = counter ? events.slice(0, events.indexOf(counter)) : events;
  const falls = (id) => own.some((event) => event.type === 'fall' && event.unit === id);
  for (const { id, hp, maxHp, effects } of before.units) {
    const { damage = 0, heal = 0, chance = 1, stun } = forecast.impacts.find((each) => each.unit === id) ?? {};
    const shield = effects.reduce((sum, effect) => sum + effect.shield, 0);
    const left = Math.max(0, hp - Math.max(0, (chance > 0 ? damage : 0) - shield));
    const last = own.findLast((event) => 'hp' in event && (event.target ?? event.unit) === id);
    expect(last?.hp ?? hp).toBe(left === 0 ? 0 : Math.min(maxHp, left + heal));
    const isDazed = own.some((event) => event.unit === id && event.effect === 'dazed' && event.change === 'gained');
    if (left > 0 && !effects.some(({ name }) => name === 'dazed')) expect(isDazed).toBe(Boolean(stun));
  }
  expect(own.some(({ type }) => type === 'arrive')).toBe(forecast.summons > 0);
  if (falls(forecast.step.target)) return;
  expect(Boolean(counter)).toBe(Boolean(forecast.counter));
  const { hp, effects } = before.units.find(({ id }) => id === unit);
  const life = effects.reduce((sum, effect) => sum + effect.shield, hp);
  if (counter) expect(counter.damage + counter.absorbed).toBe(Math.min(life, forecast.counter.damage));
}

it('with sure hits, a forecast gives every hit point, stun, summons and counterstrike, and a preview every event', () => {
  const sure = (world) => {
    for (const unit of Object.values(world.units)) unit.accuracy = 200;
    world.classes.imp.accuracy = 200;
    return world;
  };
  overActions(sure, (action) => {
    expect(action.real).toEqual(action.hit);
    expect(action.miss).toEqual(action.hit);
    if (action.forecast) expectAgreement(action, action.real);
  });
});

it('with dice, a turn whose strikes all hit, or all miss, is as previewed', () => {
  const met = { hit: 0, miss: 0 };
  overActions(
    (world) => world,
    ({ events, ...previews }) => {
      const strikes = events.filter(({ type }) => type === 'strike');
      if (strikes.length === 0) return;
      for (const luck of ['hit', 'miss']) {
        if (!strikes.every(({ kind, hit }) => hit === (kind === 'counter' || luck === 'hit'))) continue;
        expect(events.slice(0, previews[luck].length)).toEqual(previews[luck]);
        met[luck]++;
      }
    },
  );
  expect(Math.min(met.hit, met.miss)).toBeGreaterThan(15);
});

it.each([
  ['a sure stun', { effect: 'dazed' }, undefined],
  ['a stun that may miss', { effect: 'dazed', accuracy: 75 }, { damage: 5, chance: 1 }],
  ['a sure push', { push: 1 }, undefined],
  ['a push that may miss', { push: 1, accuracy: 75 }, { damage: 5, chance: 0.25 }],
  ['a curse', { effect: 'weak' }, { damage: 2, chance: 1 }],
])('forecasts the counterstrike to %s', (_, trick, counter) => {
  const effects = { dazed: { rounds: 1, stun: true }, weak: { rounds: 1, attack: -3 } };
  const battle = battleFrom(
    'a B .',
    { a: { abilities: ['trick'] }, B: { attack: 5 } },
    { abilities: { trick }, effects },
  );
  expect(battle.actions('a').at(-1)).toMatchObject({ step: use('trick', 'B'), counter });
});
