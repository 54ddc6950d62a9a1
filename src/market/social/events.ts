import type { Emits } from '../engine/events.js';
import type { People } from '../people/people.js';
import { eventTypes } from '../schema/declaration.js';
import type { Topic } from '../views.js';

export interface SocialEvents {
  /** Two people met. A speaker may be a shop, which stands for its keeper. */
  talk: {
    speaker: string;
    listener: string;
    kind: 'chat' | 'gossip' | 'criticize' | 'bother' | 'report' | 'smear';
    /** The belief that was passed on, if any. */
    rumor: number | null;
    topic: Topic | null;
  };
  tieChanged: { shopper: string; other: string; tie: 'friend' | 'grudge' | 'none' };
  /** A shopper's own experience showed that somebody had lied. */
  lieFound: { shopper: string; liar: string; rumor: number };
}

export const SOCIAL_EVENTS = eventTypes<SocialEvents>({ talk: true, tieChanged: true, lieFound: true });

/** A run, as this layer sees it. */
export type Social = People & Emits<SocialEvents>;
