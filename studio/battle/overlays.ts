// What the brains know and plan, for showing over the board. Asking never changes the battle.
import type { Why } from 'denizen';
import type { Battle, BattleAction, CellScore, Decision, UnitView } from 'denizen/tactics';
import { inBattleWords } from '../inspector/subjects/battle.js';
import { rewordWhy } from '../inspector/subjects/relabel.js';
import { areAllies, momentOf, unitIn } from './moment.js';
import { nameOf } from './text.js';

export const OVERLAYS = [
  { name: 'Threat', key: 't', does: 'Show the damage that enemies could deal on each cell' },
  { name: 'Scores', key: 's', does: "Show the selected unit's scores, and the options it turns down" },
  { name: 'Intentions', key: 'i', does: "Show next phase's intentions" },
  { name: 'Costs', key: 'c', does: "Show each cell's cost and cover" },
] as const;

export type Overlay = (typeof OVERLAYS)[number]['name'];

export interface OverlayData {
  /** For each cell, the damage that `to` could suffer there. */
  readonly threat?: { readonly to: string; readonly cells: readonly number[] } | undefined;
  readonly scores?: readonly CellScore<BattleAction>[] | undefined;
  /** The options that the selected unit would weigh now. */
  readonly why?: Why | undefined;
  readonly intentions?: readonly Decision<BattleAction>[] | undefined;
}

function threatTo(battle: Battle, selected: UnitView | undefined): OverlayData['threat'] {
  const { view, side } = momentOf(battle);
  const team = side ?? selected?.team ?? view.teams[0];
  const unit = selected?.team === team ? selected : undefined;
  return { to: unit?.name ?? team, cells: battle.threat(team, unit?.id) };
}

/** The plans of the next team that is against the user, or against the team now acting. */
function nextIntentions(battle: Battle): OverlayData['intentions'] {
  const { view, side } = momentOf(battle);
  const now = Math.max(0, view.teams.indexOf(view.phase ?? ''));
  const team = [...view.teams.slice(now + 1), ...view.teams.slice(0, now + 1)].find(
    (each) =>
      !view.neutral.includes(each) &&
      !areAllies(view, each, side ?? view.teams[now]) &&
      view.units.some((unit) => unit.team === each),
  );
  return team === undefined ? [] : battle.intentions(team, view.team ?? team);
}

/** The overlays that cover the whole board are slow in a large battle, so they may be `kept` from an earlier look. */
export function computeOverlays(
  battle: Battle,
  shown: ReadonlySet<Overlay>,
  selected: UnitView | undefined,
  kept: OverlayData = {},
): OverlayData {
  const { view } = momentOf(battle);
  if (view.ending) return {};
  // In fog, an enemy's scores would give away where its hidden friends stand.
  const isSecret = !unitIn(view, selected?.id)?.brain;
  const scored = shown.has('Scores') && !isSecret ? selected : undefined;
  return {
    threat: shown.has('Threat') ? (kept.threat ?? threatTo(battle, selected)) : undefined,
    scores: scored && battle.scores(scored.id),
    why: scored && rewordWhy(battle.decide(scored.id).why, (text) => inBattleWords(text, (id) => nameOf(battle, id))),
    intentions: shown.has('Intentions') ? (kept.intentions ?? nextIntentions(battle)) : undefined,
  };
}
