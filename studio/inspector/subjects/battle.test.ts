import { createBattle } from 'denizen/tactics';
import { boss, bridge, chase, fog, skirmish } from 'denizen/worlds';
import { expect, it } from 'vitest';
import { battleSubject } from './battle.js';

const nodesOf = ({ branch }) => branch.map(({ node }) => node);

it.each(Object.entries({ chase, skirmish, bridge, boss, fog }))(
  'says of a unit in %s what it chose only once it has',
  (_, world) => {
    const battle = createBattle(world, { seed: 1 });
    for (const team of battle.world.teams) {
      const isPlayers = battle.view().units.some((unit) => unit.team === team && unit.brain === 'player');
      if (isPlayers) battle.command({ type: 'control', team, brain: 'tactician' });
    }
    for (const { id } of battle.view().units)
      expect(battleSubject(battle).portray(id).whyTitle).toBe('What it would do now');
    for (let turn = 0; turn < 12; turn++) {
      const { unit, why } = battle.playNext();
      const portrait = battleSubject(battle).portray(unit);
      if (portrait) expect([portrait.whyTitle, nodesOf(portrait.why)]).toEqual([undefined, nodesOf(why)]);
    }
  },
);
