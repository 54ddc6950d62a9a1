// The stored worlds and saves use every section. With any one value spoiled, each is refused by name or else plays on.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DenizenError } from '../../src/core/index.js';
import { restoreCrowd } from '../../src/crowd/index.js';
import { createMarket, restoreMarket } from '../../src/market/index.js';
import { createBattle, restoreBattle } from '../../src/tactics/index.js';
import { crowdContents, livesContents, yard } from './releases.fixture.js';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 150);
const JUNK = [undefined, null, true, -1, 0, 0.5, 3, 1e15, '', 'ada', 'blue', 'nobody', '__proto__', [], {}];

const viaJson = (data) => JSON.parse(JSON.stringify(data));
const stored = (name) => JSON.parse(readFileSync(new URL(`../fixtures/v2/${name}.save.json`, import.meta.url), 'utf8'));
const pathsIn = (value, path = []) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];

/** Paths that differ only in their indexes count as one, so that a long list does not take every draw. */
function somePathIn(data) {
  const alike = new Map();
  for (const path of pathsIn(data)) {
    const pattern = path.join('.').replace(/\d+/g, '');
    alike.set(pattern, [...(alike.get(pattern) ?? []), path]);
  }
  return fc.constantFrom(...alike.values()).chain((paths) => fc.constantFrom(...paths));
}

function spoiled(data, path, junk) {
  const copy = viaJson(data);
  const parent = path.slice(0, -1).reduce((inner, key) => inner[key], copy);
  if (junk === undefined && Array.isArray(parent)) parent.splice(Number(path.at(-1)), 1);
  else parent[path.at(-1)] = junk;
  return viaJson(copy);
}

function survivesDamage(data, open, playOn, codes) {
  playOn(open(data));
  const property = fc.property(fc.noBias(somePathIn(data)), fc.noBias(fc.constantFrom(...JUNK)), (path, junk) => {
    let game = null;
    try {
      game = open(spoiled(data, path, junk));
    } catch (error) {
      if (!(error instanceof DenizenError)) throw error;
      expect(error.code).toMatch(codes);
    }
    if (game) playOn(game);
  });
  fc.assert(property, { numRuns: RUNS, endOnFailure: true });
}

function playMarket(market) {
  market.advance(150);
  for (const id of market.shopperIds()) market.explain(id);
  livesContents(market);
  expect(restoreMarket(viaJson(market.save())).summary()).toEqual(market.summary());
}

function playBattle(battle) {
  const [unit] = battle.view().ready;
  if (unit !== undefined) battle.command({ type: 'act', unit, steps: battle.decide(unit).steps });
  expect(restoreBattle(viaJson(battle.save())).summary()).toEqual(battle.summary());
}

function playCrowd(crowd) {
  crowd.advance(2);
  for (const id of crowd.ids()) crowd.explain(id);
  expect(viaJson(crowdContents(restoreCrowd(yard(), viaJson(crowd.save()))))).toEqual(viaJson(crowdContents(crowd)));
}

const BAD_WORLD = /^(bad-world|newer-version|over-limit|unknown-name)$/;
const BAD_SAVE = /^(bad-save|newer-version|over-limit)$/;
const GAMES = [
  ['valley', createMarket, restoreMarket, playMarket],
  ['items', createMarket, restoreMarket, playMarket],
  ['crypt', createBattle, restoreBattle, playBattle],
];

it.each(GAMES)('a damaged %s world is refused, or plays', (name, create, _restore, playOn) => {
  survivesDamage(stored(name).world, (world) => create(world, { seed: 1 }), playOn, BAD_WORLD);
});

it.each(GAMES)('a damaged %s save is refused, or plays on', (name, _create, restore, playOn) => {
  const { world, ...state } = stored(name);
  survivesDamage(state, (rest) => restore({ ...rest, world }), playOn, BAD_SAVE);
});

it("a damaged crowd's save is refused, or plays on", () => {
  survivesDamage(stored('crowd'), (save) => restoreCrowd(yard(), save), playCrowd, BAD_SAVE);
});

it("refuses a crowd's save that owes more steps than one advance can take", () => {
  expect(() => restoreCrowd(yard(), { ...stored('crowd'), pending: 1e15 })).toThrow(/pending/);
});
