// Opinions, for the host. In a world without `deeds`, an opinion is only the warmth of a tie.

import type { Why } from '../../../../core/why.js';
import { formatNumber } from '../../../../core/why.js';
import { remark } from '../../../engine/why.js';
import { explainOpinion, strongestOpinions } from '../../../social/reputation/explain.js';
import { Reputation } from '../../../social/reputation/reputation.js';
import { Ties } from '../../../social/society/ties.js';
import type { Economy } from '../../economy.js';
import { Shop } from '../../shops/shop.js';

export function opinionBetween(sim: Economy, holderId: string, otherId: string): number {
  const [holder, other, reputation] = [sim.owner(holderId), sim.owner(otherId), sim.find(Reputation)];
  if (reputation) return reputation.opinion(reputation.party(holderId), reputation.party(otherId));
  return holder instanceof Shop ? 0 : (sim.find(Ties)?.warmth(holder, other) ?? 0);
}

export function opinionsOf(sim: Economy, id: string): Record<string, number> {
  const [holder, reputation] = [sim.owner(id), sim.find(Reputation)];
  const tied = holder instanceof Shop ? [] : (sim.find(Ties)?.of(holder) ?? []);
  const others = reputation?.acquaintancesOf(reputation.party(id)) ?? tied.map(([other]) => other);
  return Object.fromEntries(others.map((other) => [other.id, opinionBetween(sim, id, other.id)]));
}

export function whyOpinion(sim: Economy, holder: string, other: string): Why {
  const [opinion, reputation] = [opinionBetween(sim, holder, other), sim.find(Reputation)];
  if (reputation) return explainOpinion(reputation, reputation.party(holder), reputation.party(other));
  return remark(`${holder}'s opinion of ${other} is ${formatNumber(opinion)}, the warmth of the tie between them`);
}

/** Adds somebody's strongest opinions to the reasons for its other choices. */
export function withOpinions(sim: Economy, id: string, why: Why): Why {
  const reputation = sim.find(Reputation);
  return reputation
    ? { ...why, because: [...why.because, ...strongestOpinions(reputation, reputation.party(id))] }
    : why;
}
