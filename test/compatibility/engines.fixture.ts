// Bundled, and then run on two JavaScript engines.
import { createMarket } from 'denizen/market';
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

export function battle(name, brain, rounds) {
  const game = createBattle(new Map(Object.entries(worlds)).get(name), { seed: 7 });
  game.command({ type: 'control', team: game.world.teams[0], brain });
  return record(game, () => game.playRounds(rounds));
}
