// The game that the stored saves came from, and what a test reads back from each.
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
