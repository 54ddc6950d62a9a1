import * as z from 'zod/mini';
import type { Why } from '../../../core/why.js';
import { formatNumber } from '../../../core/why.js';
import type { Subject } from '../../engine/engine.js';
import { remark } from '../../engine/why.js';
import type { Resident } from '../../people/resident.js';
import { name, share } from '../../schema/fields.js';
import { figure, nameOrNull, tally } from '../../schema/saved.js';
import type { BeliefDetails, Topic } from '../../views.js';

export const SOURCES = ['experience', 'claim', 'lie'] as const;

/** A sort of thing that can be believed, such as "this subject is good" or "it asks this price". */
export interface BeliefKind {
  /** Its name in a save. */
  readonly name: string;
  /** Beliefs with different details are about different things, as two goods' prices are. */
  readonly splitsByDetail: boolean;
  /** Its value says how good the subject is, and counts in `hearsayOn`. */
  readonly ratesSubject: boolean;
  /** A bad one offends the subject if it gets to hear, and is worth warning others of. */
  readonly accuses: boolean;
  /** Whether a listener would care to hear it. */
  concerns(subject: Subject, listener: Resident): boolean;
  /** What first happened, as a sentence. With a believer it is for a player to read, and uses labels. */
  story(rumor: Rumor, believer: Resident | null): string;
  /** What is believed, to follow "has heard that". */
  gist(rumor: Rumor): string;
  /** What events and `shopper(id).beliefs` show of it. Null keeps it out of both. */
  topic(rumor: Rumor): Topic | null;
  /** What else a `talk` event shows of it. */
  talkFields?(rumor: Rumor): object;
  /** A listener has taken it in, and now holds this belief. */
  onHeard?(listener: Resident, belief: Belief): void;
  /** Finds what a saved belief names. Undefined drops the belief. */
  resolve(believer: Resident, subject: string, detail: string | null): Omit<Matter, 'about'> | undefined;
}

/** What is talked about. */
export interface Matter {
  readonly about: BeliefKind;
  readonly subject: Subject;
  /** A second thing that the belief involves. */
  readonly detail: Subject | null;
}

/** One thing that happened, or is said to have. It is the same for all who have heard it. */
export interface Rumor extends Matter {
  readonly id: number;
  /** From -1 for the worst news to 1 for the best. News of a deed may go beyond either. */
  readonly value: number;
  /** A whole number that its kind gives a meaning to. */
  readonly amount: number;
  readonly day: number;
  /** The id of whoever it began with. */
  readonly origin: string;
  readonly source: (typeof SOURCES)[number];
}

export interface Belief {
  readonly rumor: Rumor;
  readonly strength: number;
  /** From the first teller to the last. Empty for the believer's own experience. */
  readonly tellers: readonly string[];
}

export function isHearsay({ tellers }: Belief): boolean {
  return tellers.length > 0;
}

/** How much a belief weighs on its holder's mind. */
export function salience({ rumor, strength }: Belief): number {
  return Math.abs(rumor.value) * strength;
}

export function beliefDetails({ rumor, strength, tellers }: Belief, believer: Resident): BeliefDetails[] {
  const { id, about, day, source } = rumor;
  const topic = about.topic(rumor);
  if (!topic) return [];
  return [
    {
      ...topic,
      rumor: id,
      strength,
      tellers: [...tellers],
      day,
      story: about.story(rumor, believer),
      lie: source === 'lie',
    },
  ];
}

/** Who told whom, from the believer back to where it began. */
export function traceTellers(believer: string, tellers: readonly string[], beginning: Why): Why {
  return tellers.reduce(
    (earlier, teller, i) => remark(`${teller} told ${tellers[i + 1] ?? believer}`, [earlier]),
    beginning,
  );
}

/** Traces hearsay back, teller by teller, to what first happened. */
export function traceOf(believer: string, { rumor, strength, tellers }: Belief): Why {
  const chain = traceTellers(believer, tellers, remark(`Day ${rumor.day}: ${rumor.about.story(rumor, null)}`));
  return remark(`${believer} has heard that ${rumor.about.gist(rumor)} (strength ${formatNumber(strength)})`, [chain]);
}

/** Id, kind, subject, detail, value, amount, day, origin, source, strength and tellers. */
export const savedBelief = z.tuple([
  tally,
  name,
  name,
  nameOrNull,
  figure,
  tally,
  tally,
  name,
  z.enum(SOURCES),
  share,
  z.array(name),
]);

export type SavedBelief = z.output<typeof savedBelief>;

/** Gives nothing if what it is about is gone. */
export function readBelief(
  believer: Resident,
  saved: SavedBelief,
  kinds: ReadonlyMap<string, BeliefKind>,
): Belief | undefined {
  // Taken by index, since a list pattern makes an iterator.
  const { 0: id, 1: kind, 2: subjectId, 3: detailId, 4: value, 5: amount } = saved;
  const { 6: day, 7: origin, 8: source, 9: strength, 10: tellers } = saved;
  const about = kinds.get(kind);
  const found = about?.resolve(believer, subjectId, detailId);
  if (!about || !found) return undefined;
  const { subject, detail } = found;
  return { rumor: { id, about, subject, detail, value, amount, day, origin, source }, strength, tellers };
}
