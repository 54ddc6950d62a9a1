import type { Emits } from '../engine/events.js';
import type { People } from '../people/people.js';
import { eventTypes } from '../schema/declaration.js';
import type { Topic } from '../views.js';
import type { DeedSummary } from './reputation/views.js';

export interface SocialEvents {
  /** Two people met. A speaker may be a shop, which stands for its keeper. */
  talk: {
    speaker: string;
    listener: string;
    kind: 'chat' | 'gossip' | 'criticize' | 'bother' | 'report' | 'smear';
    /** The belief that was passed on, if any. */
    rumor: number | null;
    topic: Topic | null;
    /** The deed that was passed on, if the belief was of one. `topic` is then null. */
    deed?: DeedSummary;
    /** With `deeds`, in small talk: the speaker thinks notably well or ill of the listener. */
    greeting?: 'warm' | 'cold';
    /** With `deeds`, in small talk: whom the speaker is mourning. */
    mourns?: { readonly id: string; readonly label: string };
  };
  tieChanged: { shopper: string; other: string; tie: 'friend' | 'grudge' | 'none' };
  /** A shopper's own experience showed that somebody had lied. */
  lieFound: { shopper: string; liar: string; rumor: number };
}

export const SOCIAL_EVENTS = eventTypes<SocialEvents>({ talk: true, tieChanged: true, lieFound: true });

/** A run, as this layer sees it. */
export type Social = People & Emits<SocialEvents>;
