import * as z from 'zod/mini';
import { NIGHT } from '../../../engine/engine.js';
import { codec } from '../../../engine/save-parts.js';
import { defineSystem } from '../../../engine/system.js';
import { toUnits } from '../../../money.js';
import { eventTypes } from '../../../schema/declaration.js';
import { tally } from '../../../schema/saved.js';
import type { Good } from '../../goods/goods.js';
import type { Business } from './business.js';
import type { WorkEconomy } from './businesses.js';
import { Businesses } from './businesses.js';
import { addCarters } from './carters.js';
import { businessDetails, businessReasons } from './explain.js';
import type { WorkTotals } from './finance.js';
import { coverShortfall, passRentOn, payForServices, payProfits } from './finance.js';
import { Jobs } from './jobs.js';
import { workProblems } from './problems.js';
import { produce } from './production.js';
import type { WorkEvents } from './schema.js';
import { workSchema } from './schema.js';

/** After people have eaten, and before shops pay their rent and set their prices. */
const WORK_NIGHT = (NIGHT.residents + NIGHT.places) / 2;

function passNight(work: Businesses, jobs: Jobs, totals: WorkTotals): void {
  payForServices(work);
  for (const business of work.all) {
    jobs.countHours(business);
    if (business.isOpen) coverShortfall(work, business, jobs.wageBill(business));
    jobs.payWages(business);
  }
  // Those who use a good go before those who make it, so that a maker sees tonight's orders and restocks after them.
  const open = downstreamFirst(work.all.filter(({ isOpen }) => isOpen));
  for (const business of open) totals.produced += produce(work, business);
  for (const business of open) {
    work.revalue(business);
    payProfits(work, business);
  }
}

/** Orders businesses by how many steps their goods are from raw ones. Recipes that go round in a circle count once. */
function downstreamFirst(businesses: readonly Business[]): Business[] {
  const recipes = [...new Set(businesses.flatMap((business) => business.recipes))];
  const depths = new Map<Good, number>();
  const depthOf = (good: Good): number => {
    if (!depths.has(good)) {
      depths.set(good, 0);
      const inputs = recipes.filter(({ makes }) => makes.some(([made]) => made === good)).flatMap(({ uses }) => uses);
      depths.set(good, Math.max(0, ...inputs.map(([input]) => 1 + depthOf(input))));
    }
    return depths.get(good) as number;
  };
  const ranked = businesses.map((business) => ({
    business,
    rank: Math.max(0, ...[...business.records.values()].map(({ good, recipe }) => depthOf(good) + (recipe ? 0 : 0.5))),
  }));
  return ranked.sort((a, b) => b.rank - a.rank).map(({ business }) => business);
}

export const workSystem = defineSystem(
  {
    name: 'work',
    settings: workSchema,
    events: eventTypes<WorkEvents>({ produced: true, supplied: true, jobChanged: true, wageUnpaid: true }),
  },
  {
    problems: workProblems,
    install(sim: WorkEconomy, settings): void {
      const totals: WorkTotals = { produced: 0, wages: 0, jobChanges: 0 };
      const work = sim.provide(new Businesses(sim, settings));
      const jobs = new Jobs(work, totals);
      addCarters(work);
      sim.onNight.add(() => passNight(work, jobs, totals), WORK_NIGHT);
      sim.onShopNight.add((shop) => {
        const business = work.of(shop);
        if (business) passRentOn(work, business);
      }, -1);
      sim.shopReasons.add((reasons, shop) => [...businessReasons(work, shop), ...reasons]);
      sim.shopView.add((view, shop) => {
        const business = work.of(shop);
        return business ? { ...view, business: businessDetails(work, business) } : view;
      });
      sim.totalsView.add((view) => ({
        ...view,
        produced: totals.produced,
        wages: toUnits(totals.wages),
        jobChanges: totals.jobChanges,
      }));
      sim.marketParts.add(
        'work',
        codec(
          z.tuple([tally, tally, tally]),
          (): [number, number, number] => [totals.produced, totals.wages, totals.jobChanges],
          (_, [produced, wages, jobChanges]) => Object.assign(totals, { produced, wages, jobChanges }),
        ),
      );
    },
  },
);
