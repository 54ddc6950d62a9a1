import * as z from 'zod/mini';
import { between, whole } from '../../../../schema/fields.js';
import type { SettingsOf } from '../../../engine/system.js';
import { command } from '../../../schema/command.js';
import { group, name, section, setting } from '../../../schema/fields.js';
import { template } from '../../../schema/text.js';

export const MOST_STORIES = 10_000;
/** A story names at most this many of those who were involved. */
export const MOST_NAMED = 12;

const importance = between(0, 1_000_000);

type StorySchema = ReturnType<
  typeof group<{ text: z.ZodMiniDefault<z.ZodMiniString<string>>; weight: z.ZodMiniDefault<typeof importance> }>
>;

function story(when: string, weight: number, text: string, blanks: readonly string[]): StorySchema {
  return group(when, {
    text: setting(
      `Its words. The blanks are ${blanks.map((blank) => `{${blank}}`).join(', ')}.`,
      template(blanks),
      text,
    ),
    weight: setting('How much it matters. At 0 it is not recorded.', importance, weight),
  });
}

export const chronicleSchema = section('The market keeps the stories that mattered most, for `market.chronicle`.', {
  keep: setting('The most stories that are kept. Old and slight ones make room.', whole(1, MOST_STORIES), 200),
  priceMove: setting(
    'The percentage by which the mean price of a good must move to be a story.',
    between(1, 10_000),
    25,
  ),
  stories: group('Each kind of story.', {
    deed: story('A deed that somebody saw.', 1, '{story}.', ['story', 'count']),
    death: story('A death.', 25, '{name} died.', ['name', 'count']),
    friendship: story('A new friendship.', 1.5, '{name} and {other} became friends.', ['name', 'other']),
    grudge: story('A new grudge.', 2.5, '{name} fell out with {other}.', ['name', 'other']),
    hardship: story('One resident went without a good.', 2, '{name} had no {good}.', ['name', 'good']),
    want: story('Several did on one night.', 2, '{count} people had no {good}.', ['count', 'good']),
    request: story('A request for help.', 4, '{name} had no {good}, and asked for help.', ['name', 'good', 'reward']),
    helped: story('A request was fulfilled.', 8, '{other} found the {good} that {name} needed.', [
      'name',
      'other',
      'good',
      'reward',
    ]),
    bankrupt: story('A shop went bankrupt.', 30, '{name} went bankrupt.', ['name']),
    closed: story('The game closed a shop.', 20, '{name} closed.', ['name']),
    opened: story('A shop opened.', 15, '{name} opened.', ['name']),
    dearer: story('A good has become dearer.', 6, 'The price of {good} rose from {from} to {to}.', [
      'good',
      'from',
      'to',
    ]),
    cheaper: story('A good has become cheaper.', 4, 'The price of {good} fell from {from} to {to}.', [
      'good',
      'from',
      'to',
    ]),
    shortage: story('A shortage began.', 15, 'There was a shortage of {good}.', ['good']),
    happening: story(
      "One of the world's `happenings` began. One that changes nothing in trade is a tenth the size.",
      10,
      '{name} began.',
      ['name'],
    ),
    festival: story('A festival began.', 12, 'There was a festival.', []),
  }),
});

export type ChronicleSettings = SettingsOf<typeof chronicleSchema>;
export type StoryKind = keyof ChronicleSettings['stories'];

export const CHRONICLE_COMMANDS = [
  /** Adds a line of the game's own to the chronicle. */
  command('addStory', {
    text: z.string().check(z.minLength(1), z.maxLength(2000)),
    importance,
    about: z.optional(z.array(name).check(z.maxLength(MOST_NAMED))),
  }),
] as const;

export const querySchema = z.strictObject({
  since: z.optional(z.number()),
  about: z.optional(name),
  most: z.optional(whole(0)),
});
