// What the enemy could do to a group once a line has been played. Scoring has to guess where a unit's allies will end
// up, but here they all stand still, so walls, shared attention and fallen enemies count as they are.
import type { Blow, Combatant } from '../../rules.js';
import { effectiveHpAfterBleed } from '../board/combatant.js';
import { DamageRolls, expectedDamage } from '../board/probability.js';
import type { BattleSnapshot } from '../board/snapshot.js';
import { type IncomingAttack, Threat } from '../threat/threat.js';
import { targetShare } from '../threat/unit-risk.js';
import type { Position } from './position.js';
import { tallyOf } from './tally.js';

/** The risk to one ally. */
export interface Exposure {
  readonly unit: Combatant;
  /** The damage to expect, given that enemies have other targets, and the part of it that the unit would pay back. */
  readonly damage: number;
  readonly riposte: number;
  /** The damage if every enemy that can reach it does. */
  readonly most: number;
  readonly deathChance: number;
  /** How much of its attackers' attention it has, from 0 to 1. */
  readonly attention: number;
}

/** The threat before any turn is taken, as a guide for greedy turns and for enemies that may not fall after all. */
export class OpeningThreat {
  private readonly snapshot: BattleSnapshot;
  private readonly threat: Threat;
  private readonly known = new Map<string, IncomingAttack[]>();

  /** The snapshot must keep its scratch memory for as long as this is used. */
  constructor(snapshot: BattleSnapshot, center: Combatant) {
    this.snapshot = snapshot;
    this.threat = new Threat(snapshot, center, 1);
  }

  on(id: string, cell: number): readonly IncomingAttack[] {
    const key = `${cell} ${id}`;
    let incoming = this.known.get(key);
    if (!incoming) {
      const unit = this.snapshot.find(id);
      incoming = unit ? this.threat.on(unit, cell) : [];
      this.known.set(key, incoming);
    }
    return incoming;
  }

  /** The blows of enemies that the line counts on having felled or moved, each as likely as it is to have failed. */
  ifUnlucky(line: Position, id: string, cell: number, counted: (enemy: string) => boolean): Partial<Blow>[] {
    const { tolls, killsChance, setupChance } = tallyOf(line);
    if (killsChance === 1 && setupChance === 1) return [];
    return this.on(id, cell).flatMap(({ enemy, blow }) => {
      const { id: attacker } = this.threat.enemies[enemy];
      const toll = tolls.get(attacker);
      const failure = toll?.isGone ? 1 - toll.deathChance : counted(attacker) ? 0 : 1 - setupChance;
      return failure > 0 ? [{ ...blow, chance: (blow.chance ?? 1) * failure }] : [];
    });
  }
}

/** In a standoff, each unit counts as its attackers' only target, as it does in scoring. */
export function exposureOf(
  line: Position,
  ids: readonly string[],
  opening: OpeningThreat,
  isStandoff = false,
): Exposure[] {
  const snapshot = line.focus();
  const allies = snapshot.allies.filter(({ id }) => ids.includes(id));
  if (allies.length === 0) return [];
  const threat = new Threat(snapshot, allies[0], 1, { stays: true });
  const attacks = allies.map((ally) => threat.on(ally, snapshot.arena.cell(ally.at)));
  const targets = threat.enemies.map(() => 0);
  for (const incoming of attacks) for (const { enemy } of incoming) targets[enemy]++;
  return allies.map((unit, i) => {
    const incoming = attacks[i];
    const rolls = new DamageRolls();
    let [damage, riposte, most, attention] = [0, 0, 0, 0];
    for (const { enemy, blow, turns } of incoming) {
      const share = unit.leader || isStandoff ? 1 : targetShare(targets[enemy] - 1);
      rolls.add(blow, 1, turns);
      most += expectedDamage(blow) * turns;
      damage += expectedDamage(blow) * turns * share;
      riposte += Math.min(expectedDamage(blow), expectedDamage(blow.counter ?? {})) * turns * share;
      attention += share / incoming.length;
    }
    const counted = (id: string): boolean => incoming.some(({ enemy }) => threat.enemies[enemy].id === id);
    for (const blow of opening.ifUnlucky(line, unit.id, snapshot.arena.cell(unit.at), counted)) {
      rolls.add(blow);
      damage += expectedDamage(blow) * (attention || 1);
    }
    const life = Math.max(0, effectiveHpAfterBleed(unit));
    damage = Math.max(0, Math.min(life, damage) - (unit.shield ?? 0));
    const deathChance = life > 0 ? rolls.killChance(life) : 0;
    return { unit, damage, riposte: Math.min(riposte, damage), most, deathChance, attention: attention || 1 };
  });
}
