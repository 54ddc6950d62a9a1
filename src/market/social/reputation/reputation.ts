import { compareIds } from '../../../core/data.js';
import type { Point } from '../../../nav/index.js';
import type { Catalog } from '../../engine/data/catalog.js';
import type { Emits } from '../../engine/events.js';
import { Modifier, Signal } from '../../engine/hooks.js';
import { Resident } from '../../people/resident.js';
import { unknownId } from '../../schema/refusals.js';
import type { Social } from '../events.js';
import { Ties } from '../society/ties.js';
import type { DeedFacts, Party } from './deed.js';
import { Deed } from './deed.js';
import type { DeedEvents } from './events.js';
import type { DeedKind } from './kinds.js';
import { compileKinds } from './kinds.js';
import { boundedOpinion, DeedLedger } from './ledger.js';
import { ledgerCodec } from './ledger-codec.js';
import type { DeedSettings } from './schema.js';

/** Somebody who could see a deed, and where it is. */
export interface Onlooker {
  readonly party: Party;
  readonly at: Point;
}

/** Deeds, and what people think of each other because of them. */
export class Reputation {
  readonly sim: Social & Emits<DeedEvents>;
  readonly settings: DeedSettings;
  readonly kinds: Catalog<DeedKind>;
  readonly ledger: DeedLedger;
  readonly ties: Ties | undefined;
  /** Who an id stands for. A later layer adds parties that are not residents. */
  readonly partyNamed = new Modifier<Party | undefined, [id: string]>();
  /** Those who are looking on, besides residents. */
  readonly onlookers = new Modifier<Onlooker[]>();
  readonly onRecorded = new Signal<[Deed]>();
  readonly onLearned = new Signal<[Party, Deed]>();

  constructor(sim: Social & Emits<DeedEvents>, settings: DeedSettings) {
    this.sim = sim;
    this.settings = settings;
    this.kinds = compileKinds(settings);
    this.ledger = new DeedLedger(settings);
    this.ties = sim.find(Ties);
    sim.onNight.add(() => this.ledger.fade());
    sim.onSubjectRemoved.add((gone) => this.ledger.remove(gone as Party));
    sim.marketParts.add('deeds', ledgerCodec(sim, this.ledger, this.kinds));
  }

  findParty(id: string): Party | undefined {
    return this.partyNamed.apply(this.sim.shoppers.find(id), id);
  }

  party(id: string): Party {
    return this.findParty(id) ?? unknownId('shop or shopper', id, this.sim.shoppers.ids);
  }

  warmth(holder: Party, other: Party): number {
    return holder instanceof Resident ? (this.ties?.warmth(holder, other) ?? 0) : 0;
  }

  opinion(holder: Party, other: Party): number {
    return boundedOpinion(this.ledger.opinion(holder, other) + this.warmth(holder, other));
  }

  /** Everyone of whom a holder has an opinion, in id order. */
  acquaintancesOf(holder: Party): Party[] {
    const tied = holder instanceof Resident ? (this.ties?.of(holder) ?? []) : [];
    const all = new Set([...this.ledger.judgedBy(holder), ...tied.map(([other]) => other as Party)]);
    return [...all].filter((other) => this.opinion(holder, other) !== 0).sort((a, b) => compareIds(a.id, b.id));
  }

  setOpinion(holder: Party, other: Party, opinion: number): void {
    const { ledger } = this;
    const rest = ledger.opinion(holder, other) - ledger.settledOpinion(holder, other) + this.warmth(holder, other);
    ledger.settle(holder, other, opinion - rest);
  }

  /** The share of the usual trust that a speaker's deeds have left it with. */
  credibility(listener: Party, speaker: Party): number {
    return Math.max(0, Math.min(1, 1 + this.ledger.opinion(listener, speaker) / this.settings.shun));
  }

  shuns(holder: Party, other: Party): boolean {
    return this.opinion(holder, other) <= -this.settings.shun;
  }

  /** A deed that nobody saw is announced to the host, and not remembered. */
  record(facts: DeedFacts, onlookers: Iterable<Party>): void {
    const { sim, ledger } = this;
    const deed = new Deed(++ledger.count, sim.today, facts);
    const witnesses = [...new Set(onlookers)].filter((each) => each !== deed.by).sort((a, b) => compareIds(a.id, b.id));
    if (sim.wants('deed')) {
      sim.emit('deed', {
        deed: deed.summary(),
        at: deed.at && { ...deed.at },
        witnesses: witnesses.map(({ id }) => id),
      });
    }
    if (witnesses.length === 0) return;
    ledger.add(deed);
    this.onRecorded.fire(deed);
    for (const witness of witnesses) this.learn(witness, deed, 1, []);
  }

  /** A party sees a deed, or hears of it through some tellers. Seeing replaces hearsay, and nothing else counts again. */
  learn(party: Party, deed: Deed, strength: number, tellers: readonly string[]): void {
    const known = deed.impressions.get(party);
    if (party === deed.by || (known && (known.tellers.length === 0 || tellers.length > 0))) return;
    const certainty = tellers.length > 0 ? this.settings.hearsay * strength : 1;
    deed.impressions.set(party, { effect: deed.sort.opinion * certainty * this.stake(party, deed), strength, tellers });
    if (this.sim.wants('deedLearned')) {
      const opinion = this.opinion(party, deed.by);
      this.sim.emit('deedLearned', { shopper: party.id, deed: deed.summary(), from: tellers.at(-1) ?? null, opinion });
    }
    this.onLearned.fire(party, deed);
  }

  /** How many times as much a deed counts with this party as with a stranger. */
  private stake(party: Party, { by, against, sort }: Deed): number {
    const { ties } = this;
    if (party === against) return this.settings.victim;
    if (!ties || !(party instanceof Resident)) return 1;
    const { loyalty = 0.5, bias = 0.25 } = this.settings;
    const sympathy = against ? loyalty * ties.standing(party, against) : 0;
    return (1 + sympathy) * (1 + bias * Math.sign(sort.opinion) * ties.standing(party, by));
  }
}
