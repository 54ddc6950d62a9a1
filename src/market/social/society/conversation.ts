// What happens when two shoppers meet.

import type { Subject } from '../../engine/engine.js';
import type { Signal } from '../../engine/hooks.js';
import type { Resident } from '../../people/resident.js';
import type { Social } from '../events.js';
import type { Gossip } from '../gossip/gossip.js';
import type { Belief } from '../gossip/rumor.js';
import { isHearsay } from '../gossip/rumor.js';
import type { SocietySettings, Ties } from './ties.js';

const KINDS = ['chat', 'gossip', 'criticize', 'bother', 'report'] as const;
type Kind = (typeof KINDS)[number];

const anything = (): boolean => true;

/** The beliefs that each kind of talk can pass on. */
const FITS: Readonly<Partial<Record<Kind, (belief: Belief) => boolean>>> = {
  gossip: anything,
  criticize: ({ rumor }) => rumor.value < 0,
  report: (belief) => belief.rumor.value < 0 && belief.rumor.about.accuses && !isHearsay(belief),
};

/** The most people, besides the listener, who hear a warning. */
const EARSHOT = 4;

export interface Company {
  readonly sim: Social;
  readonly habits: readonly SocietySettings[];
  readonly ties: Ties;
  readonly gossip: Gossip | undefined;
  readonly onBother: Signal<[speaker: Resident, listener: Resident, around: readonly Resident[]]>;
}

/** A grudge adds to the urge to bother. */
function drawKind(speaker: Resident, habits: SocietySettings, closeness: number): Kind {
  let chosen: Kind = 'chat';
  let total = 0;
  for (const kind of KINDS) {
    const weight = habits[kind] + (kind === 'bother' ? habits.chat * Math.max(0, -closeness) : 0);
    total += weight;
    if (speaker.random.next() * total < weight) chosen = kind;
  }
  return chosen;
}

/** The listener has its own news to give back, as often as it would rather gossip than chat. */
function answer(gossip: Gossip, speaker: Resident, listener: Resident, habits: SocietySettings): void {
  if (speaker.random.next() * (habits.gossip + habits.chat) >= habits.gossip) return;
  const belief = gossip.bringUp(speaker, listener, anything);
  if (belief) gossip.tell(speaker, listener, belief, 'gossip');
}

/** `around` is everyone near, and `overhearer` is whoever has charge of the place, such as a keeper. */
export function meet(
  { sim, habits, ties, gossip, onBother }: Company,
  speaker: Resident,
  listener: Resident,
  around: readonly Resident[],
  overhearer: Subject | null,
): void {
  const own = habits[speaker.personality.index];
  const meant = drawKind(speaker, own, ties.closeness(speaker, listener));
  const fits = FITS[meant];
  const belief = fits && gossip?.bringUp(speaker, listener, fits);
  const kind = fits && !belief ? 'chat' : meant;
  if (belief) gossip?.tell(speaker, listener, belief, kind);
  else if (sim.wants('talk'))
    sim.emit('talk', { speaker: speaker.id, listener: listener.id, kind, rumor: null, topic: null });

  if (gossip && kind !== 'bother') answer(gossip, listener, speaker, habits[listener.personality.index]);

  const accused = belief?.rumor.about.accuses && belief.rumor.value < 0 ? belief.rumor.subject : null;
  if (belief && kind === 'report') {
    const others = around.filter(
      (other) => other !== speaker && other !== listener && belief.rumor.about.concerns(belief.rumor, other),
    );
    for (const other of others.slice(0, EARSHOT)) {
      if (gossip?.isNews(speaker, other, belief)) gossip.tell(speaker, other, belief, kind);
    }
  }
  const offended = kind === 'report' ? accused : kind === 'bother' || accused === overhearer ? overhearer : null;
  if (offended) sim.onOffense.fire(offended, speaker);
  if (kind === 'bother') onBother.fire(speaker, listener, around);

  const liking = (from: Resident, to: Resident): number =>
    own.warmth.affinity * (from.personality.affinity[to.personality.index] - sim.rules.world.shopping.affinity);
  ties.change(listener, speaker, own.warmth[kind] + liking(listener, speaker));
  ties.change(speaker, listener, Math.max(0, own.warmth[kind]) + liking(speaker, listener));
}
