// The game that the stored saves came from, and what a test reads back from each.
import { createGrid } from '../../src/nav/index.js';

export const duelRules = {
  board: () => ({ width: 9, height: 3 }),
  turn: ({ round }) => ({ round, ready: ['watch'] }),
  units: ({ units }) => units,
  stepCost: () => 1,
  attack: () => ({ damage: 3 }),
};

const route = [8, 0].map((x) => ({ x, y: 0 }));

export const duel = (round, x) => ({
  round,
  units: [{ id: 'watch', team: 'red', at: { x, y: 0 }, hp: 9, move: 4, brain: 'patrol', route }],
});

export const minerBehaviors = {
  measures: { gold: (miner) => miner.gold },
  actions: { mine: (miner) => void miner.gold++ },
};

export function marketContents(market) {
  const owners = [...market.shopIds(), ...market.shopperIds()];
  return {
    time: market.time,
    summary: market.summary(),
    queues: market.shopIds().map((id) => market.shop(id).queue),
    shoppers: market.shopperIds().map((id) => market.shopper(id)),
    items: owners.map((id) => market.items(id)),
  };
}

export function battleContents(battle) {
  const { units, ready } = battle.view();
  return { summary: battle.summary(), units, ready };
}

/** What version 2 of a market's save added, besides what `marketContents` reads. */
export function livesContents(market) {
  const { world } = market;
  return {
    ...marketContents(market),
    shops: market.shopIds().map((id) => market.shop(id)),
    requests: world.requests ? market.requests() : [],
    stories: world.chronicle ? market.chronicle({ most: 40 }) : [],
  };
}

export const yard = () => createGrid({ width: 16, height: 10 });

export function crowdContents(crowd) {
  const each = (id) => ({ ...crowd.body(id), seen: crowd.sightings(id), heard: crowd.lastHeard(id) });
  return { time: crowd.time, bodies: crowd.ids().map(each) };
}
