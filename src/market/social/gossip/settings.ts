// The fields of the section `gossip` that hold for beliefs about any subject.

import type * as z from 'zod/mini';
import { whole } from '../../../schema/fields.js';
import { setting, share } from '../../schema/fields.js';

export const listenerFields = {
  trust: setting('The share of its strength that a belief keeps when it hears it from a stranger.', share, 0.7),
};

export const memoryFields = {
  memory: setting('The most beliefs that a shopper holds. The faintest makes room.', whole(1, 100), 8),
  fade: setting('The share of its strength that a belief loses each night.', share, 0.06),
  yields: setting("The share of its strength that hearsay loses to the shopper's own experience.", share, 0.7),
};

export interface GossipSettings extends z.output<z.ZodMiniObject<typeof listenerFields & typeof memoryFields>> {
  /** What a liar loses with one who finds it out. */
  readonly grudge: number;
  readonly personalities: Readonly<Record<string, { readonly trust?: number }>>;
}
