import type { MindState } from 'denizen/mind';
import type { InspectedCommander, InspectedMind } from '../api.js';
import type { CharacterSnapshot, Subject } from './subject.js';

export function mindSubject(target: InspectedMind): Subject {
  const states = (): ReadonlyMap<string, MindState> =>
    'states' in target ? target.states : new Map([[target.mind.name, target.state]]);
  return {
    cast: () => [{ title: target.mind.name, ids: [...states().keys()] }],
    nameOf: (id) => id,
    portray(id): CharacterSnapshot | undefined {
      const [{ mind }, state] = [target, states().get(id)];
      if (!state) return undefined;
      const view = mind.inspect(state);
      const why = mind.explain(state);
      return {
        tags: [mind.activeState(state) ?? view.root.status],
        why: { ...why, headline: id + why.headline.slice(mind.name.length) },
        minds: [{ title: 'Mind', view }],
        groups: [],
      };
    },
  };
}

export function commanderSubject(target: InspectedCommander): Subject {
  const { commander } = target;
  const ids = [...target.ids()];
  return {
    cast: () => [{ title: 'Units', ids }],
    nameOf: (id) => id,
    portray(id): CharacterSnapshot | undefined {
      if (!ids.includes(id)) return undefined;
      return {
        tags: [],
        why: commander.explain(id),
        minds: [{ title: 'Brain', view: commander.inspect(id) }],
        groups: [],
      };
    },
  };
}
