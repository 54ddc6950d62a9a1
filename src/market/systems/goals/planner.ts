// The planner that picks a shopper's goal for the day. Only the first step of its plan is taken; tomorrow it plans anew.
import { type ActionTick, createMind, type Mind, type Status } from '../../../mind/index.js';

export const STEPS = ['layInExtra', 'saveUp', 'buyEquipment', 'mingle', 'inviteFriend'] as const;
export type Step = (typeof STEPS)[number];

export const GOAL_OF: Readonly<Record<Step, string>> = {
  layInExtra: 'stockUp',
  saveUp: 'equip',
  buyEquipment: 'equip',
  mingle: 'seeFriend',
  inviteFriend: 'seeFriend',
};

/** What one shopper knows this morning, and the step that it takes. */
export interface Outlook {
  id: string;
  shopsOpen: boolean;
  stocked: boolean;
  equipped: boolean;
  funded: boolean;
  hasFriend: boolean;
  content: boolean;
  stockUp: number;
  equip: number;
  seeFriend: number;
  step: Step | null;
}

function take(step: Step): (outlook: Outlook, argument: unknown, tick: ActionTick) => Status {
  return (outlook, _, tick) => {
    outlook.step = step;
    tick.wakeAt(Infinity);
    return 'running';
  };
}

export function createPlanner(): Mind<Outlook> {
  const behaviors = {
    conditions: {
      shopsOpen: ({ shopsOpen }: Outlook) => shopsOpen,
      stocked: ({ stocked }: Outlook) => stocked,
      equipped: ({ equipped }: Outlook) => equipped,
      funded: ({ funded }: Outlook) => funded,
      hasFriend: ({ hasFriend }: Outlook) => hasFriend,
      content: ({ content }: Outlook) => content,
    },
    measures: {
      shutDaysAhead: ({ stockUp }: Outlook) => stockUp,
      hardship: ({ equip }: Outlook) => equip,
      loneliness: ({ seeFriend }: Outlook) => seeFriend,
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
