// What holds in every battle, over random worlds that use every feature.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listen, randomWorld, viaJson } from './battle.fixture.js';
import { type Battle, createBattle, restoreBattle } from './index.js';
import { eventfulWorld } from './standard/mechanics.fixture.js';
import { checkBattleWorld } from './world.js';

const overWorlds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.nat(1e6)), fc.nat(30), (seed, turns) =>
      check((seed % 4 ? randomWorld : eventfulWorld)(seed), seed, turns),
    ),
    { numRuns },
  );

function played(world, seed, turns) {
  const battle = createBattle(world, { seed });
  for (let turn = 0; turn < turns; turn++) battle.playNext();
  return battle;
}

it('brains make only legal turns, and the events account for every hit point and step', () => {
  overWorlds(100, (world, seed) => {
    const battle = createBattle(world, { seed });
    const told = new Map(battle.view().units.map(({ id, hp, at }) => [id, { hp, at }]));
    battle.on('*', (event) => {
      const unit = told.get(event.target ?? event.unit);
      if (event.type === 'arrive')
        told.set(event.unit, {
          hp: (event.unit === 'late' ? world.script.third.arrive.late : world.classes.imp).hp,
          at: event.at,
        });
      if (event.type === 'move') unit.at = event.path.at(-1);
      if ('hp' in event) unit.hp += event.amount ?? -event.damage;
      if (event.type === 'fall' || event.type === 'leave') told.delete(event.unit);
    });
    battle.playRounds(8);
    const { units, board } = battle.view();
    expect(new Map(units.map(({ id, hp, at }) => [id, { hp, at }]))).toEqual(told);
    expect(units.every(({ hp, maxHp }) => hp > 0 && hp <= maxHp)).toBe(true);
    expect(new Set(units.map(({ at }) => at.y * board.width + at.x)).size).toBe(units.length);
  });
});

it('saving at any moment changes nothing', () => {
  overWorlds(60, (world, seed, turns) => {
    const battle = played(world, seed, turns);
    const save = battle.save();
    expect(viaJson(save)).toStrictEqual(save);
    const restored = restoreBattle(viaJson(save));
    expect([restored.changes, restored.save()]).toEqual([[], save]);
    for (const { id } of battle.summary().units)
      expect(viaJson(restored.explain(id))).toEqual(viaJson(battle.explain(id)));
    const [one, other] = [battle, restored].map((each) => {
      const events = listen(each);
      each.playRounds(3);
      return [events, each.save()];
    });
    expect(other).toEqual(one);
  });
});

it('asking changes nothing, and can be done of any unit at any time', () => {
  overWorlds(30, (world, seed, turns) => {
    const [asked, quiet] = [played(world, seed, turns), played(world, seed, turns)];
    for (const { id, team } of asked.view().units) {
      const reach = asked.reach(id);
      const scores = asked.scores(id);
      expect(scores.every(({ at, score }) => reach.costTo(at) < Infinity && Number.isFinite(score))).toBe(true);
      const answers = [
        asked.decide(id),
        asked.threat(team, id),
        asked.inspect(id),
        asked.view(team),
        asked.actions(id),
      ];
      expect(answers).not.toContain(undefined);
    }
    for (const team of world.teams)
      expect(asked.intentions(team).length).toBeLessThanOrEqual(2 * asked.view().units.length);
    for (const battle of [asked, quiet]) battle.playRounds(2);
    expect(asked.save()).toEqual(quiet.save());
  });
});

it('a brain takes the best of the scores that it shows', () => {
  overWorlds(40, (world, seed, turns) => {
    const battle = played({ ...world, brains: { seer: 'fight' } }, seed, turns);
    for (const id of battle.view().ready) {
      const [chosen] = battle.decide(id).why.options;
      if (chosen) expect(chosen.score).toBeCloseTo(battle.scores(id)[0].score);
    }
  });
});

it('the order of keys never matters, and a checked world checks to itself', () => {
  const reversed = (world) =>
    JSON.parse(JSON.stringify(world), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
  overWorlds(25, (world, seed, turns) => {
    expect(played(reversed(world), seed, turns).summary()).toEqual(played(world, seed, turns).summary());
    const checked = checkBattleWorld(world);
    expect(checkBattleWorld(viaJson(checked))).toEqual(checked);
  });
});

it('a damaged save is refused as such, or plays on', () => {
  const saves = [1, 2, 3, 4].map((seed) => played(eventfulWorld(seed), seed, 9).save());
  const junk = fc.constantFrom(null, -1, 0, 0.5, 3, 1e9, '', 'u1', 'blue', '__proto__', [], {}, true, undefined);
  const pathsIn = (value, path = []) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];
  const spots = saves.flatMap(({ world, denizenSave, ...rest }, i) =>
    pathsIn(rest)
      .filter((path) => !path.includes('terms'))
      .map((path) => [i, path]),
  );
  fc.assert(
    fc.property(fc.constantFrom(...spots), junk, ([i, path], value) => {
      const save = viaJson(saves[i]);
      path.slice(0, -1).reduce((inner, key) => inner[key], save)[path.at(-1)] = value;
      let battle: Battle;
      try {
        battle = restoreBattle(save);
      } catch (error) {
        expect(error.code).toMatch(/^(bad-save|newer-version)$/);
        return;
      }
      for (const { id } of battle.summary().units) battle.explain(id);
      battle.playRounds(1);
      restoreBattle(viaJson(battle.save()));
    }),
    { numRuns: 400 },
  );
});

it('a save opens in any other world', () => {
  overWorlds(40, (world, seed, turns) => {
    const battle = restoreBattle(played(world, seed, turns).save(), { world: randomWorld(seed + 1) });
    battle.playRounds(2);
    expect(restoreBattle(viaJson(battle.save())).summary()).toEqual(battle.summary());
  });
});
