// What a line of play does to each unit, with the dice put back in. `outcome` lets every roll go the likelier way, so
// where a forecast gives a chance, the forecast counts. Whatever else `outcome` shows, such as a fall into lava, is as
// likely as the action that caused it. A blow that an earlier roll made possible is only as likely as that roll.
import type { Blow, Combatant } from '../../rules.js';
import { effectiveHp } from '../board/combatant.js';
import { DamageRolls, expectedDamage, maxDamage } from '../board/probability.js';
import type { PlayedTurn, Position, Tally, UnitToll } from './position.js';

const EMPTY: Tally = { tolls: new Map(), setupChance: 1, killsChance: 1 };

/** An ally's shield is no loss when it is used up or wears off. */
const lifeOf = (unit: Combatant, isEnemy: boolean): number => (isEnemy ? effectiveHp(unit) : unit.hp);

function tollOf(
  { unit, isEnemy }: Pick<UnitToll, 'unit' | 'isEnemy'>,
  by: string,
  blows: readonly Partial<Blow>[],
  healed: number,
  isGone: boolean,
): UnitToll {
  const life = lifeOf(unit, isEnemy) + healed;
  const rolls = new DamageRolls();
  let damage = 0;
  for (const blow of blows) {
    rolls.add(blow);
    damage += Math.min(life, maxDamage(blow)) * (blow.chance ?? 1);
  }
  return {
    unit,
    isEnemy,
    by,
    blows,
    healed,
    isGone,
    damage: Math.min(life, damage),
    deathChance: rolls.killChance(life),
  };
}

/** The same turn as it could have been taken with no other before it, if it could. */
export function unaided({ root, parent, turn }: Position): PlayedTurn['candidate'] | undefined {
  const unit = root.snapshot.find(turn?.unit ?? '');
  if (!turn?.action || !unit || !root.snapshot.isReady(unit)) return undefined;
  if (parent?.line.some((earlier) => earlier.turn?.unit === turn.unit)) return undefined;
  const { moves, actions } = root.choicesOf(unit);
  const same = actions.get(turn.action);
  return same?.find(({ cellIndex }) => moves.cells[cellIndex] === turn.cell) ?? same?.[0];
}

/** Makes a blow on an enemy only as likely as the earlier rolls that it rests on. */
function reliant(position: Position, before: Tally, id: string, blow: Partial<Blow>): Partial<Blow>[] {
  const { setupChance, killsChance } = before;
  if (setupChance === 1 && killsChance === 1) return [blow];
  const { chance = 1, damage = 0 } = blow;
  const plain = unaided(position)?.forecast?.impacts.find(({ unit }) => unit === id)?.damage;
  if (plain === undefined) return [{ ...blow, chance: chance * setupChance * killsChance }];
  if (plain >= damage || setupChance === 1) return [blow];
  if (plain === 0) return [{ ...blow, chance: chance * setupChance }];
  return [
    { ...blow, damage: plain },
    { ...blow, damage: damage - plain, chance: setupChance },
  ];
}

/** A loss that `outcome` shows, as blows. `told` is what the forecast said of it, and `chance` is the action's. */
function blowsBehind(lost: number, life: number, told: Partial<Blow> | undefined, chance: number): Partial<Blow>[] {
  if (!told || (told.chance ?? 1) === 1 || expectedDamage(told) === 0)
    return lost > 0 ? [{ damage: lost, chance }] : [];
  if (lost <= 0 && (told.chance ?? 1) > 0.5) return [];
  return [lost > Math.min(life, maxDamage(told)) ? { damage: lost, chance: told.chance } : told];
}

function addTurn(before: Tally, position: Position, parent: Position, { actor, candidate }: PlayedTurn): Tally {
  const { forecast, target } = candidate;
  const tolls = new Map(before.tolls);
  const own = forecast?.impacts.find(({ unit }) => unit === target?.id) ?? forecast?.impacts[0];
  const chance = own?.chance ?? 1;
  let { killsChance } = before;
  let isSetup = forecast !== undefined && !candidate.blow;
  const record = (unit: Combatant, now: Combatant | undefined): void => {
    const impact = forecast?.impacts.find((each) => each.unit === unit.id);
    const counter = unit === actor ? forecast?.counter : undefined;
    if (now && unit !== actor && (now.at.x !== unit.at.x || now.at.y !== unit.at.y)) isSetup = true;
    if (now && !impact && !counter && effectiveHp(now) === effectiveHp(unit)) return;
    const isEnemy = parent.snapshot.relationTo(unit) === 'enemy';
    const life = lifeOf(unit, isEnemy);
    const lost = life - (now ? lifeOf(now, isEnemy) : 0);
    let blows = blowsBehind(lost, life, counter ?? impact, impact?.chance ?? (unit === actor ? 1 : chance));
    const struck = counter && target && tolls.get(target.id);
    // A target that `outcome` felled may yet live to strike back.
    if (struck?.isGone) blows = [...blows, { ...counter, chance: (counter?.chance ?? 1) * (1 - struck.deathChance) }];
    if (isEnemy) blows = blows.flatMap((blow) => reliant(position, before, unit.id, blow));
    const old = tolls.get(unit.id);
    const healed = (old?.healed ?? 0) + Math.max(0, -lost);
    const toll = tollOf(old ?? { unit, isEnemy }, actor.id, old ? old.blows.concat(blows) : blows, healed, !now);
    tolls.set(unit.id, toll);
    if (isEnemy && !now) killsChance *= toll.deathChance;
  };
  const { units } = position.snapshot;
  let next = 0;
  for (const unit of parent.snapshot.units) {
    // Hosts seldom reorder their units, so the one that is next in the list is nearly always the match.
    const now = units[next]?.id === unit.id ? units[next++] : position.snapshot.find(unit.id);
    if (unit !== actor) record(unit, now);
  }
  record(actor, position.snapshot.find(actor.id));
  return { tolls, killsChance, setupChance: before.setupChance * (isSetup ? chance : 1) };
}

export function tallyOf(position: Position): Tally {
  const { parent, turn } = position;
  if (!parent || !turn) return EMPTY;
  position.tally ??= addTurn(tallyOf(parent), position, parent, turn);
  return position.tally;
}

/** The chance that an enemy falls. If the line ends on its fall, the units that have yet to act would have a try too. */
export function fallChance(position: Position, id: string): number {
  const toll = tallyOf(position).tolls.get(id);
  const { parent, turn } = position;
  if (!toll?.isGone || toll.deathChance === 1 || !parent?.snapshot.find(id)) return toll?.deathChance ?? 0;
  const spare = parent.ready.filter((unit) => unit !== turn?.actor);
  const backups = spare.map((unit) => {
    const blows = parent.choicesOf(unit).moves.actions.flatMap(({ blow }) => (blow?.unit === id ? [blow] : []));
    return blows.reduce<Partial<Blow>>((best, blow) => (expectedDamage(blow) > expectedDamage(best) ? blow : best), {});
  });
  return tollOf(toll, toll.by, toll.blows.concat(backups), toll.healed, true).deathChance;
}
