import * as z from 'zod/mini';
import { compareIds, sortedEntries } from '../../../../core/data.js';
import { between } from '../../../../schema/fields.js';
import type { Codec } from '../../../engine/save-parts.js';
import { codec } from '../../../engine/save-parts.js';
import { toUnits, wholeCents } from '../../../money.js';
import { districtAt } from '../../../people/places/districts.js';
import type { Place } from '../../../people/places/place.js';
import { placesOf } from '../../../people/places/places.js';
import { distanceBetween } from '../../../people/places/travel-times.js';
import type { Resident } from '../../../people/resident.js';
import { Routines, usualRoutineOf } from '../../../people/routines/routines.js';
import { name } from '../../../schema/fields.js';
import { HUGE, tally } from '../../../schema/saved.js';
import type { Shopper } from '../../shoppers/shopper.js';
import type { Business } from './business.js';
import type { Businesses } from './businesses.js';
import type { WorkTotals } from './finance.js';

/** A business hires only if it could pay one more for this many hours. */
const HOURS_IN_HAND = 40;

interface Job {
  readonly employer: Business;
  /** The hour, counted from dawn, since which it has been at work, or null while it is not. */
  since: number | null;
  /** Worked and not yet paid for. */
  hours: number;
  daysUnpaid: number;
}

const hours = between(0, HUGE);
const savedJob = z.nullable(z.tuple([name, z.nullable(hours), hours, tally]));

/** Who works where. Wages are earned by being there, and whoever goes unpaid looks for another employer. */
export class Jobs {
  private readonly work: Businesses;
  private readonly routines: Routines;
  private readonly totals: WorkTotals;
  private readonly jobs = new Map<Resident, Job>();
  /** For each of the world's own staff, the id of the business that it starts at. */
  private readonly firstJobs: ReadonlyMap<string, string>;

  constructor(work: Businesses, totals: WorkTotals) {
    const { sim, settings } = work;
    const places = placesOf(sim);
    this.work = work;
    this.totals = totals;
    this.routines = sim.find(Routines) as Routines;
    this.firstJobs = new Map(
      sortedEntries(settings.businesses).flatMap(([id, { staff }]) => staff.map((worker) => [worker, id])),
    );
    sim.onShopperAdded.add((shopper) =>
      this.assign(shopper, shopper.added ? undefined : this.firstEmployerOf(shopper)),
    );
    sim.onShopperRemoved.add((shopper) => this.assign(shopper, undefined));
    sim.onShopRemoved.add((shop) => {
      // Its cash has just been counted as leaving the market, but the last wages stay in.
      const { cash } = shop;
      for (const worker of [...(work.of(shop)?.staff ?? [])]) this.change(worker, undefined);
      sim.totals.moneyOut -= cash - shop.cash;
    });
    sim.onDawn.add(() => this.turnDay(), -1);
    places.onArrive.add((resident) => this.clockIn(resident));
    sim.onPatched.add(() => {
      for (const worker of this.jobs.keys()) this.clockIn(worker);
    });
    places.onLeave.add((resident) => this.clockOut(resident));
    sim.shopperView.add((view, shopper) => ({ ...view, employer: this.jobs.get(shopper)?.employer.shop.id ?? null }));
    sim.shopperParts.add('job', this.codec());
  }

  /** Adds the day's hours to the business's. Somebody who is still at work goes on into the next day. */
  countHours(business: Business): void {
    for (const worker of business.staff) {
      const job = this.jobs.get(worker) as Job;
      const isAtWork = job.since !== null;
      this.clockOut(worker);
      if (isAtWork) job.since = this.hourNow();
      if (business.isOpen) business.hours += job.hours;
    }
  }

  /** In cents. */
  wageBill({ staff, wage }: Business): number {
    return staff.reduce((sum, worker) => sum + wholeCents((this.jobs.get(worker) as Job).hours * wage), 0);
  }

  /** A business that is short pays everyone the same share. One that is closed pays nothing. */
  payWages(business: Business): void {
    const { work } = this;
    const { shop, spec } = business;
    const bill = this.wageBill(business);
    const share = business.isOpen ? Math.min(1, Math.max(0, shop.cash) / (bill || 1)) : 0;
    for (const worker of [...business.staff]) {
      const job = this.jobs.get(worker) as Job;
      this.payOne(worker, job, share);
      const isBound = spec.owners.includes(worker.id) || shop.spec.keptBy === worker.id;
      if (job.daysUnpaid >= work.settings.quitAfter && !isBound) this.change(worker, undefined);
    }
  }

  /** Hours count from dawn, so those of a night shift start again. */
  private turnDay(): void {
    for (const job of this.jobs.values()) {
      if (job.since === null) continue;
      job.hours += job.since > 0 ? 24 - job.since : 0;
      job.since = 0;
    }
    this.fillPositions();
  }

  /** People go back to their first employer when they can. The jobless take the nearest open position in their district. */
  private fillPositions(): void {
    const { sim, settings, all } = this.work;
    const isHiring = (business: Business): boolean =>
      business.isOpen &&
      business.staff.length < business.positions &&
      business.shop.cash >= HOURS_IN_HAND * business.wage;
    const hiring = all.filter(isHiring);
    if (hiring.length === 0) return;
    for (const shopper of sim.shoppers.all) {
      const first = shopper.added ? undefined : this.firstEmployerOf(shopper);
      if (first && first !== this.jobs.get(shopper)?.employer && isHiring(first)) this.change(shopper, first);
    }
    const byDistrict = new Map<number, Business[]>();
    for (const business of all.filter((each) => isHiring(each) && each.spec.routine !== undefined)) {
      byDistrict.set(business.district, [...(byDistrict.get(business.district) ?? []), business]);
    }
    for (const shopper of sim.shoppers.all) {
      const routine = this.routines.routineOf(shopper);
      if (shopper.player || this.jobs.has(shopper) || (routine !== undefined && routine !== settings.idle)) continue;
      const distanceTo = ({ shop }: Business): number => distanceBetween(shop.layout.counter, shopper.home);
      const open = byDistrict.get(districtAt(sim.rules.districts, shopper.home))?.filter(isHiring) ?? [];
      const [nearest] = open.sort((a, b) => distanceTo(a) - distanceTo(b));
      if (nearest) this.change(shopper, nearest);
    }
  }

  private change(worker: Shopper, employer: Business | undefined): void {
    const { sim, settings } = this.work;
    const from = this.jobs.get(worker)?.employer.shop.id ?? null;
    const own = employer === this.firstEmployerOf(worker) ? usualRoutineOf(worker) : undefined;
    this.settleUp(worker);
    this.assign(worker, employer);
    this.clockIn(worker);
    this.routines.setRoutine(worker, employer ? (own ?? employer.spec.routine) : settings.idle);
    this.totals.jobChanges++;
    sim.emit('jobChanged', { shopper: worker.id, from, to: employer?.shop.id ?? null });
  }

  /** Whoever leaves between two paydays, such as after a night shift, is paid for its last hours. */
  private settleUp(worker: Shopper): void {
    this.clockOut(worker);
    const job = this.jobs.get(worker);
    if (!job) return;
    const { shop, wage } = job.employer;
    job.employer.hours += job.hours;
    this.payOne(worker, job, Math.min(1, Math.max(0, shop.cash) / (wholeCents(job.hours * wage) || 1)));
  }

  private payOne(worker: Shopper, job: Job, share: number): void {
    const { work, totals } = this;
    const { shop, wage } = job.employer;
    const owed = wholeCents(job.hours * wage);
    const paid = Math.floor(owed * share);
    job.hours = 0;
    work.pay(shop, worker, paid, 'wage');
    totals.wages += paid;
    if (owed > 0) job.daysUnpaid = paid < owed ? job.daysUnpaid + 1 : 0;
    if (paid < owed) work.sim.emit('wageUnpaid', { shopper: worker.id, shop: shop.id, amount: toUnits(owed - paid) });
  }

  private assign(worker: Shopper, employer: Business | undefined): void {
    const before = this.jobs.get(worker)?.employer.staff;
    before?.splice(before.indexOf(worker), 1);
    this.jobs.delete(worker);
    if (!employer) return;
    this.jobs.set(worker, { employer, since: null, hours: 0, daysUnpaid: 0 });
    employer.staff.push(worker);
    employer.staff.sort((a, b) => compareIds(a.id, b.id));
  }

  private firstEmployerOf({ id }: Resident): Business | undefined {
    const shop = this.firstJobs.get(id);
    return shop === undefined ? undefined : this.work.of(this.work.sim.shops.find(shop));
  }

  private isWorkplace({ shop, spec }: Business, place: Place, worker: Resident): boolean {
    return place.id === shop.id || spec.at.some((id) => placesOf(this.work.sim).find(id, worker) === place);
  }

  private hourNow(): number {
    const { calendar, clockTime } = this.work.sim;
    return calendar.hoursAt(clockTime);
  }

  /** Also for somebody who was there before it became its workplace. */
  private clockIn(worker: Resident): void {
    const job = this.jobs.get(worker);
    const { place, isAtPlace } = worker.trip;
    if (job && isAtPlace && this.isWorkplace(job.employer, place as Place, worker)) job.since ??= this.hourNow();
    else this.clockOut(worker);
  }

  private clockOut(worker: Resident): void {
    const job = this.jobs.get(worker);
    if (!job || job.since === null) return;
    job.hours += Math.max(0, this.hourNow() - job.since);
    job.since = null;
  }

  private codec(): Codec<Shopper> {
    const { work, jobs } = this;
    const write = (shopper: Shopper): z.output<typeof savedJob> => {
      const job = jobs.get(shopper);
      return job ? [job.employer.shop.id, job.since, job.hours, job.daysUnpaid] : null;
    };
    return codec(savedJob, write, (shopper, saved) => {
      this.assign(shopper, saved && !shopper.player ? work.of(work.sim.shops.find(saved[0])) : undefined);
      const job = jobs.get(shopper);
      if (job && saved)
        Object.assign(job, { since: shopper.trip.isAtPlace ? saved[1] : null, hours: saved[2], daysUnpaid: saved[3] });
    });
  }
}
