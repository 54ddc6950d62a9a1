import { createBattle } from 'denizen/tactics';
import { describe, expect, it } from 'vitest';
import { momentOf, playTurns, runCommand } from '../moment.js';
import { Animator } from './animator.js';
import { CELL, Layout } from './layout.js';

const HERO = { team: 'blue', at: [0, 0], brain: 'player', hp: 10, move: 3, attack: 4, sight: 2 };

/** Plays red's first turn on a corridor, and films it as blue would see it. */
function filmTurnOf(orc, rest = {}) {
  const units = { hero: HERO, orc: { team: 'red', brain: 'chaser', hp: 4, move: 3, attack: 3, sight: 9, ...orc } };
  const world = { denizen: 1, kind: 'battle', map: { rows: ['.........'] }, teams: ['blue', 'red'], units, ...rest };
  const battle = createBattle(world, { seed: 1 });
  runCommand(battle, { type: 'endPhase' });
  const { view } = momentOf(battle);
  const troupe = new Animator(new Layout(view.board), view);
  const events = [];
  battle.on('*', (event) => events.push(event));
  playTurns(battle, 1);
  troupe.perform(events, momentOf(battle));

  const [texts, places] = [new Set(), []];
  while (troupe.advance(1 / 60)) {
    for (const { text } of troupe.flourishes) if (text) texts.add(text);
    const actor = troupe.actors.get('orc');
    if (actor?.alpha > 0) places.push(actor.at.x / CELL);
  }
  return { troupe, events, texts: [...texts], places };
}

describe('the troupe', () => {
  it('walks, strikes, is struck back and falls, and then shows the true state', () => {
    const { troupe, texts, places } = filmTurnOf({ at: [4, 0] });
    expect(places).toEqual(places.toSorted((a, b) => b - a));
    expect(new Set(places).size).toBeGreaterThan(10);
    expect(texts).toEqual(['−3', '−4']);
    expect([...troupe.actors].map(([id, { hp }]) => [id, hp])).toEqual([['hero', 7]]);
  });

  it('shows a miss', () => {
    expect(filmTurnOf({ at: [1, 0], accuracy: 0.0001 }).texts[0]).toBe('Miss');
  });

  it('shows a unit only from the step that takes it out of the fog', () => {
    const { places } = filmTurnOf({ at: [5, 0] }, { fog: true });
    expect(Math.max(...places)).toBeLessThan(3);
    expect(places.at(-1)).toBe(2);
  });

  it('shows nothing of what is done in the fog', () => {
    const abilities = { mend: { on: 'self', heal: 9 } };
    const orc = { at: [8, 0], brain: 'tactician', maxHp: 20, abilities: ['mend'] };
    const { events, texts, places } = filmTurnOf(orc, { fog: true, abilities });
    expect(events.map(({ type }) => type)).toContain('heal');
    expect([texts, places]).toEqual([[], []]);
  });
});
