// What is known of a battle as it stands. It is worked out once, and forgotten when the battle moves.
import type { Battle, BattleAction, BattleCommand, BattleEvent, BattleView, Decision, UnitView } from 'denizen/tactics';

export interface Moment {
  /** All of the battle, whatever the fog. */
  readonly all: BattleView;
  /** The team that the user plays. With several, it is the one whose phase it is. */
  readonly side: string | undefined;
  /** What the user may see. */
  readonly view: BattleView;
  /** The next brain's decision, if it has been thought out ahead of its turn. */
  decided?: Decision<BattleAction> | undefined;
}

const moments = new WeakMap<Battle, Moment>();

/** Units of one sort share a name, so each takes the number that ends its id. A count of them would see through fog. */
export function numberedName(id: string, name: string): string {
  const [number] = /\d+$/.exec(id) ?? [];
  return number === undefined || /\d$/.test(name) ? name : `${name} ${number}`;
}

function withNumberedNames(view: BattleView): BattleView {
  return { ...view, units: view.units.map((unit) => ({ ...unit, name: numberedName(unit.id, unit.name) })) };
}

export function momentOf(battle: Battle): Moment {
  let moment = moments.get(battle);
  if (!moment) {
    const all = withNumberedNames(battle.view());
    const played = all.units.filter(({ brain }) => brain === 'player').map(({ team }) => team);
    const side = played.find((team) => team === all.phase) ?? played.at(0);
    moment = {
      all,
      side,
      view: side !== undefined && battle.world.fog && !all.ending ? withNumberedNames(battle.view(side)) : all,
    };
    moments.set(battle, moment);
  }
  return moment;
}

/** Lets brains take up to this many turns. Returns how many they took. */
export function playTurns(battle: Battle, turns: number): number {
  for (let taken = 0; taken < turns; taken++) {
    const decided = moments.get(battle)?.decided;
    if (decided) battle.apply(decided);
    else if (!battle.playNext()) return taken;
    moments.delete(battle);
  }
  return turns;
}

/** Carries out a command. Returns the turns that it counts as on the timeline, so that stepping back undoes orders. */
export function runCommand(battle: Battle, command: BattleCommand): number {
  battle.command(command);
  moments.delete(battle);
  return command.type === 'act' || command.type === 'endPhase' ? 1 : 0;
}

export function unitIn(view: BattleView, id: string | undefined): UnitView | undefined {
  return view.units.find((unit) => unit.id === id);
}

/** Whether the fog kept some of an event from the view's team. */
export function isHidden({ hiddenFrom }: BattleEvent, { team }: BattleView): boolean {
  return team !== null && !!hiddenFrom?.includes(team);
}

/** The user's units that have yet to act in this phase. */
export function awaiting(view: BattleView): UnitView[] {
  const ready = new Set(view.ready);
  return view.units.filter(({ id, brain }) => brain === 'player' && ready.has(id));
}

export function areAllies({ alliances }: BattleView, team: string, other: string): boolean {
  return team === other || alliances.some((teams) => teams.includes(team) && teams.includes(other));
}

type Enlisted = Battle['world']['units'][string];

/** Every unit that the world names, those that arrive later among them. */
export function allUnits({ units, script }: Battle['world']): Map<string, Enlisted> {
  const arrivals = Object.values(script).flatMap(({ arrive }) => Object.entries(arrive ?? {}));
  return new Map([...Object.entries(units), ...arrivals]);
}
