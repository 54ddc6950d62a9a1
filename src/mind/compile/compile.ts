import { formatProblem, type Problem } from '../../core/errors.js';
import { readParallel, readSeries } from '../behavior-tree/composites.js';
import { readCooldown, readInvert, readLoop, readTimeout } from '../behavior-tree/decorators.js';
import { readAction, readCheck, readWait } from '../behavior-tree/leaves.js';
import type { Behaviors } from '../behaviors.js';
import { readChance, readIf, readSwitch } from '../decision-tree/nodes.js';
import { PLANNER_KEYS, readPlanner } from '../goap/compile.js';
import type { Node } from '../runtime/node.js';
import type { Slot } from '../runtime/slots.js';
import { checkReach, MACHINE_KEYS, readGoto, readMachine } from '../state-machine/compile.js';
import { readUtility } from '../utility/utility.js';
import { type Kind, Reader } from './compiler.js';
import { Source } from './cursor.js';
import { Vocabulary } from './registry.js';

export const KINDS: ReadonlyMap<string, Kind> = new Map<string, Kind>([
  ['check', { keys: [], read: readCheck }],
  ['if', { keys: ['do', 'else', 'reactive'], read: readIf }],
  ['switch', { keys: ['cases', 'else', 'reactive'], read: readSwitch }],
  ['chance', { keys: [], read: readChance }],
  ['states', { keys: MACHINE_KEYS, read: readMachine }],
  ['goto', { keys: [], read: readGoto }],
  ['sequence', { keys: ['reactive'], read: readSeries }],
  ['selector', { keys: ['reactive'], read: readSeries }],
  ['parallel', { keys: ['until'], read: readParallel }],
  ['invert', { keys: [], read: readInvert }],
  ['repeat', { keys: ['do'], read: readLoop }],
  ['retry', { keys: ['do'], read: readLoop }],
  ['cooldown', { keys: ['do'], read: readCooldown }],
  ['timeout', { keys: ['do'], read: readTimeout }],
  ['wait', { keys: [], read: readWait }],
  ['utility', { keys: ['inertia', 'near', 'reactive'], read: readUtility }],
  ['goals', { keys: PLANNER_KEYS, read: readPlanner }],
  ['subtrees', { keys: ['do'], read: (reader, site) => reader.subtrees(site) }],
  ['use', { keys: [], read: (reader, site) => reader.use(site) }],
]);

/** A definition, ready to run if it has no problems. */
export interface Compiled {
  readonly root: Node;
  /** Each comes after its parent. */
  readonly nodes: readonly Node[];
  readonly slots: readonly Slot[];
  readonly calls: Vocabulary['calls'];
  readonly draws: boolean;
  readonly problems: Problem[];
}

export function compile(
  behaviors: Behaviors<never>,
  definition: unknown,
  path: Problem['path'] = [],
  allowUnknown = false,
): Compiled {
  const found: Problem[] = [];
  const reader = new Reader(new Vocabulary(behaviors, allowUnknown), KINDS, readAction);
  const root = reader.node(new Source(definition, path, found), undefined);
  for (const read of reader.pending) read();
  if (found.length === 0) checkReach(root, reader.charted);
  // A subtree or an any-state transition is read once for each use, but its faults are told once.
  const problems = [...new Map(found.map((problem) => [formatProblem(problem), problem])).values()];
  const { nodes, slots, vocabulary, draws } = reader;
  return { root, nodes, slots, calls: vocabulary.calls, draws, problems };
}
