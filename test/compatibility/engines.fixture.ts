// Bundled, and then run on two JavaScript engines.
import { createCrowd } from 'denizen/crowd';
import { createMarket } from 'denizen/market';
import { createGrid } from 'denizen/nav';
import { createBattle } from 'denizen/tactics';
import * as worlds from 'denizen/worlds';

function record(game, play) {
  const events = [];
  game.on('*', (event) => events.push(event));
  play();
  return { events, summary: game.summary(), save: game.save() };
}

export function market(name, days) {
  const game = createMarket(new Map(Object.entries(worlds)).get(name), { seed: 7 });
  return record(game, () => game.advanceDays(days));
}

/** Two throngs meet in a door, among bodies with every other kind of order. */
export function crowd(moves, seconds) {
  const grid = createGrid({
    width: 17,
    height: 9,
    moves,
    cost: (x, y) => (x === 8 && y !== 4 ? 'wall' : 1 + 2 * (x === 3 && y > 2)),
  });
  const game = createCrowd(grid, { seed: 7 });
  const events = [];
  game.on('*', (event) => event.type === 'step' || events.push(event));
  for (let i = 0; i < 16; i++) {
    const at = { x: i % 2 ? 5 : 11, y: i >> 1 };
    game.add(`${i}`, { at, speed: 2 + i / 7, sight: i % 3 ? 0 : 5, sightAngle: 75 });
    game.goTo(`${i}`, { x: i % 2 ? 15 : 1, y: at.y });
  }
  game.wander('0');
  game.follow('1', '3', { slot: { ahead: -1, right: 0.5 } });
  game.flee('2', '5');
  game.advance(seconds);
  game.noise('4', 9);
  return { events, poses: game.poses(), save: game.save() };
}

export function battle(name, brain, rounds) {
  const game = createBattle(new Map(Object.entries(worlds)).get(name), { seed: 7 });
  game.command({ type: 'control', team: game.world.teams[0], brain });
  return record(game, () => game.playRounds(rounds));
}
