// What happens when two shoppers meet.

import type { Subject } from '../../engine/engine.js';
import type { Signal } from '../../engine/hooks.js';
import type { Resident } from '../../people/resident.js';
import type { Social } from '../events.js';
import type { Gossip } from '../gossip/gossip.js';
import type { BeliefFilter } from '../gossip/memory.js';
import type { Belief } from '../gossip/rumor.js';
import type { SocietySettings, Ties } from './ties.js';

const KINDS = ['chat', 'gossip', 'criticize', 'bother', 'report'] as const;
type Kind = (typeof KINDS)[number];

const anything = (): boolean => true;

const isBad: BeliefFilter = (isBadNews) => isBadNews;
const isOwnAccusation: BeliefFilter = (isBadNews, about, isHearsay) => isBadNews && about.accuses && !isHearsay;

/** The beliefs that a kind of talk can pass on, if it passes on any. */
function filterFor(kind: Kind): BeliefFilter | undefined {
  return kind === 'gossip' ? anything : kind === 'criticize' ? isBad : kind === 'report' ? isOwnAccusation : undefined;
}

export interface Company {
  readonly sim: Social;
  readonly habits: readonly SocietySettings[];
  readonly ties: Ties;
  readonly gossip: Gossip | undefined;
  readonly onBother: Signal<[speaker: Resident, listener: Resident, around: readonly Resident[]]>;
}

/** In the order of `KINDS`. */
const weights = new Float64Array(KINDS.length);

/** A grudge adds to the urge to bother. */
function drawKind({ random }: Resident, habits: SocietySettings, closeness: number): Kind {
  const { chat, gossip, criticize, bother, report } = habits;
  weights[0] = chat;
  weights[1] = gossip;
  weights[2] = criticize;
  weights[3] = bother + chat * Math.max(0, -closeness);
  weights[4] = report;
  let chosen = 0;
  let total = 0;
  for (let i = 0; i < weights.length; i++) {
    total += weights[i];
    if (random.next() * total < weights[i]) chosen = i;
  }
  return KINDS[chosen];
}

/** The listener has its own news to give back, as often as it would rather gossip than chat. */
function answer(gossip: Gossip, speaker: Resident, listener: Resident, habits: SocietySettings): void {
  if (speaker.random.next() * (habits.gossip + habits.chat) >= habits.gossip) return;
  const belief = gossip.bringUp(speaker, listener, anything);
  if (belief) gossip.tell(speaker, listener, belief, 'gossip');
}

function warnOthers(
  gossip: Gossip,
  speaker: Resident,
  listener: Resident,
  around: readonly Resident[],
  belief: Belief,
  { earshot = 4 }: SocietySettings,
): void {
  const { about, subject } = belief.rumor;
  for (let i = 0, left = earshot; i < around.length && left > 0; i++) {
    const other = around[i];
    if (speaker === other || listener === other || !about.concerns(subject, other)) continue;
    left--;
    if (gossip.isNews(speaker, other, belief)) gossip.tell(speaker, other, belief, 'report');
  }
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
  const fits = filterFor(meant);
  const belief = fits && gossip?.bringUp(speaker, listener, fits);
  const kind = fits && !belief ? 'chat' : meant;
  if (belief) gossip?.tell(speaker, listener, belief, kind);
  else if (sim.wants('talk'))
    sim.emit('talk', { speaker: speaker.id, listener: listener.id, kind, rumor: null, topic: null });

  if (gossip && kind !== 'bother') answer(gossip, listener, speaker, habits[listener.personality.index]);

  const accused = belief?.rumor.about.accuses && belief.rumor.value < 0 ? belief.rumor.subject : null;
  if (gossip && belief && kind === 'report') warnOthers(gossip, speaker, listener, around, belief, own);
  const offended = kind === 'report' ? accused : kind === 'bother' || accused === overhearer ? overhearer : null;
  if (offended) sim.onOffense.fire(offended, speaker);
  if (kind === 'bother') onBother.fire(speaker, listener, around);

  const warmth = own.warmth[kind];
  ties.change(listener, speaker, warmth + own.warmth.affinity * liking(listener, speaker));
  ties.change(speaker, listener, Math.max(0, warmth) + own.warmth.affinity * liking(speaker, listener));
}

/** How much more than usual one personality likes another. */
function liking(from: Resident, to: Resident): number {
  return from.personality.affinity[to.personality.index] - from.sim.rules.world.shopping.affinity;
}
