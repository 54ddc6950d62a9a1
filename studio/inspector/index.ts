import { DenizenError } from 'denizen';
import { h, render } from 'preact';
import type { Inspector, InspectorOptions, InspectorTarget } from './api.js';
import { Panel } from './panel.js';
import { createHost } from './shadow-host.js';
import { commanderSubject, mindSubject } from './subjects/agents.js';
import { battleSubject } from './subjects/battle.js';
import { marketSubject } from './subjects/market.js';
import type { Edit, Subject } from './subjects/subject.js';

export type { Inspector, InspectorOptions, InspectorTarget } from './api.js';

const REFRESH_MS = 200;
/** By kind. The inspector does not use the kinds' descriptors, which would add both engines to a game's bundle. */
const GAME_SUBJECTS = { market: marketSubject, battle: battleSubject };

/** The target as it is at this moment. */
function subjectOf(target: InspectorTarget): Subject {
  if (typeof target === 'object' && target !== null) {
    if ('mind' in target && ('state' in target || 'states' in target)) return mindSubject(target);
    if ('commander' in target && typeof target.ids === 'function') return commanderSubject(target);
    if ('kind' in target && 'command' in target && Object.hasOwn(GAME_SUBJECTS, target.kind))
      return GAME_SUBJECTS[target.kind](target as never);
  }
  throw new DenizenError(
    'bad-argument',
    'The target must be a market, a battle, { commander, ids }, { mind, state } or { mind, states }.',
  );
}

function checked(target: InspectorTarget): InspectorTarget {
  subjectOf(target);
  return target;
}

/** Shows what any character of a mind, a market or a battle is doing and why, over your game or inside an element. */
export function mountInspector(options: InspectorOptions): Inspector {
  let target = checked(options?.target);
  let { id } = options;
  let [folded, destroyed] = [false, false];
  const root = createHost(options.element);

  function refresh(): void {
    if (destroyed) return;
    const subject = subjectOf(target);
    id ??= subject.cast().find(({ ids }) => ids.length > 0)?.ids[0];
    const folding = options.element ? undefined : { folded, toggle };
    render(h(Panel, { subject, id, folding, pick, apply }), root);
  }

  function toggle(): void {
    folded = !folded;
    refresh();
  }

  function select(chosen: string): void {
    id = chosen;
    refresh();
  }

  function pick(chosen: string): void {
    select(chosen);
    options.onSelect?.(chosen);
  }

  function apply(edit: Edit): void {
    try {
      (options.command ? options : (target as Pick<InspectorOptions, 'command'>)).command?.(edit);
    } finally {
      refresh();
    }
  }

  refresh();
  const poll = (): void => {
    if (!folded && !document.hidden) refresh();
  };
  const timer = options.live === false ? undefined : setInterval(poll, REFRESH_MS);
  return {
    refresh,
    select,
    setTarget(next): void {
      target = checked(next);
      refresh();
    },
    destroy(): void {
      destroyed = true;
      clearInterval(timer);
      render(null, root);
      root.host.remove();
    },
  };
}
