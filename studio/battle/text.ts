// How the studio puts a battle into words.

import type { Battle, BattleAction, BattleEvent, BattleView, Ending, TerrainView, UnitView } from 'denizen/tactics';
import type { LogLine } from '../run/stage.js';
import { teamColorsOf } from './art/teams.js';
import { sameCell } from './board/layout.js';
import { allUnits, areAllies, isHidden, momentOf, numberedName, unitIn } from './moment.js';
import { exact } from './numbers.js';

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Why a battle ended. */
export function endingOf(view: BattleView, ending: Ending): string {
  const isMet = Object.values(view.objectives).some(
    ({ kind, team }) => kind === ending && areAllies(view, team, view.winner ?? ''),
  );
  return {
    rout: `Nobody is left to fight ${view.winner}.`,
    leader: 'A leader has fallen.',
    seize: 'The flag is seized.',
    defend: isMet ? 'The flag is held.' : 'The flag is taken.',
    escort: isMet ? 'The escort has arrived.' : 'The escort has failed.',
    survive: 'Time has run out.',
    draw: 'The last teams fell together.',
  }[ending];
}

export function nameOf(battle: Battle, id: string): string {
  const unit = unitIn(momentOf(battle).all, id) ?? allUnits(battle.world).get(id);
  if (unit) return numberedName(id, unit.name ?? id);
  // A summoned unit's id ends in its class and a number.
  const kind = Object.keys(battle.world.classes).find((name) => id.replace(/-\d+$/, '').endsWith(`-${name}`));
  return kind === undefined ? id : (battle.world.classes[kind].name ?? kind);
}

export function actionName(step: BattleAction): string {
  return capital('ability' in step ? step.ability : step.kind);
}

export function thingOpened(view: BattleView, step: BattleAction): 'chest' | 'door' | undefined {
  if (step.kind !== 'open') return undefined;
  return view.chests.some(({ at }) => sameCell(at, step.at)) ? 'chest' : 'door';
}

/** What a step onto a terrain costs a unit, or anyone. Infinity if it cannot go there. */
export function costFor({ costs, cost, wall }: TerrainView, unit?: UnitView): number {
  const own = new Map(Object.entries(costs)).get(unit?.movement ?? '');
  if (own !== undefined) return own === 'wall' ? Infinity : own;
  return wall ? Infinity : cost;
}

export function terrainFacts(terrain: TerrainView, unit?: UnitView): string[] {
  const cost = costFor(terrain, unit);
  const bonuses = (['cover', 'evade', 'height'] as const).filter((key) => terrain[key] !== 0);
  const { damage, heal, stepDamage, spares, opens } = terrain;
  const hazards = [
    ...(stepDamage > 0 ? [`${exact(stepDamage)} damage to step on`] : []),
    ...(damage > 0 ? [`${exact(damage)} damage a round`] : []),
    ...(heal > 0 ? [`heals ${exact(heal)} a round`] : []),
    ...(spares.length > 0 ? [`not for ${spares.join(' or ')}`] : []),
  ];
  return [
    opens !== null ? 'can be opened from beside it' : cost === Infinity ? 'no way through' : `cost ${exact(cost)}`,
    ...bonuses.map((key) => `${key} ${exact(terrain[key])}${key === 'evade' ? '%' : ''}`),
    ...Object.entries(unit ? {} : terrain.costs).map(
      ([movement, own]) => `${movement} ${own === 'wall' ? 'barred' : own}`,
    ),
    ...hazards,
    ...(terrain.opaque && !terrain.wall ? ['blocks sight'] : []),
  ];
}

/** What a team must do to win. */
export function goalOf(battle: Battle, view: BattleView, team: string): string {
  const goals = Object.values(view.objectives).map((goal) => {
    const isOurs = areAllies(view, team, goal.team);
    if (goal.kind === 'seize') return isOurs ? 'seize the flag' : 'keep them off the flag';
    if (goal.kind === 'survive') return `${isOurs ? 'survive' : 'win within'} ${goal.rounds} rounds`;
    if (goal.kind === 'defend') return `${isOurs ? 'hold the flag for' : 'take the flag within'} ${goal.rounds} rounds`;
    return `${isOurs ? 'bring' : 'stop'} ${nameOf(battle, goal.unit)} ${isOurs ? 'to' : 'short of'} the flag`;
  });
  const leaders = [...allUnits(battle.world)].filter(([, { leader }]) => leader);
  const names = (isOurs: boolean): string[] =>
    leaders.filter(([, unit]) => areAllies(view, team, unit.team) === isOurs).map(([id]) => nameOf(battle, id));
  const ways = [...goals, ...names(false).map((name) => `defeat ${name}`)];
  const kept = names(true).map((name) => `; keep ${name} alive`);
  return `${ways.join(', or ') || 'rout the enemy'}${kept.join('')}`;
}

type Sentence = readonly [text: string, tone?: LogLine['tone']];

function strikeSentence(event: BattleEvent & { type: 'strike' }, striker: string, target: string): Sentence {
  if (!event.hit) return [`${striker} ${event.kind === 'counter' ? 'strikes back and ' : ''}misses ${target}`, 'quiet'];
  const verb = { attack: 'hits', splash: 'also hits', counter: 'strikes back at' }[event.kind];
  const absorbed = event.absorbed > 0 ? ` (${exact(event.absorbed)} absorbed)` : '';
  return [`${striker} ${verb} ${target} for ${exact(event.damage)}${absorbed}`];
}

function sentence(event: BattleEvent, name: (id: string) => string): Sentence | undefined {
  switch (event.type) {
    case 'phase':
      return [`${capital(event.team)} phase`, 'quiet'];
    case 'move': {
      const { x, y } = event.path[event.path.length - 1];
      if (event.ambushedBy) return [`${name(event.unit)} runs into ${name(event.ambushedBy)}`, 'bad'];
      if (event.pushed) return [`${name(event.unit)} is forced to ${x}, ${y}`];
      return [`${name(event.unit)} moves to ${x}, ${y}`, 'quiet'];
    }
    case 'ability':
    case 'cast':
      return [`${name(event.unit)} uses ${event.ability}`];
    case 'open':
      return [`${name(event.unit)} opens ${event.chest === undefined ? 'a door' : `a chest: ${event.chest}`}`];
    case 'again':
      return [`${name(event.unit)} may act again`, 'good'];
    case 'strike':
      return strikeSentence(event, name(event.unit), name(event.target));
    case 'heal':
      return [
        `${name(event.unit)} heals ${event.target === event.unit ? 'itself' : name(event.target)} for ${exact(event.amount)}`,
        'good',
      ];
    case 'effect':
      return [`${name(event.unit)} ${event.change === 'gained' ? 'gains' : 'loses'} ${event.effect}`, 'quiet'];
    case 'health': {
      const change = `${event.amount < 0 ? 'loses' : 'regains'} ${exact(Math.abs(event.amount))} HP`;
      const source = event.effect ?? event.cause;
      return [`${name(event.unit)} ${change}${source ? ` (${source})` : ''}`];
    }
    case 'fall':
      return [`${name(event.unit)} falls`, 'bad'];
    case 'wake':
      return [`The group "${event.group}" wakes`];
    case 'arrive':
      return [`${name(event.unit)} arrives`];
    case 'leave':
      return [`${name(event.unit)} leaves`];
    case 'defect':
      return [`${name(event.unit)} joins ${event.team}`];
    case 'say':
      return [`“${event.text}”`];
    case 'end':
      return [event.winner === null ? 'A draw' : `${capital(event.winner)} wins`, 'good'];
    default:
      return undefined;
  }
}

/** The log's line for an event. What the user's side did not see is left out, but for what befell its own units. */
export function describe(event: BattleEvent, battle: Battle): LogLine | undefined {
  const { view } = momentOf(battle);
  let about = [...('unit' in event ? [event.unit] : []), ...('target' in event ? [event.target] : [])];
  const teamOf = (id: string | undefined): string | undefined =>
    (unitIn(view, id) ?? battle.summary().units.find((unit) => unit.id === id))?.team;
  if (isHidden(event, view)) {
    about = event.type === 'strike' || event.type === 'fall' ? about.slice(-1) : [];
    if (about.length === 0 || !areAllies(view, teamOf(about[0]) ?? '', view.team ?? '')) return undefined;
  }
  const isSecret = (id: string): boolean => isHidden(event, view) && !about.includes(id);
  const said = sentence(event, (id) => (isSecret(id) ? 'Something in the fog' : nameOf(battle, id)));
  if (!said) return undefined;
  const team = 'team' in event ? event.team : about.length > 0 ? teamOf(about[0]) : undefined;
  const color = team === undefined ? undefined : teamColorsOf(view.teams, team).color;
  return { text: said[0], tone: said[1], when: `Round ${event.round}`, about, color };
}
