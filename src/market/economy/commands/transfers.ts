// Commands that move money or items between two owners in one step, so that nothing is made or lost on the way.

import { toCents, toUnits } from '../../money.js';
import { illegal } from '../../schema/refusals.js';
import type { Economy } from '../economy.js';
import { itemDetails } from '../goods/item.js';
import type { Shopper } from '../shoppers/shopper.js';
import { Shop } from '../shops/shop.js';
import { checkFunds } from '../shops/trade.js';
import { checkRoom, holdings, pickItems, removeItems } from './inventory.js';
import type { TradeCommand, TradeHandlers } from './schema.js';

function partiesTo(sim: Economy, { from, to }: { from: string; to: string }): [Shop | Shopper, Shop | Shopper] {
  const [giver, taker] = [sim.owner(from), sim.owner(to)];
  if (giver === taker) illegal(`${giver.label} is both the giver and the taker.`);
  return [giver, taker];
}

function pay(sim: Economy, command: TradeCommand<'pay'>): void {
  const [from, to] = partiesTo(sim, command);
  const cents = toCents(command.amount);
  checkFunds(sim, from, cents);
  from.cash -= cents;
  to.cash += cents;
  sim.emit('paid', { from: from.id, to: to.id, amount: toUnits(cents), reason: command.reason ?? null });
}

/** An item keeps what was paid for it, so passing it on never raises what a shop would pay for it. */
function give(sim: Economy, command: TradeCommand<'give'>): void {
  const [from, to] = partiesTo(sim, command);
  const good = sim.good(command.good);
  const items = pickItems(from, good, command);
  const ids = items.map(({ own }) => own.hostId);
  checkRoom(to, good, ids);
  removeItems(from, good, items);
  if (to instanceof Shop) for (const item of items) item.seller = null;
  for (const item of items) holdings(to, good).push(item);
  sim.emit('given', { from: from.id, to: to.id, good: good.id, items: items.map((item) => itemDetails(item, good)) });
}

export function transferHandlers(sim: Economy): TradeHandlers<'pay' | 'give'> {
  return { pay: (command) => pay(sim, command), give: (command) => give(sim, command) };
}
