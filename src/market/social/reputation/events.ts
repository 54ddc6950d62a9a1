import type { Point } from '../../../nav/index.js';
import { eventTypes } from '../../schema/declaration.js';
import type { DeedSummary } from './views.js';

export interface DeedEvents {
  /** Somebody did something. If there are no witnesses, nobody will ever know. */
  deed: { deed: DeedSummary; at: Point | null; witnesses: readonly string[] };
  /** A shopper or a keeper saw a deed, or heard of it `from` somebody. `opinion` is what it now thinks of the doer. */
  deedLearned: { shopper: string; deed: DeedSummary; from: string | null; opinion: number };
  /** It has left the market. `mourners` will mourn it once they know, which is by the next dawn at the latest. */
  died: { shopper: string; label: string; mourners: readonly string[] };
  /** A shopper has learned that somebody whom it was fond of is dead. */
  mourned: { shopper: string; dead: string; label: string; days: number };
}

export const DEED_EVENTS = eventTypes<DeedEvents>({ deed: true, deedLearned: true, died: true, mourned: true });
