// The planner that picks a shopper's goal for the day. Only the first step of its plan is taken; tomorrow it plans anew.

import type { ActionTick, Mind, Status } from '../../../../mind/index.js';
import { createMind } from '../../../../mind/index.js';

export const FACTS = ['shopsOpen', 'stocked', 'equipped', 'funded', 'hasFriend', 'content'] as const;
export type Fact = (typeof FACTS)[number];

/** Each step, and what a shopper who takes it means to do. */
export const AIMS = {
  layInExtra: 'stock up before the shops shut',
  saveUp: 'save for something dear that it lacks',
  buyEquipment: 'buy something dear that it lacks',
  mingle: 'go to the square and find a friend',
  inviteFriend: 'see a friend on the square',
} as const;
export type Step = keyof typeof AIMS;

export const GOAL_OF: Readonly<Record<Step, string>> = {
  layInExtra: 'stockUp',
  saveUp: 'equip',
  buyEquipment: 'equip',
  mingle: 'seeFriend',
  inviteFriend: 'seeFriend',
};

/** What one shopper knows this morning, and the step that it takes. */
export interface Situation {
  id: string;
  /** Those that hold. */
  facts: readonly Fact[];
  stockUp: number;
  equip: number;
  seeFriend: number;
  step: Step | null;
}

function holds(fact: Fact): (situation: Situation) => boolean {
  return ({ facts }) => facts.includes(fact);
}

function take(step: Step): (situation: Situation, argument: unknown, tick: ActionTick) => Status {
  return (situation, _, tick) => {
    situation.step = step;
    tick.wakeAt(Infinity);
    return 'running';
  };
}

export function createPlanner(): Mind<Situation> {
  const behaviors = {
    conditions: {
      shopsOpen: holds('shopsOpen'),
      stocked: holds('stocked'),
      equipped: holds('equipped'),
      funded: holds('funded'),
      hasFriend: holds('hasFriend'),
      content: holds('content'),
    },
    measures: {
      shutDaysAhead: ({ stockUp }: Situation) => stockUp,
      hardship: ({ equip }: Situation) => equip,
      loneliness: ({ seeFriend }: Situation) => seeFriend,
    },
    actions: {
      layInExtra: take('layInExtra'),
      saveUp: take('saveUp'),
      buyEquipment: take('buyEquipment'),
      mingle: take('mingle'),
      inviteFriend: take('inviteFriend'),
    },
  };
  return createMind(
    behaviors,
    {
      goals: {
        stockUp: { wants: { stocked: true }, priority: 'shutDaysAhead' },
        equip: { wants: { equipped: true }, priority: 'hardship' },
        seeFriend: { wants: { content: true }, priority: 'loneliness' },
      },
      steps: {
        layInExtra: { needs: { shopsOpen: true }, sets: { stocked: true } },
        saveUp: { sets: { funded: true } },
        buyEquipment: { needs: { funded: true, shopsOpen: true }, sets: { equipped: true } },
        mingle: { sets: { hasFriend: true } },
        inviteFriend: { needs: { hasFriend: true }, sets: { content: true } },
      },
    },
    { name: 'goals' },
  );
}
