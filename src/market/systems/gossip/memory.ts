// The rules of one shopper's beliefs: what gets in, what gives way, and what is forgotten.
import type { MarketWorld } from '../../world.js';
import { type Belief, type Rumor, type Subject, salience, sameSubject } from './rumor.js';

export type GossipSettings = NonNullable<MarketWorld['gossip']>;

/** Weaker than this, a belief is forgotten, and is not worth hearing. */
const FAINT = 0.05;

const NOBODY: readonly string[] = Object.freeze([]);

export function isHearsay({ tellers }: Belief): boolean {
  return tellers.length > 0;
}

export function ownBelief(beliefs: readonly Belief[], subject: Subject): Belief | undefined {
  for (const belief of beliefs) if (!isHearsay(belief) && sameSubject(belief.rumor, subject)) return belief;
  return undefined;
}

export function keepIf(beliefs: Belief[], isKept: (belief: Belief) => boolean): void {
  let kept = 0;
  for (const belief of beliefs) if (isKept(belief)) beliefs[kept++] = belief;
  while (beliefs.length > kept) beliefs.pop();
}

/** One source has one say on one subject: its newer word replaces its older. When memory is full, the faintest goes. */
function remember(beliefs: Belief[], belief: Belief, most: number): void {
  const { rumor } = belief;
  let faintest = 0;
  for (let i = 0; i < beliefs.length; i++) {
    const held = beliefs[i];
    if (held.rumor.origin === rumor.origin && sameSubject(held.rumor, rumor)) {
      if (held.rumor.id < rumor.id) beliefs[i] = belief;
      return;
    }
    if (salience(held) < salience(beliefs[faintest])) faintest = i;
  }
  if (beliefs.length < most) beliefs.push(belief);
  else if (salience(beliefs[faintest]) < salience(belief)) beliefs[faintest] = belief;
}

export function witness(beliefs: Belief[], rumor: Rumor, { memory }: GossipSettings): void {
  remember(beliefs, { rumor, strength: 1, tellers: NOBODY }, memory);
}

/** Hearsay on a subject gives way when the shopper sees for itself. */
export function seeForItself(beliefs: readonly Belief[], subject: Subject, { yields }: GossipSettings): void {
  for (const belief of beliefs)
    if (isHearsay(belief) && sameSubject(belief.rumor, subject)) belief.strength *= 1 - yields;
}

/** A rumor is no news to one who holds it already, or has had a hand in it. */
export function isNewsTo(listener: string, beliefs: readonly Belief[], { rumor, tellers }: Belief): boolean {
  for (const held of beliefs) if (held.rumor.id === rumor.id) return false;
  return rumor.origin !== listener && !tellers.includes(listener);
}

/** A rumor that comes round again does not count twice. */
export function hear(
  beliefs: Belief[],
  listener: string,
  told: Belief,
  teller: string,
  trust: number,
  settings: GossipSettings,
): void {
  const { rumor, tellers } = told;
  if (!isNewsTo(listener, beliefs, told)) return;
  const strength = told.strength * trust * (1 - settings.yields * (ownBelief(beliefs, rumor)?.strength ?? 0));
  if (strength >= FAINT) remember(beliefs, { rumor, strength, tellers: [...tellers, teller] }, settings.memory);
}

export function fade(beliefs: Belief[], settings: GossipSettings): void {
  for (const belief of beliefs) belief.strength *= 1 - settings.fade;
  keepIf(beliefs, isRemembered);
}

function isRemembered({ strength }: Belief): boolean {
  return strength >= FAINT;
}
