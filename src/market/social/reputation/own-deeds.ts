// What the market's own people do that counts as a deed.

import type { Resident } from '../../people/resident.js';
import { Gossip } from '../gossip/gossip.js';
import type { Rumor } from '../gossip/rumor.js';
import { Society } from '../society/society.js';
import type { Reputation } from './reputation.js';

/** Somebody who is always rude is remarked on only once in this many days. */
const NUISANCE_DAYS = 7;

/** One lie is one deed, however many find it out. */
function exposeLie(reputation: Reputation, finder: Resident, { id, origin }: Rumor): void {
  const by = reputation.findParty(origin);
  if (!by) return;
  const known = reputation.ledger.deedsBy(by).find(({ lie }) => lie === id);
  if (known) reputation.learn(finder, known, 1, []);
  else reputation.record({ sort: reputation.kinds.get('lie'), by, against: finder, at: null, lie: id }, [finder]);
}

/** A slip between people on good terms is not worth a remark. */
function noteNuisance(reputation: Reputation, by: Resident, against: Resident, around: readonly Resident[]): void {
  if (reputation.warmth(against, by) >= 0) return;
  const sort = reputation.kinds.get('nuisance');
  const since = reputation.sim.today - NUISANCE_DAYS;
  if (reputation.ledger.deedsBy(by).some((deed) => deed.sort === sort && deed.day > since)) return;
  reputation.record({ sort, by, against, at: null, lie: 0 }, [against, ...around]);
}

export function watchOwnDeeds(reputation: Reputation): void {
  const { sim, kinds } = reputation;
  if (kinds.get('lie').opinion !== 0)
    sim.find(Gossip)?.onLieFound.add((finder, lie) => exposeLie(reputation, finder, lie));
  if (kinds.get('nuisance').opinion !== 0)
    sim.find(Society)?.onBother.add((by, against, around) => noteNuisance(reputation, by, against, around));
}
