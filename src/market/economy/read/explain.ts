// Turns the record of a choice into a `Why`.

import type { Why, WhyOption, WhyStep } from '../../../core/why.js';
import { formatNumber } from '../../../core/why.js';
import { ranked, remark } from '../../engine/why.js';
import { toUnits } from '../../money.js';
import type { Activity } from '../../views.js';
import type { Economy } from '../economy.js';
import type { TradeEvents } from '../events.js';
import type { Feeling } from '../shoppers/feeling-log.js';
import { OBJECTION } from '../shoppers/opinions.js';
import { baseScore, CLOSED, lastInputsOf, OBJECTIONS, SEEN, UNSEEN, weighShops } from '../shoppers/shop-choice.js';
import type { Shopper } from '../shoppers/shopper.js';
import type { Shop } from '../shops/shop.js';

function optionsIn(shopper: Shopper, inputs: readonly number[]): WhyOption[] {
  const terms = shopper.sim.terms.all;
  const { width } = shopper.sim.opinions.lastChoice;
  return ranked(
    shopper.shops.map((shop, i) => {
      const [objection, relationship, ...values] = inputs.slice(i * width, (i + 1) * width);
      const { bonus, affinity } = shop.impressions[shopper.personality.index];
      if (objection === CLOSED) return { name: shop.id, score: null, terms: [], ruledOut: OBJECTIONS[CLOSED] };
      const factors = [
        { name: 'affinity', value: affinity },
        { name: 'relationship', value: relationship },
      ];
      return {
        name: shop.id,
        ...(objection > 0 && { ruledOut: OBJECTIONS[objection] }),
        score: values.reduce((sum, value) => sum + value, baseScore(shopper, shop, relationship)),
        terms: [
          { name: 'likes its standard', value: bonus },
          { name: 'relationship', value: affinity * relationship + 0, factors },
          { name: 'affinity', value: affinity },
          ...terms.map(({ name }, t) => ({ name, value: values[t] })),
        ],
      };
    }),
  );
}

function whyPreferred(shopper: Shopper): Why {
  const { sim, shops } = shopper;
  const inputs = new Float64Array(shops.length * sim.opinions.lastChoice.width);
  const best = weighShops(shopper, 'prefer', inputs, 0);
  const verdict = best ? `prefers ${best.id}` : 'knows no open shop';
  const headline = `Day ${sim.today}: ${shopper.id} ${verdict}`;
  return { headline, branch: [], options: optionsIn(shopper, [...inputs]), because: [] };
}

/** What it is doing at this instant, and how its brain came to that. */
function whyNow(shopper: Shopper): Why {
  const { trip, sim, id } = shopper;
  const place =
    trip.purpose === 'home' ? 'home' : trip.purpose === 'meet' ? (trip.place?.id ?? 'the square') : trip.target?.id;
  const doing: Record<Activity, string> = {
    home: trip.thinking ? 'at home, about to set out' : 'at home',
    walking: place === 'home' ? 'walking home' : `walking to ${place}`,
    waiting: `waiting for room in the queue at ${place}`,
    queueing: `queueing at ${place}`,
    counter: `at the counter of ${place}`,
    lingering: trip.place ? `${trip.doing ?? 'staying'} at ${place}` : 'lingering on the square',
    away: "in the host's hands",
  };
  const { branch, options, because } = shopper.brain.explain(shopper.mind, shopper);
  return { headline: `Now, on day ${sim.today}, ${id} is ${doing[trip.activity]}`, branch, options, because };
}

function hasObjection({ shops, firstOpinion, sim }: Shopper, objection: number): boolean {
  return shops.some((_, place) => sim.opinions.lastChoice.get(firstOpinion + place, OBJECTION) === objection);
}

/** The forks of its trip that led to its latest choice, as the record of that choice shows them. */
function branchOf(shopper: Shopper): WhyStep[] {
  const { errand, lacked } = shopper.choice;
  const fork = (parent: string, label: string, answer: string): WhyStep => ({
    node: `${parent}${label}`,
    label,
    answer,
  });
  const short = fork('states/morning/', 'Short of anything?', lacked.map(({ label }) => label).join(', ') || 'no');
  if (errand === 'look' && !hasObjection(shopper, SEEN)) return [short];
  const isAnyLeft = errand === 'look' || hasObjection(shopper, UNSEEN);
  const left = fork('states/compare/', 'Any shop left to see?', isAnyLeft ? 'yes' : 'no');
  if (!isAnyLeft) return [short, left];
  return [short, left, fork(`${left.node}/yes:`, 'See another?', errand === 'look' ? 'yes' : 'no')];
}

/** Its latest choice of shop; or before its first, the shop that it prefers. */
export function explainShopper(shopper: Shopper): Why {
  const { choice, sim, id } = shopper;
  const since = [whyNow(shopper), ...sim.shopperReasons.apply([], shopper)];
  if (choice.day === 0) return { ...whyPreferred(shopper), because: since };
  const options = optionsIn(shopper, lastInputsOf(shopper));
  const { name } = options[0];
  const deed =
    choice.errand === 'buy'
      ? `went to ${name} to buy`
      : hasObjection(shopper, SEEN)
        ? `went on to ${name}`
        : `went to ${name}`;
  return { headline: `Day ${choice.day}: ${id} ${deed}`, branch: branchOf(shopper), options, because: since };
}

export function explainShop(sim: Economy, shop: Shop): Why {
  const prices = shop.shelves
    .filter(({ onSale }) => onSale)
    .map(({ good, price, cost, margin }) =>
      remark(`${good.id} sells for ${toUnits(price)}: it costs ${toUnits(cost)}, plus ${formatNumber(margin)}%`),
    );
  const policy = { fixed: 'holds its margin', merchant: 'prices for profit', player: 'is run by the player' };
  const closed = shop.closedOn === 0 ? 'never opened' : `closed on day ${shop.closedOn}`;
  const own = shop.closedOn === null ? sim.shopReasons.apply([], shop) : [];
  const headline = `Day ${sim.today}: ${shop.id} ${shop.closedOn === null ? policy[shop.keeper] : closed}`;
  return remark(headline, own.length > 0 ? own : prices);
}

/** Names what most moved a shopper from one shop to another: tonight's strongest feeling, else the widest term. */
function causeOfChange(from: Shop | null, to: Shop | null, feelings: readonly Feeling[], { options }: Why): string {
  if (from && from.closedOn !== null) return `${from.label} closed`;
  if (!from || !to) return to ? `${to.label} is open` : 'no shop is open';
  const push = ({ shop, change }: Feeling): number => (shop === to ? change : shop === from ? -change : 0);
  const [strongest] = feelings.filter((feeling) => push(feeling) > 0).sort((a, b) => push(b) - push(a));
  if (strongest)
    return `${strongest.verdict}${strongest.good ? ` ${strongest.good.label}` : ''} from ${strongest.shop.label}`;
  const [before, after] = [from, to].map(({ id }) => options.find(({ name }) => name === id)?.terms ?? []);
  const leads = after.map(({ name, value }, i) => ({ name, lead: value - (before[i]?.value ?? 0) }));
  return `${to.label} does better on ${leads.sort((a, b) => b.lead - a.lead)[0].name}`;
}

export function changeOfHeart(
  shopper: Shopper,
  from: Shop | null,
  to: Shop | null,
  feelings: readonly Feeling[],
): TradeEvents['preferenceChanged'] {
  const why = whyPreferred(shopper);
  const reason = causeOfChange(from, to, feelings, why);
  return { shopper: shopper.id, from: from?.id ?? null, to: to?.id ?? null, reason, why };
}
