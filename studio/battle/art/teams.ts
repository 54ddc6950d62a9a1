// Teams differ in the shape of their emblem as well as in color.
import { oval } from './pen.js';

export interface TeamColors {
  readonly color: string;
  /** An SVG path, about 10 in radius around the origin. */
  readonly emblem: string;
}

const COLORS = new Map([
  ['blue', '#4a8fe7'],
  ['red', '#e2544b'],
  ['green', '#3fb58a'],
  ['yellow', '#e9bd3c'],
  ['purple', '#a06cd5'],
  ['orange', '#ee8a3c'],
  ['white', '#dfe2ea'],
  ['black', '#626078'],
]);

const EMBLEMS = [
  oval(0, 0, 9.5),
  'M0-12L12 0L0 12L-12 0z',
  'M-8.5-8.5h17v17h-17z',
  'M-11.5-8h23L0 13z',
  'M-5.5-9.5h11L11 0L5.5 9.5h-11L-11 0z',
  'M0-13L11.5 8h-23z',
];

const known = new WeakMap<readonly string[], Map<string, TeamColors>>();

/** It is asked for each unit in each frame. */
export function teamColorsOf(teams: readonly string[], team: string): TeamColors {
  const byTeam = known.get(teams) ?? new Map<string, TeamColors>();
  if (!byTeam.has(team)) known.set(teams, byTeam.set(team, chooseColors(teams, team)));
  return byTeam.get(team) as TeamColors;
}

/** A team that is named for a color wears it, and the others take those that are left. */
function chooseColors(teams: readonly string[], team: string): TeamColors {
  const named = (name: string): string | undefined => COLORS.get(name.toLowerCase());
  const spare = [...COLORS.values()].filter((color) => !teams.some((each) => named(each) === color));
  const place = teams.filter((each) => !named(each)).indexOf(team);
  return {
    color: named(team) ?? spare[place % spare.length] ?? '#a3a8b7',
    emblem: EMBLEMS[Math.max(0, teams.indexOf(team)) % EMBLEMS.length],
  };
}
