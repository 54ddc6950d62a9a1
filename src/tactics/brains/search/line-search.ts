// Scoring proposes, and search checks. It starts from the line that scoring would play, and looks for a better one
// with the host's `outcome`. It knows nothing of pushes, buffs or dances, only what each line does to the units.
//
// Each thing at stake gets climbs of its own: felling the enemy's leader, sheltering the team's, the kills that may end
// the battle, and the plain value of the line. Whatever a climb is after, every line that it meets is compared by its
// value, and one that would take the lead is first checked against the enemy's best reply.
import type { Random } from '../../../core/random.js';
import type { Combatant } from '../../rules.js';
import { effectiveHp, effectiveHpAfterBleed } from '../board/combatant.js';
import { expectedDamage, maxDamage } from '../board/probability.js';
import type { PlannedTurn } from '../memory/memory.js';
import { aimToFell, progressOn } from './aims.js';
import { type Aim, Climber, type Summit } from './climber.js';
import { exposureOf, type OpeningThreat } from './exposure.js';
import type { Member } from './member.js';
import { PlanValue } from './plan-value.js';
import type { Position } from './position.js';
import { mostDamageTo, ReplySearch } from './reply.js';
import type { Stakes } from './stakes.js';
import { tallyOf } from './tally.js';
import { waypointsOf } from './waypoints.js';

/** The work allowed when a leader is at stake, by the number of units that are ready. The last stands for any more. */
const DECISIVE_WORK = [0, 100, 400, 1200, 2400];
/** The shares of that for the kills of an endgame, and for each of up to two units with setups. */
const [ENDGAME_SHARE, SETUP_SHARE] = [0.12, 0.08];
/** Work for an aim is split among this many climbs, since one may be stuck where another is not. */
const RESTARTS = 8;
/** This many lines in turn may be taken for safe, and then refuted by a thorough search for the reply. */
const MAX_DOUBTS = 4;
/** How much better than scoring's a line must be, in typical units, since its value is only an estimate. */
const MARGIN = 0.1;

export interface SearchSetting {
  readonly stakes: Stakes;
  readonly members: ReadonlyMap<string, Member>;
  readonly opening: OpeningThreat;
  readonly random: Random;
  readonly isFoggy: boolean;
  /** Multiplies the work allowed. */
  readonly effort: number;
}

export class LineSearch {
  readonly value: PlanValue;
  /** The line that scoring would play. */
  readonly habit: Position;
  best: Position;
  private bestValue = -Infinity;
  private readonly root: Position;
  private readonly setting: SearchSetting;
  private readonly hints = new Map<string, number>();

  constructor(root: Position, habit: readonly PlannedTurn[], setting: SearchSetting) {
    const { stakes, members, opening, random, isFoggy, effort } = setting;
    const replies = new ReplySearch(random, effort, stakes.setups > 0 || stakes.facesSetups);
    this.root = root;
    this.setting = setting;
    this.value = new PlanValue(root.snapshot, members, opening, replies, isFoggy);
    this.habit = this.climberFor(this.aimForValue()).play(habit);
    this.best = this.habit;
  }

  /** Leaves the best line in `best`. `earlier` is what is left of a plan that the dice have upset. */
  *run(earlier: readonly PlannedTurn[]): Generator<void, void> {
    const { root, setting } = this;
    const { prey, ward, killable, mostKills, setups, group } = setting.stakes;
    const ready = group.filter((unit) => root.snapshot.isReady(unit));
    const full = setting.effort * DECISIVE_WORK[Math.min(ready.length + Math.min(1, setups), DECISIVE_WORK.length - 1)];
    yield* this.consider(this.habit);
    this.bestValue += MARGIN * root.snapshot.typicalHp;
    if (earlier.length > 0) yield* this.consider(this.climberFor(this.aimForValue()).play(earlier));
    const consider = (line: Position): Generator<void, unknown> => this.consider(line);

    if (prey) yield* this.hunt(prey, ready, full);
    const fallen = [...tallyOf(this.best).tolls.values()].filter(({ isEnemy, isGone }) => isEnemy && isGone);
    if (fallen.length < mostKills) {
      const aim = { ...aimToFell(killable, consider), enough: mostKills < killable.length ? Infinity : 2 * mostKills };
      const top = yield* this.pursue(aim, 2 * ENDGAME_SHARE * full, (climbs) => climbs < RESTARTS / 2);
      // A line with more kills may lose to the best only for where its other units stand.
      if (progressOn(top, killable) > progressOn(this.best, killable) + 0.5)
        yield* this.climberFor(this.aimForValue()).climb(top, root.tree.meter.work + ENDGAME_SHARE * full);
    }
    const guarded = this.value.leaders.find(({ id }) => id === ward?.id);
    if (guarded) yield* this.shelter(guarded, full);
    const polish = this.best === this.habit ? 0 : SETUP_SHARE / 2;
    const work = full * Math.max(polish, SETUP_SHARE * Math.min(2, setups));
    if (work > 0 && !this.isWon())
      yield* this.climberFor(this.aimForValue()).climb(this.best, root.tree.meter.work + work);
    for (let doubts = 0; guarded && doubts < MAX_DOUBTS && (yield* this.isRefuted()); doubts++)
      yield* this.shelter(guarded, full / 2);
  }

  private *shelter(leader: Combatant, work: number): Generator<void, void> {
    if ((yield* this.dangerTo(leader, this.best)) > 0) yield* this.pursue(this.aimToShelter(leader), work);
  }

  /** Has the enemy look harder for a reply to the best line, and marks the line down if there is one. */
  private *isRefuted(): Generator<void, boolean> {
    const known = this.value.knownReply(this.best);
    const loss = (yield* this.value.afterReply(this.best, true)) - known;
    this.bestValue += loss;
    return loss < 0;
  }

  /**
   * Looks for a way to fell a leader. After one climb, it goes on only while it is getting close, and only if plain
   * blows could be enough, or the game has shown that there is more to it than those.
   */
  private *hunt(prey: Combatant, ready: readonly Combatant[], work: number): Generator<void, void> {
    const mostBy = (units: readonly Combatant[]): number => mostDamageTo(this.root.focus(), prey, units, 1);
    const share = mostBy(ready) / effectiveHp(prey);
    if (this.isWon()) return;
    const waypoints = waypointsOf(this.root, prey);
    const isPossible = share >= 1 || waypoints.size > 0 || this.setting.stakes.setups > 0;
    const beatsPlainBlows = (end: Position): boolean => {
      const strikers = ready.filter(({ id }) =>
        end.line.some(
          ({ turn }) => turn?.unit === id && turn.candidate.forecast?.impacts.some(({ unit }) => unit === prey.id),
        ),
      );
      const blows = tallyOf(end).tolls.get(prey.id)?.blows ?? [];
      return blows.reduce((sum, blow) => sum + maxDamage(blow), 0) > mostBy(strikers);
    };
    const goesOn = (climbs: number, { line, score }: Summit): boolean =>
      (isPossible || beatsPlainBlows(line)) &&
      (score > 1 ? climbs < 3 : score > 0.07 * climbs + (climbs > 1 ? 0.2 : 0));
    const aim = { ...aimToFell([prey], (line) => this.consider(line)), waypoints };
    yield* this.pursue(aim, isPossible ? work : work * Math.min(1, 1.4 * share), goesOn);
  }

  private isWon(): boolean {
    return this.value.winChance(this.best) === 1;
  }

  private climberFor(aim: Aim): Climber {
    return new Climber(this.root, aim, this.setting.random);
  }

  private *pursue(
    aim: Aim,
    work: number,
    goesOn: (climbs: number, top: Summit) => boolean = () => true,
  ): Generator<void, Position> {
    const { meter } = this.root.tree;
    const climber = this.climberFor(aim);
    let top = { line: this.best, score: -Infinity };
    for (
      let climbs = 0;
      climbs < RESTARTS && top.score < aim.enough && !this.isWon() && (climbs === 0 || goesOn(climbs, top));
      climbs++
    ) {
      const start = climbs === 0 ? this.best : climber.play([]);
      const found = yield* climber.climb(start, meter.work + work / RESTARTS);
      if (found.score > top.score) top = found;
    }
    return top.line;
  }

  /** Makes a line the best if it is, and returns its value or, if that is under `floor`, any number that is too. */
  private *consider(line: Position, floor = this.bestValue): Generator<void, number> {
    const estimate = this.value.of(line, Math.min(floor, this.bestValue));
    if (estimate <= this.bestValue) return estimate + this.value.knownReply(line);
    const value = estimate + (yield* this.value.afterReply(line));
    if (value > this.bestValue) [this.best, this.bestValue] = [line, value];
    return value;
  }

  private cellHint(unit: Combatant, cell: number): number {
    const key = `${cell} ${unit.id}`;
    let hint = this.hints.get(key);
    if (hint === undefined) {
      const { members, opening } = this.setting;
      const member = members.get(unit.id) as Member;
      const damage = opening.on(unit.id, cell).reduce((sum, { blow }) => sum + expectedDamage(blow), 0);
      hint = member.scoreAt(cell) - damage * member.weights.threat * (unit.leader ? 3 : 0.4);
      this.hints.set(key, hint);
    }
    return hint;
  }

  private aimForValue(): Aim {
    return {
      scoreOf: (line, floor) => this.consider(line, floor),
      slack: 0.3 * this.root.snapshot.typicalHp,
      enough: Infinity,
      appealOf: ({ leader }) => (leader ? 2 : 1),
      cellHint: (unit, cell) => this.cellHint(unit, cell),
    };
  }

  /** 0 for a line that leaves a leader safe. Above that, it grows with the damage that is too much. */
  private *dangerTo(leader: Combatant, line: Position): Generator<void, number> {
    if (this.value.winChance(line) === 1) return 0;
    const [exposure] = exposureOf(line, [leader.id], this.setting.opening);
    if (!exposure) return 10;
    const { unit, most, deathChance } = exposure;
    const excess = (most - effectiveHpAfterBleed(unit)) / this.root.snapshot.typicalHp;
    if (deathChance > 0) return deathChance * (0.3 + Math.max(0, excess));
    return (yield* this.value.afterReply(line)) < 0 ? 0.3 + excess / 10 : 0;
  }

  private aimToShelter(leader: Combatant): Aim {
    const search = this;
    return {
      *scoreOf(line): Generator<void, number> {
        const danger = yield* search.dangerTo(leader, line);
        if (danger < 0.3) yield* search.consider(line);
        if (danger <= 0) return 0;
        // Wounds on the enemy are steps toward a kill that may be the way out.
        let wounds = 0;
        for (const { isEnemy, unit, damage } of tallyOf(line).tolls.values())
          if (isEnemy) wounds += damage / effectiveHp(unit);
        return -danger - 0.3 / (1 + wounds);
      },
      slack: 0.5,
      enough: 0,
      appealOf: () => 1,
      cellHint: (unit, cell) => (unit.leader ? this.cellHint(unit, cell) / 3 : 0),
    };
  }
}
