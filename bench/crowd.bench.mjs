// A crowd's frame beside DetourCrowd's, how it grows with the number of bodies, and what it allocates.
// Usage: npm run bench -- crowd
import { createRandom } from 'denizen';
import { createCrowd } from 'denizen/crowd';
import { createGrid } from 'denizen/nav';
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

const [FRAME, RADIUS, SPEED] = [1 / 60, 0.3, 3];
const CELLS_PER_BODY = 40;
const [WARM_LAPS, LAPS] = [3, 8];

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ side: number, isWall: (x: number, y: number) => boolean, open: Point[], trips: Point[][] }} Scene */

/** Blocks of houses between streets four cells wide, with the same room for each body at any size. @returns {Scene} */
function town(count) {
  const side = Math.round(Math.sqrt(count * CELLS_PER_BODY));
  const isWall = (x, y) => x % 10 >= 4 && y % 10 >= 4 && (Math.floor(x / 10) + 2 * Math.floor(y / 10)) % 3 > 0;
  const cells = Array.from({ length: side * side }, (_, i) => ({ x: i % side, y: Math.floor(i / side) }));
  const open = cells.filter(({ x, y }) => !isWall(x, y));
  const random = createRandom(1);
  const draw = (pool) => pool.splice(random.int(0, pool.length - 1), 1)[0];
  const [starts, goals] = [[...open], [...open]];
  return { side, isWall, open, trips: Array.from({ length: count }, () => [draw(starts), draw(goals)]) };
}

/** @param {Scene} scene @returns {() => void} A frame. */
function denizen({ side, isWall, trips }, { tiles = false, sight = 0 } = {}) {
  const cost = (x, y) => (isWall(x, y) ? Infinity : 1);
  const crowd = createCrowd(createGrid({ width: side, height: side, moves: 'eight', cost }), { seed: 1, tiles });
  for (const [i, [at, to]] of trips.entries()) {
    crowd.add(`${i}`, { at, radius: RADIUS, speed: SPEED, sight });
    crowd.goTo(`${i}`, to);
  }
  return () => crowd.advance(FRAME);
}

/** @param {Scene} scene @returns {() => void} A frame. */
function detour({ open, trips }) {
  const square = ({ x, y }) => [x - 0.5, 0, y - 0.5, x - 0.5, 0, y + 0.5, x + 0.5, 0, y + 0.5, x + 0.5, 0, y - 0.5];
  const triangles = open.flatMap((_, i) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * i + corner));
  const { navMesh } = generateSoloNavMesh(open.flatMap(square), triangles, { cs: 0.15, walkableRadius: 2 });
  const crowd = new Crowd(navMesh, { maxAgents: trips.length, maxAgentRadius: RADIUS });
  const body = { radius: RADIUS, maxSpeed: SPEED, maxAcceleration: 20, collisionQueryRange: 2.5 };
  for (const [at, to] of trips) {
    crowd.addAgent({ x: at.x, y: 0, z: at.y }, body).requestMoveTarget({ x: to.x, y: 0, z: to.y });
  }
  return () => crowd.update(FRAME);
}

/** Takes turns, a second of play at a time. Returns each one's median milliseconds of CPU a frame. */
function race(frames) {
  const laps = frames.map(() => []);
  for (let lap = 0; lap < WARM_LAPS + LAPS; lap++) {
    for (const [side, frame] of frames.entries()) {
      const start = process.cpuUsage();
      for (let i = 0; i < 60; i++) frame();
      const { user, system } = process.cpuUsage(start);
      laps[side].push((user + system) / 60_000);
    }
  }
  return laps.map((times) => times.slice(WARM_LAPS).sort((a, b) => a - b)[LAPS / 2]);
}

/** The median, since a frame in which somebody plans a route does allocate. */
function bytesAFrame(frame) {
  const used = () => process.memoryUsage().heapUsed;
  const median = (work) =>
    Array.from({ length: 61 }, () => {
      const before = used();
      work();
      work();
      return (used() - before) / 2;
    }).sort((a, b) => a - b)[30];
  return Math.max(0, median(frame) - median(() => {}));
}

await init();
const scene = town(1000);
const ours = denizen(scene);
const [small, large, peer] = race([ours, denizen(town(10_000)), detour(scene)]);
// V8 stops allocating only once it has optimized every function of a step.
for (let frame = 0; frame < 600; frame++) ours();
const bytes = bytesAFrame(ours);
const [sighted, tiled] = race([denizen(scene, { sight: 8 }), denizen(scene, { tiles: true })]);
const row = (name, ms, note = '') => console.log(`  ${name.padEnd(34)}${ms.toFixed(2).padStart(6)} ms  ${note}`);

console.log('\nCrowds, for a frame at 60 a second');
row('1,000 walkers', small, `${(peer / small).toFixed(0)}× DetourCrowd; allocates ${bytes} bytes`);
row('DetourCrowd, the same', peer);
row('10,000 walkers', large, `${(large / small).toFixed(1)}× the cost of 1,000`);
row('1,000 who all watch each other', sighted);
row('1,000 on tiles', tiled);
