import * as z from 'zod/mini';
import { between, table, whole } from '../../../schema/fields.js';
import {
  duration,
  group,
  habits,
  hour,
  name,
  option,
  points,
  range,
  section,
  setting,
  share,
  weight,
} from '../../schema/fields.js';

const circles = z.array(z.array(name).check(z.minLength(2), z.maxLength(101)));

export const societySchema = section(
  'Shoppers meet in queues and on squares, talk, and form friendships and grudges.',
  {
    ...habits({
      company: setting('The chance, each day, of going to the square for company.', share, 0.1),
      talkative: setting('The chance of speaking up in a queue.', share, 0.6),
      chat: setting('The weight of small talk among the things that it may do on meeting.', weight, 3),
      gossip: setting('The weight of passing on any belief.', weight, 3),
      criticize: setting('The weight of passing on a bad one.', weight, 1),
      bother: setting('The weight of being a nuisance.', weight, 0.2),
      report: setting('The weight of warning everyone near of its own bad experience.', weight, 0.5),
    }),
    warmth: group("What each kind of meeting does to the listener's tie with the speaker.", {
      chat: setting('After small talk.', points, 0.5),
      gossip: setting('After gossip.', points, 0.4),
      criticize: setting('After criticism.', points, -0.2),
      bother: setting('After being bothered.', points, -1.5),
      report: setting('After a warning.', points, 0.2),
      affinity: setting('Besides, for each point by which their affinity is above the usual.', points, 3),
    }),
    friend: setting('The warmth that makes a friend. As far below zero is a grudge.', between(0.01, 1000), 2),
    fade: setting('The share of warmth that is lost each night.', share, 0.01),
    ties: setting('The most people that a shopper has feelings about.', whole(1, 100), 6),
    families: option('Lists of shoppers who are family. Their ties start at the warmest, and do not fade.', circles),
    friends: option('Lists of shoppers who start as friends of each other.', circles),
    grudges: option('For a shopper, those against whom it starts with a grudge.', table(z.array(name))),
    gathers: option('The hours between which people set out for the square. Needs a clock.', range(hour)),
    talks: setting('How many times a shopper speaks on the square before it goes home.', whole(1, 1000), 3),
    pause: setting('The seconds between those times.', duration, 5),
    earshot: option('The most bystanders who hear a warning; 4 if left out.', whole(0, 1000)),
    talkElsewhere: option(
      'The chance of talking after each `pause` at a place that is not `social`; 0.1 if left out.',
      share,
    ),
  },
);
