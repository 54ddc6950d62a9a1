// A guard patrols a yard, goes to a noise, chases a thief, and searches where it lost him. Run: npm run example -- guard
import { formatWhy } from 'denizen';
import { createCrowd, crowdBehaviors } from 'denizen/crowd';
import { createMind } from 'denizen/mind';
import { createGrid } from 'denizen/nav';

const grid = createGrid({ width: 24, height: 9, cost: (x, y) => (y === 4 && x !== 12 ? 'wall' : 1) });
const crowd = createCrowd(grid, { seed: 7 });
crowd.add('guard', { at: { x: 1, y: 1 }, speed: 2, sight: 5 });
crowd.add('thief', { at: { x: 14, y: 7 }, speed: 3.5, sight: 4, sightAngle: 360 });

const sentry = createMind(crowdBehaviors(crowd), {
  initial: 'patrol',
  anyState: [{ when: { sees: 'thief' }, to: 'chase' }],
  states: {
    patrol: {
      do: {
        patrol: [
          [1, 1],
          [8, 1],
        ],
      },
      transitions: [{ when: 'hears', to: 'investigate' }],
    },
    investigate: { do: 'goToNoise', next: 'patrol' },
    chase: { do: { chase: 'thief' }, transitions: [{ when: { not: { sees: 'thief' } }, to: 'search' }] },
    search: { do: { sequence: [{ goToLastSeen: 'thief' }, 'lookAround'] }, transitions: [{ after: 6, to: 'patrol' }] },
  },
});

const state = sentry.start();
crowd.on('spotted', ({ body }) => body === 'thief' && crowd.goTo('thief', { x: 0, y: 8 }));
crowd.on('arrived', ({ body }) => body === 'thief' && crowd.remove('thief'));
crowd.on('step', ({ time }) => {
  if (time === 3) crowd.noise('thief', 20);
  const before = sentry.activeState(state);
  sentry.tick(state, { id: 'guard' }, time);
  if (sentry.activeState(state) === before) return;
  const { x, y } = crowd.pose('guard');
  console.log(`${time.toFixed(1)} s at (${x.toFixed(1)}, ${y.toFixed(1)}): ${sentry.activeState(state)}`);
  console.log(formatWhy(sentry.explain(state, { id: 'guard' })));
});
crowd.advance(30);
