import * as z from 'zod/mini';
import type { Why } from '../../../core/why.js';
import type { Subject } from '../../engine/engine.js';
import { Modifier, Signal } from '../../engine/hooks.js';
import { codec } from '../../engine/save-parts.js';
import { byPersonality } from '../../people/personality.js';
import type { Resident } from '../../people/resident.js';
import { tally } from '../../schema/saved.js';
import type { Social, SocialEvents } from '../events.js';
import type { BeliefFilter, Telling } from './memory.js';
import { Memories } from './memory.js';
import type { Belief, BeliefKind, Matter, Rumor } from './rumor.js';
import { beliefDetails, isHearsay, readBelief, salience, savedBelief, traceOf } from './rumor.js';
import type { GossipSettings } from './settings.js';

/** Beliefs about any subject. Each begins in somebody's experience or mouth, and weakens with each telling and night. */
export class Gossip {
  readonly memories: Memories;
  /** The share of its strength that a belief keeps when this listener hears it from this speaker. */
  readonly trust = new Modifier<number, [speaker: Subject, listener: Resident]>();
  readonly onLieFound = new Signal<[finder: Resident, lie: Rumor]>();
  readonly settings: GossipSettings;
  private readonly sim: Social;
  private readonly habits: readonly GossipSettings[];
  private readonly kinds = new Map<string, BeliefKind>();
  private rumorsSoFar = 0;

  constructor(sim: Social, settings: GossipSettings) {
    const memories = new Memories(settings, sim.rules.headcount);
    this.sim = sim;
    this.settings = settings;
    this.memories = memories;
    this.habits = byPersonality(sim.rules.personalities, settings, settings.personalities);
    sim.onShopperAdded.add(({ slot }) => memories.resetRow(slot));
    sim.onMemoryNight.add(({ slot }) => memories.fade(slot));
    sim.shopperView.add((view, resident) => ({
      ...view,
      beliefs: memories.of(resident.slot).flatMap((belief) => beliefDetails(belief, resident)),
    }));
    sim.shopperReasons.add((reasons, resident) => [...reasons, ...this.hearsayOf(resident)]);
    sim.marketParts.add(
      'gossip',
      codec(
        tally,
        () => this.rumorsSoFar,
        (_, count) => {
          this.rumorsSoFar = count;
        },
      ),
    );
    sim.shopperParts.add(
      'gossip',
      codec(
        z.array(savedBelief),
        ({ slot }) => memories.save(slot),
        (resident, saved) =>
          memories.replace(
            resident.slot,
            saved.map((each) => readBelief(resident, each, this.kinds)).filter((belief) => belief !== undefined),
          ),
      ),
    );
  }

  /** A kind must be added before a save that holds such beliefs is read. */
  addKind(kind: BeliefKind): void {
    this.kinds.set(kind.name, kind);
  }

  nextRumorId(): number {
    return ++this.rumorsSoFar;
  }

  startRumor(
    { about, subject, detail }: Matter,
    value: number,
    amount: number,
    origin: string,
    source: Rumor['source'],
  ): Rumor {
    return { id: this.nextRumorId(), about, subject, detail, value, amount, day: this.sim.today, origin, source };
  }

  /** A resident sees for itself how something stands. That may show up a lie, and may start a rumor. */
  experience(resident: Resident, matter: Matter, value: number, amount: number): void {
    const { memories, sim } = this;
    const { slot, id } = resident;
    const lies: Rumor[] = [];
    const isMemorable = memories.seeForItself(slot, matter, value, lies);
    for (let i = 0; i < lies.length; i++) {
      const lie = lies[i];
      this.onLieFound.fire(resident, lie);
      sim.emit('lieFound', { shopper: id, liar: lie.origin, rumor: lie.id });
    }
    if (isMemorable) memories.witness(slot, this.startRumor(matter, value, amount, id, 'experience'));
  }

  /** Draws one of the speaker's fitting beliefs that is news to the listener, weighted by the cube of its salience. */
  bringUp(speaker: Resident, listener: Resident, fits: BeliefFilter): Belief | undefined {
    return this.memories.drawNews(speaker, listener, this.tellingOf(speaker, listener), fits);
  }

  isNews(speaker: Subject, listener: Resident, belief: Belief): boolean {
    return this.memories.isNews(listener.slot, belief, this.tellingOf(speaker, listener));
  }

  tell(speaker: Subject, listener: Resident, belief: Belief, kind: SocialEvents['talk']['kind']): void {
    const { sim } = this;
    const { rumor } = belief;
    const strength = this.memories.hear(listener.slot, belief, this.tellingOf(speaker, listener));
    if (sim.wants('talk')) this.announce(speaker, listener, rumor, kind);
    if (strength > 0) rumor.about.onHeard?.(listener, { rumor, strength, tellers: [...belief.tellers, speaker.id] });
  }

  private announce(speaker: Subject, listener: Resident, rumor: Rumor, kind: SocialEvents['talk']['kind']): void {
    this.sim.emit('talk', {
      speaker: speaker.id,
      listener: listener.id,
      kind,
      rumor: rumor.id,
      topic: rumor.about.topic(rumor),
      ...rumor.about.talkFields?.(rumor),
    });
  }

  private tellingOf(speaker: Subject, listener: Resident): Telling {
    const trust = this.trust.apply(this.habits[listener.personality.index].trust, speaker, listener);
    return { teller: speaker.id, listener: listener.id, trust };
  }

  private hearsayOf({ slot, id }: Resident): Why[] {
    const heard = this.memories
      .of(slot)
      .filter((belief) => isHearsay(belief) && belief.rumor.about.topic(belief.rumor));
    return heard.sort((a, b) => salience(b) - salience(a)).map((belief) => traceOf(id, belief));
  }
}
