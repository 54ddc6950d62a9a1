import { createBattle } from 'denizen/tactics';
import { fog } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { computeOverlays } from './overlays.js';

it("scores only the player's own units in fog", () => {
  const battle = createBattle(fog, { seed: 1 });
  const { units } = battle.view();
  const scoresOf = (isOwn) =>
    computeOverlays(
      battle,
      new Set(['Scores']),
      units.find(({ brain }) => (brain === 'player') === isOwn),
    ).scores;
  expect(scoresOf(true).length).toBeGreaterThan(0);
  expect(scoresOf(false)).toBeUndefined();
});
