import type { Why } from '../../../core/why.js';
import { formatNumber } from '../../../core/why.js';
import { remark } from '../../engine/why.js';
import { traceTellers } from '../gossip/rumor.js';
import type { Deed, Party } from './deed.js';
import type { Reputation } from './reputation.js';

/** `explain` traces this many of somebody's opinions: the strongest of those that rest on more than a tie. */
const MOST_EXPLAINED = 5;

function traceDeed(holder: Party, deed: Deed): Why {
  const tellers = deed.impressions.get(holder)?.tellers ?? [];
  const seen = remark(`${tellers[0] ?? holder.id} ${deed.lie > 0 ? 'found it out' : 'saw it'}`, [
    remark(`Day ${deed.day}: ${deed.text}`),
  ]);
  const how = tellers.length > 0 ? 'heard of' : 'knows of';
  const headline = `${formatNumber(deed.effectOn(holder))} for the ${deed.sort.label} that ${holder.id} ${how}`;
  return remark(headline, [traceTellers(holder.id, tellers, seen)]);
}

/** Traces an opinion to each deed behind it, and to who told whom. */
export function explainOpinion(reputation: Reputation, holder: Party, other: Party): Why {
  const { ledger } = reputation;
  const part = (value: number, what: string): Why[] => (value === 0 ? [] : [remark(`${formatNumber(value)} ${what}`)]);
  const deeds = ledger
    .deedsBy(other)
    .filter((deed) => deed.effectOn(holder) !== 0)
    .sort((a, b) => Math.abs(b.effectOn(holder)) - Math.abs(a.effectOn(holder)));
  return remark(`${holder.id}'s opinion of ${other.id} is ${formatNumber(reputation.opinion(holder, other))}`, [
    ...deeds.map((deed) => traceDeed(holder, deed)),
    ...part(ledger.settledOpinion(holder, other), 'from older deeds, or set by the game'),
    ...part(reputation.warmth(holder, other), 'for the tie between them'),
  ]);
}

export function strongestOpinions(reputation: Reputation, holder: Party): Why[] {
  const size = (other: Party): number => Math.abs(reputation.ledger.opinion(holder, other));
  return reputation
    .acquaintancesOf(holder)
    .filter((other) => size(other) > 0)
    .sort((a, b) => size(b) - size(a))
    .slice(0, MOST_EXPLAINED)
    .map((other) => explainOpinion(reputation, holder, other));
}
