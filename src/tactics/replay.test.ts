// A battle is the same however its decisions reach it, and whenever it is saved.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom } from '../core/random.js';
import { battleFrom, duel, hp, listen, randomWorld, viaJson } from './battle.fixture.js';
import { createBattle, restoreBattle } from './index.js';
import { eventfulWorld } from './standard/mechanics.fixture.js';

/** Below full difficulty brains seldom search, which keeps these quick. */
const worldFor = (seed) => ({ ...(seed % 3 ? randomWorld : eventfulWorld)(seed), difficulty: seed % 2 ? 0 : 0.3 });

const overWorlds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.nat(1e6)), (seed) => check(worldFor(seed), seed, createRandom(seed, 'test'))),
    { numRuns },
  );

/** A command of any type, which may well be illegal. */
function randomCommand(random, { units, teams, board }) {
  const pick = (list) => list[random.int(0, list.length - 1)];
  const [unit, team] = [pick(units)?.id ?? 'nobody', pick(teams)];
  const at = { x: random.int(0, board.width - 1), y: random.int(0, board.height - 1) };
  const settings = { team, at: [at.x, at.y], hp: 9, move: 3, attack: 4 };
  return pick([
    { type: 'act', unit, steps: [] },
    { type: 'endPhase' },
    { type: 'control', team, brain: pick(['guard', 'seer', null]) },
    { type: 'setBrain', unit, brain: pick(['boss', 'patrol', null]) },
    { type: 'setDifficulty', difficulty: pick([0, 0.4]) },
    { type: 'setHp', unit, hp: random.int(0, 20) },
    { type: 'addUnit', unit: `new${random.int(0, 3)}`, settings },
    { type: 'removeUnit', unit },
    { type: 'setTeam', unit, team },
    { type: 'setTerrain', at, to: pick(['.', '#', 'f']) },
    { type: 'wake', group: 'den' },
  ]);
}

function allowingRefusals(call) {
  try {
    call();
  } catch (error) {
    expect(error.code).toMatch(/^(illegal-command|unknown-id)$/);
  }
}

function thought(battle, id?) {
  const thinking = battle.think(id);
  let decision = null;
  while (thinking && !decision) decision = thinking.step(50);
  return decision;
}

/** Takes a turn in one of the ways that a host can. */
function playAnyhow(battle, random) {
  const { ready } = battle.view();
  const way = ready.length > 0 ? random.int(0, 4) : 0;
  const id = ready[random.int(0, Math.max(0, ready.length - 1))];
  if (way <= 1) battle.playNext();
  else if (way === 2) battle.apply(thought(battle) ?? battle.decide(id));
  else if (way === 3) battle.apply(battle.decide(id));
  else battle.command(randomCommand(random, battle.view()));
}

it('a decision means the same as JSON, to a battle that has not thought of it', () => {
  const check = (world, seed, random) => {
    const [live, remote] = [0, 1].map(() => createBattle(world, { seed }));
    for (let turn = 0; turn < 16; turn++) {
      const decision = thought(live, random.chance(0.3) ? live.view().ready.at(-1) : undefined);
      if (!decision) break;
      live.apply(decision);
      remote.apply(viaJson({ unit: decision.unit, steps: decision.steps }));
      expect(live.explain(decision.unit).headline).toContain('chose to');
    }
    expect(remote.save()).toEqual(live.save());
  };
  overWorlds(10, check);
  check(duel(1, { brain: 'mastermind' }, { brain: 'boss', leader: true }), 1, createRandom(1, 'test'));
});

it('the echoed commands alone replay a battle, those of listeners included', () => {
  overWorlds(14, (world, seed, random) => {
    const [live, replay] = [0, 1].map(() => createBattle(world, { seed }));
    const [heard, heardAgain] = [live, replay].map(listen);
    const log = [];
    live.on('command', ({ command }) => log.push(viaJson(command)));
    live.on('strike', () => random.chance(0.3) && live.command(randomCommand(random, live.view())));
    for (let turn = 0; turn < 20; turn++) allowingRefusals(() => playAnyhow(live, random));
    for (const command of log) replay.command(command);
    expect([replay.save(), heardAgain]).toEqual([live.save(), heard]);
  });
});

it('a save made by a listener holds the commands that are waiting', () => {
  overWorlds(14, (world, seed, random) => {
    const live = createBattle(world, { seed });
    let save: unknown;
    const stop = live.on('done', () => {
      if (!random.chance(0.2)) return;
      stop();
      for (let i = 0; i < 3; i++) live.command(randomCommand(random, live.view()));
      save = viaJson(live.save());
    });
    for (let turn = 0; turn < 40 && !save; turn++) allowingRefusals(() => live.playNext());
    if (!save) return;
    const twin = restoreBattle(save);
    expect(twin.save()).toEqual(save);
    expect(twin.view()).toEqual(live.view());
    for (const battle of [live, twin]) battle.playRounds(1);
    expect(twin.save()).toEqual(live.save());
  });
});

it('a battle that is patched in mid-phase saves and goes on like any other', () => {
  overWorlds(14, (world, seed, random) => {
    const live = createBattle(world, { seed });
    for (let turn = random.int(1, 14); turn > 0; turn--) allowingRefusals(() => playAnyhow(live, random));
    expect(restoreBattle(live.save(), { world }).save()).toEqual(live.save());
    const other = { ...eventfulWorld(seed + 1), difficulty: 0 };
    const { abilities, effects, classes } = other;
    const patched = restoreBattle(live.save(), {
      world: random.chance(0.5) ? other : { ...world, abilities, effects, classes },
    });
    const twin = restoreBattle(viaJson(patched.save()));
    expect(twin.changes).toEqual([]);
    for (const battle of [patched, twin]) battle.playRounds(2);
    expect(twin.save()).toEqual(patched.save());
  });
});

const pair = () => battleFrom('a . . B', { a: { brain: 'player' }, B: {} });

it("a restored battle's listeners hear what the waiting commands do", () => {
  const live = pair();
  let save: unknown;
  live.on('done', () => {
    live.command({ type: 'setHp', unit: 'B', hp: 3 });
    save = live.save();
  });
  live.command({ type: 'endPhase' });
  const twin = restoreBattle(save);
  const events = listen(twin);
  expect([hp(twin, 'B'), events]).toMatchObject([3, [{ type: 'health', hp: 3 }]]);
});

it('a listener that answers itself forever is stopped, and one that settles is not', () => {
  const battle = pair();
  const stop = battle.on('health', ({ hp }) => battle.command({ type: 'setHp', unit: 'a', hp: hp === 5 ? 6 : 5 }));
  expect(() => battle.command({ type: 'setHp', unit: 'a', hp: 8 })).toThrow(
    expect.objectContaining({ code: 'over-limit' }),
  );
  stop();
  battle.on('*', () => battle.command({ type: 'setHp', unit: 'a', hp: 20 }));
  battle.command({ type: 'setHp', unit: 'a', hp: 1 });
  expect(hp(battle, 'a')).toBe(20);
});
