import { Resident } from '../../people/resident.js';
import type { Gossip } from '../gossip/gossip.js';
import type { BeliefKind, Rumor } from '../gossip/rumor.js';
import type { Deed } from './deed.js';
import type { Reputation } from './reputation.js';

/** Deeds spread as beliefs. A belief keeps a deed in talk, and the ledger keeps its effect for far longer. */
export class DeedTalk {
  private readonly about: BeliefKind;

  constructor(reputation: Reputation, gossip: Gossip) {
    const { ledger } = reputation;
    const deedIn = ({ subject }: Pick<Rumor, 'subject'>): Deed => subject as Deed;
    this.about = {
      name: 'deed',
      splitsByDetail: false,
      ratesSubject: false,
      accuses: true,
      concerns: (subject, listener) => deedIn({ subject }).isNewsTo(listener),
      story: (rumor) => deedIn(rumor).text,
      gist: (rumor) => deedIn(rumor).text,
      topic: () => null,
      talkFields: (rumor) => ({ deed: deedIn(rumor).summary() }),
      onHeard: (listener, { rumor, strength, tellers }) => reputation.learn(listener, deedIn(rumor), strength, tellers),
      resolve: (_, id) => {
        const subject = ledger.deeds.get(id);
        return subject && { subject, detail: null };
      },
    };
    gossip.addKind(this.about);
    gossip.trust.add((trust, speaker, listener) => {
      const party = reputation.findParty(speaker.id);
      return party ? trust * reputation.credibility(listener, party) : trust;
    });
    reputation.onRecorded.add((deed) => {
      deed.rumor = gossip.nextRumorId();
    });
    reputation.onLearned.add((party, deed) => {
      const isWitness = deed.impressions.get(party)?.tellers.length === 0;
      if (isWitness && party instanceof Resident && deed.sort.interest > 0)
        gossip.memories.witness(party.slot, this.rumorOf(deed));
    });
    ledger.onForgotten.add((deed) => {
      for (const party of deed.impressions.keys()) {
        if (party instanceof Resident) gossip.memories.forget(party.slot, deed);
      }
    });
  }

  /** The deed that a rumor tells of, if it tells of one. */
  deedIn({ about, subject }: Rumor): Deed | undefined {
    return about === this.about ? (subject as Deed) : undefined;
  }

  /** All witnesses start the same rumor. */
  rumorOf(deed: Deed): Rumor {
    const { rumor: id, sort, day, by } = deed;
    const value = sort.opinion > 0 ? sort.interest : -sort.interest;
    return {
      id,
      about: this.about,
      subject: deed,
      detail: null,
      value,
      amount: 0,
      day,
      origin: by.id,
      source: 'experience',
    };
  }
}
