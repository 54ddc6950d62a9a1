// What a turn would do, for the forecast's card and the board. It is read from the battle's own preview of the turn's
// events, so it cannot disagree with what then happens.
import type { Point } from 'denizen/nav';
import type { Battle, BattleAction, BattleEvent, BattleView, Forecast, Orders, UnitView } from 'denizen/tactics';
import { areAllies, unitIn } from './moment.js';
import { exact, percent } from './numbers.js';

/** What becomes of one unit if every strike hits. */
export interface UnitOutlook {
  readonly unit: UnitView;
  readonly hp: number;
  readonly notes: readonly string[];
  /** `mishap` is harm to another unit of the actor's own side. */
  readonly tone: 'harm' | 'help' | 'mishap';
}

export interface Outlook {
  /** The acting unit comes last. */
  readonly units: readonly UnitOutlook[];
  /** The cells that an ability covers, or the door or chest that is opened. */
  readonly cells: readonly Point[];
  readonly pushes: readonly { readonly unit: UnitView; readonly path: readonly Point[] }[];
}

type Strike = Extract<BattleEvent, { type: 'strike' }>;

const isCounter = (event: BattleEvent): event is Strike => event.type === 'strike' && event.kind === 'counter';
const isPush = (event: BattleEvent): event is BattleEvent & { type: 'move' } => event.type === 'move' && !!event.pushed;

function subjectOf(event: BattleEvent): string | undefined {
  if (event.type === 'strike' || event.type === 'heal') return event.target;
  const isGain = event.type === 'effect' && event.change === 'gained';
  return isGain || isPush(event) || event.type === 'health' || event.type === 'again' ? event.unit : undefined;
}

function harmInWords(lost: number, absorbed = 0, what = 'damage'): string {
  return `${exact(lost + absorbed)} ${what}${absorbed > 0 ? `, ${exact(absorbed)} absorbed` : ''}`;
}

function noteOn(event: BattleEvent, view: BattleView): string | undefined {
  switch (event.type) {
    case 'strike':
      return event.kind === 'counter'
        ? undefined
        : event.hit
          ? harmInWords(event.damage, event.absorbed)
          : 'cannot be hit';
    case 'heal':
      return `heals ${exact(event.amount)}`;
    case 'health':
      return harmInWords(-event.amount, event.absorbed, event.cause === 'collision' ? 'on impact' : 'from traps');
    case 'move':
      return `moved ${event.path.length - 1}`;
    case 'effect':
      return `${event.effect} (${effectFacts(view.effects[event.effect]).join(', ')})`;
    default:
      return 'acts again';
  }
}

function effectFacts(effect: BattleView['effects'][string]): string[] {
  const { stun, shield, damage, heal, rounds } = effect;
  const changes = (['attack', 'defense', 'move', 'accuracy'] as const).map((stat) => {
    const amount = effect[stat] ?? 0;
    return amount !== 0 && `${stat} ${amount > 0 ? '+' : ''}${exact(amount)}`;
  });
  return [
    stun && 'stuns',
    shield > 0 && `shields ${exact(shield)}`,
    damage > 0 && `${exact(damage)} damage a round`,
    heal > 0 && `heals ${exact(heal)} a round`,
    ...changes,
    `${rounds} round${rounds === 1 ? '' : 's'}`,
  ].filter((fact) => fact !== false);
}

function replyTo(hit: readonly BattleEvent[], miss: readonly BattleEvent[], odds = 1): string {
  const [onHit, onMiss] = [hit.find(isCounter), miss.find(isCounter)];
  const counter = onHit ?? onMiss;
  if (!counter?.hit) return 'No strike back';
  // After a push, a forecast's odds already count the chance of the miss.
  const chance = odds < 1 && (onHit || !hit.some(isPush)) ? ` · ${percent(odds)} to hit` : '';
  return `${onHit ? 'Strikes back' : 'After a miss'}: ${harmInWords(counter.damage, counter.absorbed)}${chance}`;
}

export function outlookOf(
  battle: Battle,
  view: BattleView,
  orders: Orders,
  forecast?: Forecast<BattleAction>,
): Outlook {
  const [hit, miss] = [battle.preview(orders), battle.preview(orders, 'miss')];
  const actor = unitIn(view, orders.unit) as UnitView;
  const isFight = hit.some(({ type }) => type === 'strike');
  const ids = new Set([...hit.map(subjectOf).filter((id) => id !== actor.id), actor.id]);
  const units = [...ids].flatMap((id): UnitOutlook[] => {
    const unit = unitIn(view, id);
    if (!unit) return [];
    const own = hit.filter((event) => subjectOf(event) === id);
    const chance = forecast?.impacts.find((impact) => impact.unit === id)?.chance;
    const mayMiss = miss.some((event) => event.type === 'strike' && event.target === id && !event.hit);
    const notes = [
      ...own.flatMap((event) => noteOn(event, view) ?? []),
      ...(mayMiss && chance !== 0 ? [chance === undefined ? 'may miss' : `${percent(chance)} to hit`] : []),
      ...(unit === actor && isFight ? [replyTo(hit, miss, forecast?.counter?.chance)] : []),
    ];
    const hp = own.reduce((left, event) => ('hp' in event ? event.hp : left), unit.hp);
    const isHarmed = own.some(({ type }) => type === 'strike' || type === 'health');
    const tone = !isHarmed ? 'help' : unit !== actor && areAllies(view, unit.team, actor.team) ? 'mishap' : 'harm';
    return notes.length > 0 ? [{ unit, hp, notes, tone }] : [];
  });
  return {
    units,
    cells: hit.flatMap((event) => (event.type === 'cast' ? event.cells : event.type === 'open' ? [event.at] : [])),
    pushes: hit.filter(isPush).map(({ unit, path }) => ({ unit: unitIn(view, unit) as UnitView, path })),
  };
}
