import type { Battle } from 'denizen/tactics';
import { type Cast, type Field, numberField, type Portrait, type Subject } from './subject.js';

export function battleSubject(battle: Battle): Subject {
  return {
    cast(): Cast {
      const units = battle.summary().units.filter(({ hp, left }) => hp > 0 && !left);
      const teams = [...new Set(units.map(({ team }) => team))];
      return teams.map((title) => ({ title, ids: units.flatMap(({ id, team }) => (team === title ? [id] : [])) }));
    },
    portray(unit): Portrait | undefined {
      const { teams, units } = battle.view();
      const found = units.find(({ id }) => id === unit);
      if (!found) return undefined;
      const { team, hp, maxHp, effects, asleep } = found;
      const brain = found.brain ?? 'player';
      const fields: Field[] = [
        numberField('hit points', hp, 1, (value) => ({ type: 'setHp', unit, hp: value })),
        {
          kind: 'choice',
          label: 'team',
          value: team,
          choices: teams,
          edit: (to) => ({ type: 'setTeam', unit, team: to }),
        },
        {
          kind: 'choice',
          label: 'brain',
          value: brain,
          choices: [...new Set([brain, ...battle.brains, 'player'])].sort(),
          edit: (to) => ({ type: 'setBrain', unit, brain: to }),
        },
      ];
      return {
        tags: [team, brain, `${hp} of ${maxHp} hp`, ...effects.map(({ name }) => name), ...(asleep ? ['asleep'] : [])],
        why: battle.explain(unit),
        minds: [{ title: 'Brain', view: battle.inspect(unit) }],
        groups: [{ title: 'Unit', fields }],
      };
    },
  };
}
