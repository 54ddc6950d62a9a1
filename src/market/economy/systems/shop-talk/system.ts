import { defineSystem } from '../../../engine/system.js';
import { Gossip } from '../../../social/gossip/gossip.js';
import { Society } from '../../../social/society/society.js';
import type { Economy } from '../../economy.js';
import { GOSSIP_COMMANDS, handleGossipCommands } from './commands.js';
import { gossipSchema } from './schema.js';
import { ShopTalk } from './shop-talk.js';

export const gossipSystem = defineSystem(
  { name: 'gossip', settings: gossipSchema, commands: GOSSIP_COMMANDS },
  {
    install(sim: Economy, settings): void {
      const gossip = sim.provide(new Gossip(sim, settings));
      handleGossipCommands(sim, new ShopTalk(sim, gossip, settings));
    },
  },
);

/** Somebody who joins a queue may talk with the one ahead, within earshot of the keeper. */
export const queueTalkSystem = defineSystem(
  { name: 'queueTalk' },
  {
    requires: 'society',
    install(sim: Economy): void {
      const society = sim.find(Society) as Society;
      sim.onJoinQueue.add((shopper, shop) => {
        const { queue } = shop;
        if (queue.length > 1) society.standTogether(shopper, queue[queue.length - 2], queue, shop);
      });
    },
  },
);
