// A guard patrols a corridor, chases a thief, searches where it lost him, and returns. Run: npm run example -- guard
import { createRandom, formatWhy } from 'denizen';
import { createMind, type Status } from 'denizen/mind';

interface Guard {
  readonly id: string;
  x: number;
  lastSeen: number;
}

const thief = { x: 11, hidden: true };

function walk(guard: Guard, x: number): Status {
  guard.x += Math.sign(x - guard.x);
  return guard.x === x ? 'success' : 'running';
}

const sentry = createMind(
  {
    conditions: { seesThief: (guard: Guard, range: number) => !thief.hidden && Math.abs(thief.x - guard.x) <= range },
    actions: {
      walk,
      pursue(guard) {
        guard.lastSeen = thief.x;
        walk(guard, thief.x);
      },
      goToLastSeen: (guard) => walk(guard, guard.lastSeen),
      lookAround: (guard, _, { random }) => void walk(guard, guard.lastSeen + random.int(-2, 2)),
    },
  },
  {
    initial: 'patrol',
    anyState: [{ when: { seesThief: 5 }, to: 'chase' }],
    states: {
      patrol: { do: { sequence: [{ walk: 7 }, { wait: 2 }, { walk: 0 }, { wait: 2 }] } },
      chase: { do: 'pursue', transitions: [{ when: { not: { seesThief: 5 } }, to: 'search' }] },
      search: {
        do: { sequence: ['goToLastSeen', { repeat: 'forever', do: 'lookAround' }] },
        transitions: [{ after: 8, to: 'return' }],
      },
      return: { do: { walk: 0 }, next: 'patrol' },
    },
  },
);

const guard: Guard = { id: 'guard', x: 0, lastSeen: 0 };
const state = sentry.start();
const random = createRandom(7);

for (let second = 0; second < 40; second++) {
  thief.hidden = second < 4 || second >= 12;
  if (second > 7 && !thief.hidden) thief.x++;
  const before = sentry.activeState(state);
  sentry.tick(state, guard, second, random);
  const cells = Array.from({ length: 19 }, (_, x) =>
    x === guard.x ? 'G' : x === thief.x && !thief.hidden ? 't' : '.',
  );
  console.log(`${String(second).padStart(2)} s  ${cells.join(' ')}  ${sentry.activeState(state)}`);
  if (sentry.activeState(state) !== before) console.log(formatWhy(sentry.explain(state, guard)));
}
