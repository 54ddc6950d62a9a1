// Worlds and saves from each released format open whole. A later release may add to what they give, and nothing else.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { restoreRandom } from '../../src/core/index.js';
import { restoreCrowd } from '../../src/crowd/index.js';
import { createMarket, restoreMarket } from '../../src/market/index.js';
import { loadMind } from '../../src/mind/index.js';
import { loadSave, loadWorld } from '../../src/node/index.js';
import { createBattle, restoreBattle, restoreCommander } from '../../src/tactics/index.js';
import {
  battleContents,
  crowdContents,
  duel,
  duelRules,
  livesContents,
  marketContents,
  minerBehaviors,
  yard,
} from './releases.fixture.js';

describe('version 1', () => {
  const path = (name) => fileURLToPath(new URL(`../fixtures/v1/${name}`, import.meta.url));
  const stored = (name) => JSON.parse(readFileSync(path(name), 'utf8'));

  it.each(['market', 'battle'])('a %s world means what it meant', async (kind) => {
    expect(await loadWorld(path(`${kind}.yaml`))).toMatchObject(stored(`${kind}.save.json`).world);
  });

  it('a market world plays', async () => {
    const market = createMarket(await loadWorld(path('market.yaml')), { seed: 1 });
    market.advanceDays(10);
    expect(market.summary().totals.sales).toBeGreaterThan(0);
  });

  it('a battle world plays to its end', async () => {
    const battle = createBattle(await loadWorld(path('battle.yaml')), { seed: 1 });
    battle.playRounds(12);
    expect(battle.summary().winner).not.toBeNull();
  });

  it('a market saved in mid-day opens whole, and goes on', async () => {
    const market = restoreMarket(await loadSave(path('market.save.json')));
    const before = stored('market.contents.json');
    expect(market.changes).toEqual([]);
    expect(marketContents(market)).toMatchObject(before);
    market.advanceDays(10);
    expect(market.summary().totals.sales).toBeGreaterThan(before.summary.totals.sales);
  });

  it('a battle saved in mid-phase opens whole, and goes on', async () => {
    const battle = restoreBattle(await loadSave(path('battle.save.json')));
    expect(battle.changes).toEqual([]);
    expect(battleContents(battle)).toMatchObject(stored('battle.contents.json'));
    battle.playRounds(12);
    expect(battle.summary().winner).not.toBeNull();
  });

  it("a commander's patrol, saved on its way back, goes on back", () => {
    const commander = restoreCommander(duelRules, stored('commander.save.json'));
    expect(commander.changes).toEqual([]);
    expect(commander.decide(duel(4, 4)).steps[0].path.at(-1)).toEqual({ x: 0, y: 0 });
  });

  it('a mind saved partway through a plan finishes it on time', () => {
    const mind = loadMind(minerBehaviors, stored('mind.json'));
    const { miner, dice, save, nextWake, endsAt } = stored('mind.save.json');
    const { state, changes } = mind.restore(save);
    expect({ changes, wake: mind.wakeAt(state) }).toEqual({ changes: [], wake: nextWake });
    const random = restoreRandom(dice);
    let now = nextWake;
    while (miner.gold < 4 && now < 30) mind.tick(state, miner, now++, random);
    expect(now - 1).toBe(endsAt);
  });
});

describe('version 2 of markets and battles, and version 1 of crowds', () => {
  const path = (name) => fileURLToPath(new URL(`../fixtures/v2/${name}`, import.meta.url));
  const stored = (name) => JSON.parse(readFileSync(path(name), 'utf8'));

  it.each(['valley', 'items', 'night', 'crypt'])('the world %s means what it meant', async (name) => {
    expect(await loadWorld(path(`${name}.yaml`))).toMatchObject(stored(`${name}.save.json`).world);
  });

  it.each(['valley', 'items'])('%s, saved in mid-day, opens whole and goes on', async (name) => {
    const market = restoreMarket(await loadSave(path(`${name}.save.json`)));
    const before = stored(`${name}.contents.json`);
    expect(market.changes).toEqual([]);
    expect(livesContents(market)).toMatchObject(before);
    market.advanceDays(10);
    expect(market.summary().totals.sales).toBeGreaterThan(before.summary.totals.sales);
  });

  it('a market saved halfway through a night opens whole, and finishes the night for the rest', async () => {
    const market = restoreMarket(await loadSave(path('night.save.json')));
    const before = stored('night.contents.json');
    const shoppers = before.shoppers.map(({ id }) => market.shopper(id));
    expect(market.changes).toEqual([]);
    expect({ time: market.time, summary: market.summary(), shoppers }).toMatchObject(before);
    market.advanceDays(1);
    const paid = shoppers.map(({ id, cash }) => market.shopper(id).cash > cash);
    expect(paid).toEqual([false, false, true, true]);
  });

  it('crypt, saved in mid-phase, opens whole and goes on', async () => {
    const battle = restoreBattle(await loadSave(path('crypt.save.json')));
    const before = stored('crypt.contents.json');
    expect(battle.changes).toEqual([]);
    expect(battleContents(battle)).toMatchObject(before);
    for (const unit of before.ready) battle.command({ type: 'act', unit, steps: [] });
    battle.playRounds(1);
    expect(battle.view().round).toBeGreaterThan(before.summary.round);
  });

  it('a crowd saved in mid-step opens whole, and goes on', () => {
    const crowd = restoreCrowd(yard(), stored('crowd.save.json'));
    expect(crowdContents(crowd)).toMatchObject(stored('crowd.contents.json'));
    crowd.advance(20);
    expect(crowd.pose('walker').status).toBe('arrived');
  });
});
