// Plays a battle that has no player at hand.
import type { Battle } from '../tactics/index.js';

/** The brain that plays a player's units. */
export const STAND_IN = 'tactician';

/** Plays one round. A player's units are lent to the stand-in only for the round, so a save still has its player. */
export function playRound(battle: Battle): void {
  const start = battle.view().round;
  const lent = new Set<string>();
  for (let view = battle.view(); view.round === start && !view.ending; view = battle.view()) {
    for (const { id } of view.units.filter(({ brain }) => brain === 'player')) {
      battle.command({ type: 'setBrain', unit: id, brain: STAND_IN });
      lent.add(id);
    }
    battle.playRounds(1);
  }
  const { units, ending } = battle.view();
  for (const { id } of ending ? [] : units) {
    if (lent.has(id)) battle.command({ type: 'setBrain', unit: id, brain: 'player' });
  }
}
