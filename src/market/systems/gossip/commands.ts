// The host's part in gossip.
import { getOwn } from '../../../core/data.js';
import { puppet } from '../../commands/customer.js';
import type { Command } from '../../commands/schema.js';
import { wholeCents } from '../../money.js';
import { Shop } from '../../shop.js';
import { illegal, type Simulation, unknown } from '../../simulation.js';
import type { Handlers } from '../../system.js';
import type { Gossip } from './gossip.js';
import type { Subject } from './rumor.js';
import { meritOf } from './smear.js';

/** The share of the base price by which the worst rumor about a price overstates a fair one. */
const SCANDAL = 0.6;

/** The other person tells what is on its mind, or makes small talk. */
function talk(sim: Simulation, gossip: Gossip, command: Command<'talk'>): void {
  const [listener, speaker] = [puppet(sim, command.shopper), sim.owner(command.to)];
  if (speaker === listener) illegal(`${listener.label} cannot talk to itself.`);
  if (speaker instanceof Shop) {
    if (speaker.closedOn !== null) illegal(`${speaker.label} is closed.`);
    if (gossip.smear(speaker, listener)) return;
  } else {
    const belief = gossip.bringUp(speaker, listener, () => true);
    if (belief) {
      gossip.tell(speaker, listener, belief, 'gossip');
      return;
    }
  }
  sim.emit('talk', { speaker: speaker.id, listener: listener.id, kind: 'chat', rumor: null, topic: null });
}

/** What the rumor is about, and how that really stands: above 0 for good or cheap. */
function subjectOf(sim: Simulation, gossip: Gossip, { shop, good, brand }: Command<'startRumor'>): [Subject, number] {
  if (brand !== undefined && shop === undefined && good === undefined) {
    const makes = sim.rules.world.brands?.makes ?? {};
    const make = getOwn(makes, brand) ?? unknown('brand', brand, Object.keys(makes).sort());
    return [{ about: 'brand', shop: null, good: sim.good(make.good), brand }, make.quality[0] + make.quality[1] - 100];
  }
  if (shop === undefined || brand !== undefined) illegal('A rumor names a shop, a shop and a good, or a brand.');
  if (good === undefined)
    return [{ about: 'shop', shop: sim.shop(shop), good: null, brand: null }, meritOf(sim.shop(shop))];
  const shelf = sim.shop(shop).shelves[sim.good(good).index];
  const bargain = 1 + gossip.settings.fairMargin / 100 - shelf.price / shelf.good.price;
  return [{ about: 'price', shop: sim.shop(shop), good: shelf.good, brand: null }, bargain];
}

/** A rumor that goes against the facts is a lie, and can be found out. */
function startRumor(sim: Simulation, gossip: Gossip, command: Command<'startRumor'>): void {
  const [speaker, listener] = [puppet(sim, command.shopper), sim.shopper(command.to)];
  const [subject, truth] = subjectOf(sim, gossip, command);
  const { value } = command;
  if (speaker === listener) illegal(`${speaker.label} cannot talk to itself.`);
  if (value === 0) illegal('A rumor must be for or against: its value cannot be 0.');
  if (subject.shop && !listener.opinionOf(subject.shop))
    illegal(`${listener.label} does not know ${subject.shop.label}.`);
  const ratio = subject.about === 'price' ? Math.max(0, 1 + gossip.settings.fairMargin / 100 - SCANDAL * value) : 0;
  const price = wholeCents(ratio * (subject.good?.price ?? 0));
  const rumor = gossip.begin(subject, value, price, speaker.id, truth * value < 0 ? 'lie' : 'claim');
  gossip.tell(speaker, listener, { rumor, strength: 1, tellers: [] }, 'gossip');
  if (value < 0 && subject.shop?.queue.includes(listener)) {
    for (const system of sim.hooks.offended) system.offended(subject.shop, speaker);
  }
}

export function gossipCommands(sim: Simulation, gossip: Gossip): Handlers {
  return {
    talk: (command) => talk(sim, gossip, command),
    startRumor: (command) => startRumor(sim, gossip, command),
  };
}
