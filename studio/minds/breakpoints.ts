// Pausing when a character enters a state or a node. Nodes go by their paths, which outlast an edit of the mind.
import type { MindView, NodeView } from 'denizen/mind';
import type { Workspace } from '../app/workspace.js';
import { Signal } from '../run/signal.js';
import type { AnySession } from '../run/stage.js';
import { notify } from '../ui/notices.js';

/** The nodes that a mind went into between two looks at it. That includes states that it only passed through. */
export function nodesEntered(before: MindView | undefined, after: MindView): NodeView[] {
  const chainOf = (machine: NodeView | undefined): string =>
    (machine?.transitions ?? []).flatMap(({ from, to, taken }) => (taken ? `${from}>${to}` : [])).join();
  const isNewTick = before?.time !== after.time;
  const visit = (old: NodeView | undefined, node: NodeView): NodeView[] => {
    if (node.status === 'idle') return [];
    const isEntered = !old?.taken || old.status === 'idle' || (old.status !== 'running' && isNewTick);
    // A machine shows its latest transitions until it makes others.
    const ways = chainOf(old) === chainOf(node) ? [] : (node.transitions ?? []).filter(({ taken }) => taken);
    const inner = node.children.flatMap((child) => {
      const earlier = old?.taken ? old.children.find(({ path }) => path === child.path) : undefined;
      const wasCurrent = earlier?.taken && earlier.status === 'running';
      const isPassed = ways.some(({ from, to }) => to === child.path || (from === child.path && !wasCurrent));
      return isPassed ? visit(undefined, child) : child.taken ? visit(earlier, child) : [];
    });
    return isEntered ? [node, ...inner] : inner;
  };
  return visit(before?.root, after.root);
}

export function mindOf({ stage, sim }: AnySession, id: string | undefined): MindView | undefined {
  try {
    return id !== undefined && stage.has(sim, id) ? sim.inspect(id) : undefined;
  } catch {
    // A shop has no mind, and nor has a unit that is only a thing.
    return undefined;
  }
}

export const breakpoints = {
  changed: new Signal(),
  /** The character that is watched. */
  id: undefined as string | undefined,
  paths: new Set<string>(),
};

/** Returns a function that tells which marked node, if any, has been entered since it was last called. */
function watcher(session: AnySession): () => NodeView | undefined {
  let before = mindOf(session, breakpoints.id);
  return () => {
    const [old, now] = [before, mindOf(session, breakpoints.id)];
    before = now;
    return now && nodesEntered(old, now).find(({ path }) => breakpoints.paths.has(path));
  };
}

let disarm = (): void => {};

function arm(session: AnySession | undefined): void {
  disarm();
  if (!session || breakpoints.paths.size === 0) return;
  let entered = watcher(session);
  const stop = session.moved.on((how) => {
    if (how !== 'played' || !session.playing) entered = watcher(session);
  });
  session.shouldPause = () => {
    const node = entered();
    const clear = { name: 'Clear', run: (): void => setBreakpoints(breakpoints.id, []) };
    if (node)
      notify(
        `Paused: ${session.stage.subject(session.sim).nameOf(breakpoints.id ?? '')} entered ${node.label}.`,
        'info',
        clear,
      );
    return node !== undefined;
  };
  disarm = () => {
    stop();
    session.shouldPause = undefined;
  };
}

export function setBreakpoints(id: string | undefined, paths: Iterable<string>): void {
  Object.assign(breakpoints, { id, paths: new Set(paths) });
  breakpoints.changed.emit();
}

let isFollowing = false;

/** Keeps the breakpoints in force through reruns, until another world is opened. */
export function followRuns(workspace: Workspace): void {
  if (isFollowing) return;
  isFollowing = true;
  let { session, source } = workspace;
  breakpoints.changed.on(() => arm(workspace.session));
  workspace.changed.on(() => {
    if (workspace.source?.id !== source?.id) setBreakpoints(undefined, []);
    else if (workspace.session !== session) arm(workspace.session);
    ({ session, source } = workspace);
  });
}

/** Goes back to the latest entry into a marked node, searching ever longer stretches. Returns whether there was one. */
export function rewindToEntry(session: AnySession): boolean {
  const { timeline, stage } = session;
  const present = timeline.now;
  let found: number | undefined;
  session.pause();
  session.jump(() => {
    for (let [to, span] = [present - 1, 16 * stage.stepTicks]; to > 0 && found === undefined; span *= 4) {
      const from = Math.max(0, to - span);
      timeline.seek(from);
      const entered = watcher(session);
      session.advanceUntil(to - from, () => {
        if (entered()) found = timeline.now;
        return false;
      });
      to = from;
    }
    timeline.seek(found ?? present);
  });
  return found !== undefined;
}
