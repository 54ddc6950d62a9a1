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

/**
 * Where a belief would go in a memory, or -1 if it would not be kept. One source has one say on one subject: its newer
 * word replaces its older. When memory is full, the faintest goes.
 */
function placeFor(beliefs: readonly Belief[], rumor: Rumor, strength: number, most: number): number {
  let faintest = 0;
  for (let i = 0; i < beliefs.length; i++) {
    const held = beliefs[i];
    if (held.rumor.origin === rumor.origin && sameSubject(held.rumor, rumor)) return held.rumor.id < rumor.id ? i : -1;
    if (salience(held) < salience(beliefs[faintest])) faintest = i;
  }
  if (beliefs.length < most) return beliefs.length;
  return salience(beliefs[faintest]) < Math.abs(rumor.value) * strength ? faintest : -1;
}

export function witness(beliefs: Belief[], rumor: Rumor, { memory }: GossipSettings): void {
  const place = placeFor(beliefs, rumor, 1, memory);
  if (place >= 0) beliefs[place] = { rumor, strength: 1, tellers: NOBODY };
}

/** Hearsay on a subject gives way when the shopper sees for itself. */
export function seeForItself(beliefs: readonly Belief[], subject: Subject, { yields }: GossipSettings): void {
  for (const belief of beliefs)
    if (isHearsay(belief) && sameSubject(belief.rumor, subject)) belief.strength *= 1 - yields;
}

/** One telling of a belief: by whom, to whom, and how far the teller is trusted. */
export interface Telling {
  readonly teller: string;
  readonly listener: string;
  readonly trust: number;
}

/** The strength that a belief would have for a listener. It is 0 for one that has come round again, or is too faint. */
function strengthOnHearing(beliefs: readonly Belief[], told: Belief, telling: Telling, yields: number): number {
  const { rumor, tellers } = told;
  if (rumor.origin === telling.listener || tellers.includes(telling.listener)) return 0;
  const strength = told.strength * telling.trust * (1 - yields * (ownBelief(beliefs, rumor)?.strength ?? 0));
  return strength >= FAINT ? strength : 0;
}

/** It is news if it would stay with the listener, who has not had the like from this teller already. */
export function isNews(beliefs: readonly Belief[], told: Belief, telling: Telling, settings: GossipSettings): boolean {
  for (const { rumor, tellers } of beliefs) {
    if (sameSubject(rumor, told.rumor) && rumor.value * told.rumor.value > 0 && tellers.at(-1) === telling.teller) {
      return false;
    }
  }
  const strength = strengthOnHearing(beliefs, told, telling, settings.yields);
  return strength > 0 && placeFor(beliefs, told.rumor, strength, settings.memory) >= 0;
}

/** A rumor that comes round again does not count twice. */
export function hear(beliefs: Belief[], told: Belief, telling: Telling, { yields, memory }: GossipSettings): void {
  const { rumor, tellers } = told;
  const strength = strengthOnHearing(beliefs, told, telling, yields);
  const place = strength > 0 ? placeFor(beliefs, rumor, strength, memory) : -1;
  if (place >= 0) beliefs[place] = { rumor, strength, tellers: tellers.concat(telling.teller) };
}

export function fade(beliefs: Belief[], settings: GossipSettings): void {
  for (const belief of beliefs) belief.strength *= 1 - settings.fade;
  keepIf(beliefs, isRemembered);
}

function isRemembered({ strength }: Belief): boolean {
  return strength >= FAINT;
}
