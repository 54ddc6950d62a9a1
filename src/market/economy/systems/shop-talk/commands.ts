// The host's part in gossip.

import * as z from 'zod/mini';
import { between } from '../../../../schema/fields.js';
import { wholeCents } from '../../../money.js';
import { controlledShopper } from '../../../people/commands.js';
import type { Checked } from '../../../schema/command.js';
import { command } from '../../../schema/command.js';
import { name } from '../../../schema/fields.js';
import { illegal, unknownId } from '../../../schema/refusals.js';
import type { Matter } from '../../../social/gossip/rumor.js';
import { Reputation } from '../../../social/reputation/reputation.js';
import type { Economy } from '../../economy.js';
import type { Good } from '../../goods/goods.js';
import type { Shopper } from '../../shoppers/shopper.js';
import { Shop } from '../../shops/shop.js';
import { Brands } from '../brands/brands.js';
import { KeeperOpinions } from '../reputation/keepers.js';
import { SHOP_PRICE, SHOP_QUALITY } from './belief-kinds.js';
import type { ShopTalk } from './shop-talk.js';
import { meritOf } from './smear.js';

export const GOSSIP_COMMANDS = [
  /** A shopper or a keeper tells the player some news. Needs `gossip`. */
  command('talk', { shopper: name, to: name }),
  /** Starts a rumor about a shop, a price or a brand, with a `value` from -1 to 1. Needs `gossip`. */
  command('startRumor', {
    shopper: name,
    to: name,
    shop: z.optional(name),
    good: z.optional(name),
    brand: z.optional(name),
    value: between(-1, 1),
  }),
] as const;

type Given<Type extends string> = Checked<typeof GOSSIP_COMMANDS, Type>;

/** The share of the base price by which the worst rumor about a price overstates a fair one. */
const SCANDAL = 0.6;

function tellNews(sim: Economy, shopTalk: ShopTalk, speaker: Shop | Shopper, listener: Shopper): boolean {
  if (speaker instanceof Shop)
    return sim.find(KeeperOpinions)?.tellCustomer(speaker, listener) || shopTalk.smear(speaker, listener);
  const belief = shopTalk.gossip.bringUp(speaker, listener, () => true);
  if (belief) shopTalk.gossip.tell(speaker, listener, belief, 'gossip');
  return belief !== undefined;
}

/** The other person tells what is on its mind, or makes small talk. One who is shunned gets only a greeting. */
function talk(sim: Economy, shopTalk: ShopTalk, command: Given<'talk'>): void {
  const [listener, speaker] = [controlledShopper(sim, command.shopper), sim.owner(command.to)];
  if (speaker === listener) illegal(`${listener.label} cannot talk to itself.`);
  if (speaker instanceof Shop && speaker.closedOn !== null) illegal(`${speaker.label} is closed.`);
  const reputation = sim.find(Reputation);
  const isShunned = reputation?.shuns(reputation.party(speaker.id), listener);
  if (!isShunned && tellNews(sim, shopTalk, speaker, listener)) return;
  sim.emit('talk', { speaker: speaker.id, listener: listener.id, kind: 'chat', rumor: null, topic: null });
}

/** What the rumor is about, and how that really stands: above 0 for good or cheap. */
function matterOf(sim: Economy, shopTalk: ShopTalk, { shop, good, brand }: Given<'startRumor'>): [Matter, number] {
  if (brand !== undefined && shop === undefined && good === undefined) {
    const make = sim.find(Brands)?.get(brand) ?? unknownId('brand', brand, []);
    return [shopTalk.aboutBrand(brand, make.good), make.quality[0] + make.quality[1] - 100];
  }
  if (shop === undefined || brand !== undefined) illegal('A rumor names a shop, a shop and a good, or a brand.');
  const subject = sim.shop(shop);
  if (good === undefined) return [{ about: SHOP_QUALITY, subject, detail: null }, meritOf(subject)];
  const shelf = subject.shelves[sim.good(good).index];
  const bargain = 1 + shopTalk.settings.fairMargin / 100 - shelf.price / shelf.good.price;
  return [{ about: SHOP_PRICE, subject, detail: shelf.good }, bargain];
}

/** A rumor that goes against the facts is a lie, and can be found out. */
function startRumor(sim: Economy, shopTalk: ShopTalk, command: Given<'startRumor'>): void {
  const { gossip, settings } = shopTalk;
  const [speaker, listener] = [controlledShopper(sim, command.shopper), sim.shopper(command.to)];
  const [matter, truth] = matterOf(sim, shopTalk, command);
  const shop = matter.subject instanceof Shop ? matter.subject : null;
  const { value } = command;
  if (speaker === listener) illegal(`${speaker.label} cannot talk to itself.`);
  if (value === 0) illegal('A rumor must be for or against: its value cannot be 0.');
  if (shop && !listener.knows(shop)) illegal(`${listener.label} does not know ${shop.label}.`);
  const ratio = Math.max(0, 1 + settings.fairMargin / 100 - SCANDAL * value);
  const price = matter.about === SHOP_PRICE ? wholeCents(ratio * (matter.detail as Good).price) : 0;
  const rumor = gossip.startRumor(matter, value, price, speaker.id, truth * value < 0 ? 'lie' : 'claim');
  gossip.tell(speaker, listener, { rumor, strength: 1, tellers: [] }, 'gossip');
  if (value < 0 && shop?.queue.includes(listener)) sim.onOffense.fire(shop, speaker);
}

export function handleGossipCommands(sim: Economy, shopTalk: ShopTalk): void {
  sim.handle(GOSSIP_COMMANDS, {
    talk: (command) => talk(sim, shopTalk, command),
    startRumor: (command) => startRumor(sim, shopTalk, command),
  });
}
