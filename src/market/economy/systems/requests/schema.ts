import * as z from 'zod/mini';
import { between, nameOf, whole } from '../../../../schema/fields.js';
import { command } from '../../../schema/command.js';
import { eventTypes } from '../../../schema/declaration.js';
import { name, option, section, setting, share } from '../../../schema/fields.js';
import { template } from '../../../schema/text.js';
import type { RequestDetails } from './views.js';

export const requestsSchema = section(
  'A resident with a need that it cannot meet asks for help, and offers a reward.',
  {
    needs: option(
      'The needs that people ask for help with; all of them if left out.',
      z.array(nameOf('need', 'needs')),
    ),
    after: setting('The nights in a row that it goes without before it asks.', whole(1, 1000), 2),
    reward: setting('The reward, as a multiple of the base price.', between(0, 1000), 2),
    purse: setting('The most that it offers, as a share of its cash.', share, 0.5),
    most: setting('The most requests that are open at once.', whole(1, 10_000), 20),
    ask: setting(
      'What it says when it asks.',
      template(['name', 'good', 'need', 'reward']),
      'I have no {good}. Can you help? I can pay {reward}.',
    ),
    beg: setting(
      'The same when it has nothing to offer.',
      template(['name', 'good', 'need']),
      'I have no {good}, and no money. Can you help?',
    ),
    thanks: setting(
      'What it says when it is helped.',
      template(['name', 'good', 'need', 'reward', 'helper']),
      'Thank you, {helper}! I will not forget this.',
    ),
  },
);

/** The `line` of the first two is the plea and the thanks. */
export interface RequestEvents {
  requestMade: { shopper: string; request: RequestDetails; line: string };
  requestFulfilled: { shopper: string; by: string; request: RequestDetails; line: string };
  /** The resident has met the need in another way, or has left. */
  requestWithdrawn: { shopper: string; request: RequestDetails };
}

export const REQUEST_EVENTS = eventTypes<RequestEvents>({
  requestMade: true,
  requestFulfilled: true,
  requestWithdrawn: true,
});

/** `item` is the host's id of the item to hand over. If it is left out, the oldest is. */
export const REQUEST_COMMANDS = [
  /** A shopper hands over what a request asks for, and gets the reward. */
  command('fulfill', { shopper: name, request: whole(1), item: z.optional(name) }),
] as const;
