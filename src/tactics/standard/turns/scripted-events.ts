import { sortedEntries } from '../../../core/data.js';
import { arrive, changeTerrain, defect, leave, wake } from '../state/changes.js';
import type { Draft } from '../state/draft.js';
import { pointAt } from '../state/fighter.js';

/** Plays the world's scripted events for the round that is beginning. Units that have fallen or left are skipped. */
export function playScript(draft: Draft): void {
  const { state } = draft;
  for (const [, scripted] of sortedEntries(state.setup.world.script)) {
    if (scripted.round !== state.round) continue;
    if (scripted.say !== undefined) draft.emit({ type: 'say', text: scripted.say });
    const changes = scripted.terrain?.map(({ at, to }) => ({ at: pointAt(at), to }));
    if (changes) changeTerrain(draft, changes);
    for (const unit of state.units.filter(({ id }) => scripted.leave?.includes(id))) leave(draft, unit);
    for (const [id, team] of sortedEntries(scripted.defect ?? {})) {
      const unit = draft.find(id);
      if (unit) defect(draft, unit, team);
    }
    for (const [id, settings] of sortedEntries(scripted.arrive ?? {})) {
      if (!draft.find(id) && !state.gone.some((unit) => unit.id === id)) arrive(draft, id, settings);
    }
    for (const group of scripted.wake ?? []) wake(draft, group);
    draft.updateSightings();
  }
}
