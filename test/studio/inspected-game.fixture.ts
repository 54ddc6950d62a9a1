// The script of a game that uses the built package. Its page has hostile styles and a strict content security policy.
import { mountInspector } from 'denizen/inspector';
import { createMarket, restoreMarket } from 'denizen/market';
import { createMind } from 'denizen/mind';
import { createBattle, createCommander } from 'denizen/tactics';
import * as worlds from 'denizen/worlds';

const working = () => 'running';

/** All five techniques, one in each state. */
const villager = createMind(
  {
    conditions: {
      seesWolf: (v) => v.wolf,
      armed: (v) => v.armed,
      cornered: () => false,
      hasBread: () => false,
      hasCrown: () => false,
    },
    measures: { hunger: (v) => v.hunger, fatigue: () => 0.6, distance: () => 4, gold: (v) => v.gold },
    actions: {
      flee: working,
      fight: working,
      shout: () => {},
      eat: working,
      nap: working,
      fish: working,
      mine: working,
      buyBread: working,
    },
  },
  {
    initial: 'wake',
    anyState: [{ when: 'seesWolf', to: 'danger' }],
    states: {
      wake: {
        do: {
          if: 'hasBread',
          do: { goto: 'leisure' },
          else: { if: 'armed', do: { goto: 'leisure' }, else: { goto: 'work' } },
        },
      },
      work: {
        do: {
          goals: {
            fed: { wants: { hasBread: true }, priority: 'hunger' },
            royal: { wants: { hasCrown: true }, priority: 2 },
            rich: { wants: { gold: { atLeast: 50 } }, priority: 0.2 },
          },
          steps: {
            mine: { adds: { gold: 2 } },
            buyBread: { needs: { gold: { atLeast: 5 } }, adds: { gold: -5 }, sets: { hasBread: true } },
          },
        },
        transitions: [{ on: 'dusk', to: 'leisure' }],
      },
      leisure: {
        do: {
          utility: {
            eat: { weight: 1.5, considerations: { hunger: { curve: 'quadratic' }, distance: { from: 10, to: 0 } } },
            nap: { considerations: { fatigue: {} } },
            fish: { when: 'armed' },
          },
        },
        transitions: [{ after: 60, to: 'wake' }],
      },
      danger: {
        do: {
          selector: [
            { sequence: [{ check: { any: ['armed', 'cornered'] } }, 'fight'] },
            { sequence: [{ cooldown: 5, do: 'shout' }, 'flee'] },
          ],
        },
        transitions: [{ when: { not: 'seesWolf' }, to: 'wake' }],
      },
    },
  },
  { name: 'villager' },
);

Object.assign(globalThis, {
  mountInspector,
  createMarket,
  restoreMarket,
  createBattle,
  createCommander,
  createMind,
  worlds,
  villager,
});
