import * as z from 'zod/mini';
import { getOwn } from '../../../../core/data.js';
import type { WhyTerm } from '../../../../core/why.js';
import type { Codec } from '../../../engine/save-parts.js';
import { codec } from '../../../engine/save-parts.js';
import { name } from '../../../schema/fields.js';
import { figure, tally } from '../../../schema/saved.js';
import { fillBlanks } from '../../../schema/text.js';
import type { ChronicleSettings, StoryKind } from './schema.js';
import { MOST_NAMED } from './schema.js';
import type { ChronicleQuery, Story } from './views.js';

const savedEntry = z.object({
  id: tally,
  kind: name,
  topic: name,
  day: tally,
  time: tally,
  about: z.array(name),
  words: z.record(name, z.string()),
  size: figure,
  count: tally,
});

/** A story as it is kept. Its words are the labels of that day, and its text is made when it is read. */
type Entry = z.output<typeof savedEntry>;

export interface Happening {
  readonly kind: StoryKind | 'game';
  /** Stories on one topic tell much the same, so a reader is given only the best of them. */
  readonly topic: string;
  readonly about: readonly string[];
  readonly words: Readonly<Record<string, string>>;
  /** How large it is for its kind. It is 1 if left out, as is `count`. */
  readonly size?: number;
  /** How many people it touched. */
  readonly count?: number;
}

/** At this many days old, a story has half the claim to its place. */
const STALE_AFTER = 7;
/** Each story that a reader is given leaves the others of its kind this share of their claim, and twice over if they are about the same person. */
const REPEAT = 0.5;
const USUAL_MOST = 5;

/** The stories that mattered most. */
export class Chronicle {
  private readonly settings: ChronicleSettings;
  /** The oldest first. */
  private entries: Entry[] = [];
  private count = 0;

  constructor(settings: ChronicleSettings) {
    this.settings = settings;
  }

  record(
    { day, time }: Pick<Entry, 'day' | 'time'>,
    { kind, topic, about, words, size = 1, count = 1 }: Happening,
  ): void {
    if (this.weightOf(kind) === 0) return;
    this.entries.push({
      id: ++this.count,
      kind,
      topic,
      day,
      time,
      about: about.slice(0, MOST_NAMED),
      words,
      size,
      count,
    });
    this.trim(day);
  }

  /** One more person is touched by the latest story on a topic, if that is still kept. */
  widen(topic: string): void {
    const entry = this.entries.findLast((each) => each.topic === topic);
    if (entry) entry.count++;
  }

  /** The most important first, except that a story gives way to one of a kind that has not been told yet. */
  read({ since = 0, about, most = USUAL_MOST }: ChronicleQuery): Story[] {
    const fitting = this.entries.filter(
      (entry) => entry.time >= since && (about === undefined || entry.about.includes(about)),
    );
    const ranked = fitting.sort((a, b) => this.importanceOf(b) - this.importanceOf(a) || b.id - a.id);
    const topics = new Set<string>();
    const shares = new Map<string, number>();
    const claims: { entry: Entry; claim: number }[] = [];
    for (const entry of ranked) {
      if (topics.has(entry.topic)) continue;
      topics.add(entry.topic);
      let claim = this.importanceOf(entry);
      for (const likeness of entry.kind === 'game'
        ? []
        : [entry.kind, `${entry.kind} ${entry.about[0] ?? entry.topic}`]) {
        const share = shares.get(likeness) ?? 1;
        shares.set(likeness, share * REPEAT);
        claim *= share;
      }
      claims.push({ entry, claim });
    }
    return claims
      .sort((a, b) => b.claim - a.claim)
      .slice(0, most)
      .map(({ entry }) => this.storyOf(entry));
  }

  codec(): Codec<null> {
    const copy = ({ id, kind, topic, day, time, about, words, size, count }: Entry): Entry => ({
      ...{ id, kind, topic, day, time, size, count },
      about: [...about],
      words: { ...words },
    });
    return codec(
      z.object({ count: tally, entries: z.array(savedEntry) }),
      () => ({ count: this.count, entries: this.entries.map(copy) }),
      (_, { count, entries }) => {
        this.count = count;
        this.entries = entries.filter(({ kind }) => this.weightOf(kind) > 0).map(copy);
        this.trim(this.entries.at(-1)?.day ?? 0);
      },
    );
  }

  private trim(today: number): void {
    const { entries } = this;
    const claim = (entry: Entry): number => this.importanceOf(entry) / (1 + Math.abs(today - entry.day) / STALE_AFTER);
    while (entries.length > this.settings.keep) {
      const claims = entries.map(claim);
      entries.splice(claims.indexOf(Math.min(...claims)), 1);
    }
  }

  private weightOf(kind: string): number {
    return kind === 'game' ? 1 : (getOwn(this.settings.stories, kind)?.weight ?? 0);
  }

  private importanceOf({ kind, size, count }: Entry): number {
    return this.weightOf(kind) * size * Math.sqrt(count);
  }

  private storyOf(entry: Entry): Story {
    const { id, kind, day, time, about, words, size, count } = entry;
    const template = getOwn(this.settings.stories, kind)?.text ?? '{story}';
    const factors: WhyTerm[] = [
      { name: 'weight', value: this.weightOf(kind) },
      ...(size === 1 ? [] : [{ name: 'size', value: size }]),
      ...(count === 1 ? [] : [{ name: `reach (${count} people)`, value: Math.sqrt(count) }]),
    ];
    const text = fillBlanks(template, { ...words, count: String(count) });
    return { id, kind, day, time, text, about: [...about], importance: this.importanceOf(entry), factors };
  }
}
