import { formatProblem, type Problem } from '../../core/errors.js';
import { compileParallel, compileSeries } from '../behavior-tree/composites.js';
import { compileCooldown } from '../behavior-tree/cooldown.js';
import { compileInvert, compileLoop, compileMaxRuns, compileTimeout } from '../behavior-tree/decorators.js';
import { compileAction, compileCheck, compileWait } from '../behavior-tree/leaves.js';
import type { Behaviors } from '../behaviors.js';
import { compileChance, compileIf, compileSwitch } from '../decision-tree/nodes.js';
import { compilePlanner, PLANNER_KEYS } from '../goap/compile.js';
import type { CheckOptions } from '../mind.js';
import type { MindNode } from '../runtime/node.js';
import type { Slot } from '../runtime/slots.js';
import { checkReachable, compileGoto, compileMachine, MACHINE_KEYS } from '../state-machine/compile.js';
import { compileUtility } from '../utility/utility.js';
import { Compiler, type NodeSyntax } from './compiler.js';
import { DefinitionCursor } from './cursor.js';
import { BehaviorRegistry } from './registry.js';

export const KINDS: ReadonlyMap<string, NodeSyntax> = new Map<string, NodeSyntax>([
  ['check', { keys: [], compile: compileCheck }],
  ['if', { keys: ['do', 'else', 'reactive'], compile: compileIf }],
  ['switch', { keys: ['cases', 'else', 'reactive'], compile: compileSwitch }],
  ['chance', { keys: [], compile: compileChance }],
  ['states', { keys: MACHINE_KEYS, compile: compileMachine }],
  ['goto', { keys: [], compile: compileGoto }],
  ['sequence', { keys: ['reactive'], compile: compileSeries }],
  ['selector', { keys: ['reactive'], compile: compileSeries }],
  ['parallel', { keys: ['until'], compile: compileParallel }],
  ['invert', { keys: [], compile: compileInvert }],
  ['repeat', { keys: ['do'], compile: compileLoop }],
  ['retry', { keys: ['do'], compile: compileLoop }],
  ['maxRuns', { keys: ['do'], compile: compileMaxRuns }],
  ['cooldown', { keys: ['do', 'resetOnLeave'], compile: compileCooldown }],
  ['timeout', { keys: ['do'], compile: compileTimeout }],
  ['wait', { keys: [], compile: compileWait }],
  ['utility', { keys: ['inertia', 'near', 'reactive'], compile: compileUtility }],
  ['goals', { keys: PLANNER_KEYS, compile: compilePlanner }],
  ['subtrees', { keys: ['do'], compile: (compiler, site) => compiler.subtrees(site) }],
  ['use', { keys: [], compile: (compiler, site) => compiler.use(site) }],
]);

/** A definition, ready to run if it has no problems. */
export interface CompiledDefinition {
  readonly root: MindNode;
  /** Each comes after its parent. */
  readonly nodes: readonly MindNode[];
  readonly slots: readonly Slot[];
  readonly calls: BehaviorRegistry['calls'];
  readonly draws: boolean;
  readonly problems: Problem[];
}

export function compile(
  behaviors: Behaviors<never>,
  definition: unknown,
  { path = [], allowUnknown = false, events }: CheckOptions = {},
): CompiledDefinition {
  const found: Problem[] = [];
  const compiler = new Compiler(new BehaviorRegistry(behaviors, allowUnknown), KINDS, compileAction, events);
  const root = compiler.node(new DefinitionCursor(definition, path, found), undefined);
  for (const finish of compiler.pending) finish();
  if (found.length === 0) checkReachable(root, compiler.stateSources);
  // A subtree or an any-state transition is read once for each use, but its faults are told once.
  const problems = [...new Map(found.map((problem) => [formatProblem(problem), problem])).values()];
  const { nodes, slots, registry, draws } = compiler;
  return { root, nodes, slots, calls: registry.calls, draws, problems };
}
