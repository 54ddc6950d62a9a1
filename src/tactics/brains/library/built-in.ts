// The built-in brains, in the same form that a world's `brains` takes.
import type { MindData } from '../../../schema/plain-types.js';

/** The name of a built-in brain. */
export type BrainName =
  | 'idle'
  | 'player'
  | 'chaser'
  | 'guard'
  | 'tactician'
  | 'mastermind'
  | 'patrol'
  | 'skirmisher'
  | 'healer'
  | 'coward'
  | 'assassin'
  | 'bodyguard'
  | 'boss';

const DEFINITIONS: Readonly<Record<BrainName, MindData>> = {
  idle: 'stay',
  player: { name: 'Waits for orders', do: 'stay' },

  chaser: {
    initial: 'idle',
    states: {
      idle: { do: 'search', transitions: [{ when: 'enemySeen', to: 'moving' }] },
      moving: {
        do: 'advance',
        transitions: [
          { when: { not: 'enemySeen' }, to: 'idle' },
          { on: 'success', when: 'enemyInRange', to: 'attacking' },
        ],
      },
      attacking: {
        do: { name: 'Enemy in range?', if: 'enemyInRange', do: 'strike', else: { goto: 'moving' } },
      },
    },
  },

  guard: { name: 'Enemy in reach?', if: 'canAttack', do: 'attack', else: 'stay' },
  tactician: 'fight',
  mastermind: 'foresee',

  patrol: {
    initial: 'patrolling',
    states: {
      patrolling: { do: 'patrol', transitions: [{ when: { any: ['canAttack', 'threatened'] }, to: 'fighting' }] },
      fighting: {
        do: 'fight',
        transitions: [{ when: { not: { any: [{ enemyWithin: 8 }, 'canAttack', 'threatened'] } }, to: 'patrolling' }],
      },
    },
  },

  skirmisher: { fight: { threat: 1.6, riposte: 0, counter: 2, distance: 0.1, escape: 0.3, cover: 0.4 } },

  healer: {
    name: 'Anyone hurt?',
    if: 'allyHurt',
    do: { fight: { heal: 2, rescue: 4, threat: 1.3, death: 1.5 } },
    else: { fight: { threat: 2, death: 2 } },
  },

  coward: {
    name: 'Hurt or alone?',
    if: { any: [{ healthBelow: 0.5 }, 'alone'] },
    do: 'flee',
    else: { fight: { threat: 1.5, death: 2, counter: 1.2 } },
  },

  assassin: { fight: { kill: 3, damage: 0.1, value: 0.2, prize: 3, hunt: 1, approach: 0.02, threat: 0.3 } },

  bodyguard: { fight: { escort: 0.8, screen: 3, approach: 0.02, threat: 0.2, death: 0.3 } },

  boss: {
    initial: 'commanding',
    states: {
      // It keeps its healing for the retreat.
      commanding: {
        do: { fight: { escape: 0.3, damage: 1.2, approach: 0.8, threat: 0.2, heal: 0 } },
        transitions: [{ when: { healthBelow: 0.45 }, to: 'recovering' }],
      },
      recovering: {
        do: { flee: { heal: 3, cost: 0 } },
        transitions: [
          { when: { healthAbove: 0.75 }, to: 'enraged' },
          { after: 3, to: 'enraged' },
        ],
      },
      enraged: {
        do: { fight: { damage: 3, approach: 1, threat: 0.05, death: 0, counter: 0.3, cost: 0.3, heal: 0.2 } },
      },
    },
  },
};

/** The definitions of the built-in brains, to copy and change. They are frozen. */
export const BRAINS: typeof DEFINITIONS = JSON.parse(JSON.stringify(DEFINITIONS), (_, value) => Object.freeze(value));
