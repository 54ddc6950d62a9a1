import type { Why } from 'denizen';
import type { Battle, BattleView, UnitView } from 'denizen/tactics';
import { formatNumber } from '../format-number.js';
import { rewordWhy, spokenMind, withNames } from './relabel.js';
import { type CharacterSnapshot, type InputField, numberField, type Subject } from './subject.js';

/** A unit's numbers and condition, in a few words each. */
export function unitFacts(unit: UnitView): string[] {
  const [least, most] = unit.range;
  return [
    `${formatNumber(unit.hp)}/${formatNumber(unit.maxHp)} HP`,
    `attack ${formatNumber(unit.attack)}`,
    `defense ${formatNumber(unit.defense)}`,
    `move ${formatNumber(unit.move)}`,
    `range ${least === most ? most : `${least}–${most}`}`,
    ...(unit.maxEnergy > 0 ? [`energy ${formatNumber(unit.energy)}`] : []),
    ...unit.effects.map(({ name, rounds }) => `${name} (${rounds})`),
    ...(unit.asleep ? ['asleep'] : []),
  ];
}

/** One of a battle's own sentences, with names for ids, and no line break within a cell. */
export function inBattleWords(sentence: string, nameOf: (id: string) => string): string {
  return withNames(sentence, nameOf).replace(/(\[\d+,) /g, '$1\u00a0');
}

function fieldsOf(battle: Battle, { teams }: BattleView, { id: unit, hp, team, brain }: UnitView): InputField[] {
  const health = numberField('hit points', hp, 1, (value) => ({ type: 'setHp', unit, hp: value }));
  if (brain === null) return [health];
  const brains = [...new Set([brain, ...battle.brains, 'player'])].sort();
  return [
    health,
    { kind: 'choice', label: 'team', value: team, choices: teams, edit: (to) => ({ type: 'setTeam', unit, team: to }) },
    {
      kind: 'choice',
      label: 'brain',
      value: brain,
      choices: brains,
      edit: (to) => ({ type: 'setBrain', unit, brain: to }),
    },
  ];
}

/** With one team's view, it shows the units that the team sees, and the reasons of its own side alone. */
export function battleSubject(battle: Battle, view: BattleView = battle.view()): Subject {
  const units = new Map(view.units.map((unit) => [unit.id, unit]));
  const nameOf = (id: string): string =>
    units.get(id)?.name ?? (Object.hasOwn(battle.world.units, id) ? battle.world.units[id].name : undefined) ?? id;
  return {
    cast: () =>
      view.teams.map((title) => ({ title, ids: view.units.filter(({ team }) => team === title).map(({ id }) => id) })),
    nameOf,
    portray(id): CharacterSnapshot | undefined {
      const unit = units.get(id);
      if (!unit) return undefined;
      const { team, brain, abilities } = unit;
      const outside = {
        tags: [team, ...(brain === null ? [] : [brain]), ...unitFacts(unit), ...abilities.map(({ name }) => name)],
        minds: [],
        timeName: (round: number): string => `round ${formatNumber(round)}`,
        groups: [{ title: 'Unit', fields: fieldsOf(battle, view, unit) }],
      };
      if (brain === null) return outside;
      const inWords = (why: Why): Why => rewordWhy(why, (sentence) => inBattleWords(sentence, nameOf));
      const minds = brain === 'player' ? [] : [{ title: 'Brain', view: spokenMind(battle.inspect(id)) }];
      const hasDecided = minds.some((mind) => mind.view.root.status !== 'idle');
      if (hasDecided) return { ...outside, minds, why: inWords(battle.explain(id)) };
      if (view.ending) return { ...outside, minds };
      const whyTitle = brain === 'player' ? 'What a tactician would do' : 'What it would do now';
      return { ...outside, minds, why: { ...inWords(battle.decide(id).why), headline: '', branch: [] }, whyTitle };
    },
  };
}
