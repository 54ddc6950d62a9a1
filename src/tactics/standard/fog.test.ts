// In fog, nothing that a team decides or is shown depends on a unit that it has not seen.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { at, attack, battleFrom, listen, move, viaJson } from '../battle.fixture.js';
import { createBattle, restoreBattle } from '../index.js';
import { cast, eventfulWorld, open } from './mechanics.fixture.js';

function allShownTo(battle, team) {
  const view = battle.view(team);
  const own = view.units.filter((unit) => unit.team === team);
  const reachOf = ({ id }) => battle.reach(id, team).cells;
  const about = ({ id }) => [battle.decide(id), battle.scores(id), battle.actions(id), battle.threat(team, id)];
  const previews = view.ready.map((unit) =>
    battle.actions(unit).map(({ step }) => battle.preview({ unit, steps: [step] })),
  );
  const intentions = view.teams.map((other) => battle.intentions(other, team));
  return viaJson([
    view,
    battle.threat(team),
    view.units.map(reachOf),
    own.slice(0, 2).map(about),
    previews,
    intentions,
  ]);
}

it('decisions, views, reach, threat, forecasts and intentions are the same whatever the unseen are like', () => {
  let compared = 0;
  const check = (seed, turns) => {
    const world = { ...eventfulWorld(seed), fog: true, script: {}, difficulty: 0.3 };
    for (const unit of Object.values(world.units)) unit.sight = 2;
    const battle = createBattle(world, { seed });
    for (let turn = 0; turn < turns; turn++) battle.playNext();
    const { phase, units } = battle.view(battle.view().phase ?? 'red');
    const unseen = battle.view().units.filter(({ id }) => !units.some((seen) => seen.id === id));
    if (phase === null || unseen.length === 0) return;
    const other = viaJson(world);
    for (const { id } of unseen.filter(({ id }) => id in world.units)) {
      Object.assign(other.units[id], { attack: 40, move: 9, sight: 9, area: 2 });
    }
    const twin = restoreBattle(battle.save(), { world: other });
    if (unseen.filter(({ team }) => team === unseen[0].team).length > 1) {
      twin.command({ type: 'removeUnit', unit: unseen[0].id });
    }
    expect(allShownTo(twin, phase)).toEqual(allShownTo(battle, phase));
    compared++;
  };
  fc.assert(fc.property(fc.noShrink(fc.nat(1e6)), fc.nat(12), check), { numRuns: 14 });
  expect(compared).toBeGreaterThan(6);
});

const player = { brain: 'player', move: 3, sight: 1 };

it('a team hears of a blow from the fog, but not who struck it', () => {
  const units = { a: { ...player, hp: 5 }, b: player, B: { ...player, attack: 9, range: [2, 3], sight: 5 } };
  const battle = battleFrom('b a . . B', units, { fog: true });
  const heard = [];
  battle.command({ type: 'endPhase' });
  battle.watch('red', (event) => heard.push(event));
  battle.apply({ unit: 'B', steps: [attack('a')] });
  expect(heard).toEqual([
    { type: 'health', unit: 'a', amount: -5, hp: 0, round: 1 },
    { type: 'fall', unit: 'a', at: { x: 1, y: 0 }, round: 1 },
    { type: 'phase', team: 'red', round: 2 },
  ]);
});

it('a team hears the part of a move that it saw, and never who else saw what', () => {
  const battle = battleFrom('a . . . B', { a: { ...player, sight: 2 }, B: player }, { fog: true });
  const heard = [];
  battle.watch('red', (event) => heard.push(event));
  battle.command({ type: 'endPhase' });
  battle.apply({ unit: 'B', steps: [move([4, 0], [3, 0], [2, 0], [1, 0])] });
  expect(heard.find(({ type }) => type === 'move').path).toEqual(move([2, 0], [1, 0]).path);
  expect(heard.filter((event) => 'hiddenFrom' in event)).toEqual([]);
});

it('a door or a chest that is opened unseen stays shut to a team until it looks, in a save too', () => {
  const more = { fog: true, map: { legend: { D: { wall: true, opens: '.' } } }, chests: { box: { at: [5, 0] } } };
  const live = battleFrom('a . . D B C', { a: player, B: player, C: player }, more);
  live.command({ type: 'endPhase' });
  live.apply({ unit: 'B', steps: [open(3, 0)] });
  live.apply({ unit: 'C', steps: [open(5, 0)] });
  const battle = restoreBattle(viaJson(live.save()));
  const shown = (team) => {
    const { board, chests } = battle.view(team);
    return [board.terrains[board.cells[3]].symbol, chests[0].open];
  };
  expect([shown('red'), shown('blue')]).toEqual([
    ['D', false],
    ['.', true],
  ]);
  expect(() => battle.apply({ unit: 'a', steps: [move([0, 0], [1, 0], [2, 0], [3, 0])] })).toThrow('cannot step');
  battle.apply({ unit: 'a', steps: [move([0, 0], [1, 0], [2, 0]), open(3, 0)] });
  expect(shown('red')).toEqual(['.', false]);
});

it("a hidden enemy's zone of control cuts a move short", () => {
  const battle = battleFrom('a . . .\n# # B #', { a: player, B: {} }, { fog: true, zoneOfControl: true });
  const events = listen(battle);
  battle.apply({ unit: 'a', steps: [move([0, 0], [1, 0], [2, 0], [3, 0])] });
  expect(events[0]).toMatchObject({ ambushedBy: 'B', path: { length: 3 } });
});

it('a summons onto a hidden unit is not refused, and comes beside it', () => {
  const more = { fog: true, classes: { imp: { hp: 5, move: 1, attack: 1 } }, abilities: { call: { summon: 'imp' } } };
  const battle = battleFrom('a . . B', { a: { ...player, range: [1, 3], abilities: ['call'] }, B: {} }, more);
  battle.apply({ unit: 'a', steps: [cast('call', 3, 0)] });
  expect(at(battle, 'a-imp-1')).toEqual([2, 0]);
});
