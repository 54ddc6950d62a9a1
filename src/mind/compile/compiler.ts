// Compiles a definition into nodes, and lays out the memory that they need.
import { describeValue } from '../../core/errors.js';
import { hint, likelyWord } from '../../core/spelling.js';
import type { NodeKind } from '../debug/view.js';
import type { MindNode, NodeInfo } from '../runtime/node.js';
import type { Slot } from '../runtime/slots.js';
import type { DefinitionCursor } from './cursor.js';
import { type BehaviorRegistry, checkSize } from './registry.js';

interface Subtree {
  readonly source: DefinitionCursor;
  /** The subtrees that this one may use. */
  readonly scope: Map<string, Subtree>;
  used: boolean;
}

/** A node's definition, and where its node is to go. */
export interface NodeSite {
  readonly source: DefinitionCursor;
  readonly parent: MindNode | undefined;
  readonly edge?: string;
  readonly name?: string;
}

/** A kind of node, under the key that marks it in a definition. */
export interface NodeSyntax {
  /** Its other settings, besides `name`. */
  readonly keys: readonly string[];
  readonly compile: (compiler: Compiler, site: NodeSite) => MindNode;
}

export class Compiler {
  readonly registry: BehaviorRegistry;
  /** The only events that a transition may wait for, if the game has listed them. */
  readonly events: readonly string[] | undefined;
  readonly nodes: MindNode[] = [];
  readonly slots: Slot[] = [{ name: 'wake' }, { name: 'time' }];
  /** Whether some node draws on the random stream. */
  draws = false;
  /** Where each state is defined. */
  readonly stateSources = new Map<MindNode, DefinitionCursor>();
  /** What cannot be read until every node exists. */
  readonly pending: (() => void)[] = [];
  private readonly kinds: ReadonlyMap<string, NodeSyntax>;
  private readonly compileAction: NodeSyntax['compile'];
  private readonly paths = new Map<string, number>();
  private scope = new Map<string, Subtree>();
  private readonly open: Subtree[] = [];
  private depth = 0;

  constructor(
    registry: BehaviorRegistry,
    kinds: ReadonlyMap<string, NodeSyntax>,
    compileAction: NodeSyntax['compile'],
    events: readonly string[] | undefined,
  ) {
    this.events = events;
    this.registry = registry;
    this.kinds = kinds;
    this.compileAction = compileAction;
  }

  get keywords(): string[] {
    return [...this.kinds.keys()];
  }

  node(source: DefinitionCursor, parent: MindNode | undefined, edge?: string, name?: string): MindNode {
    return this.within(() => {
      const { keys } = source;
      // Alone, "maxRuns" is no node, so it is left to a game that has an action of that name.
      const isAction = keys.length === 1 && this.registry.has('actions', 'maxRuns');
      const [keyword, otherKeyword] = keys.filter((key) => this.kinds.has(key) && !(isAction && key === 'maxRuns'));
      const kind = this.kinds.get(keyword);
      const site = { source, parent, edge, name: source.at('name').given ? source.at('name').text() : name };
      if (!kind) return this.withoutKeyword(site);
      if (otherKeyword)
        source.report(`cannot be both "${keyword}" and "${otherKeyword}". Remove one, or set it to null.`);
      else source.group([keyword, ...kind.keys, 'name']);
      return kind.compile(this, site);
    });
  }

  /** Reads the `do` of an option or a step. Without one, it is the action of the same name. */
  nodeOrAction(entry: DefinitionCursor, parent: MindNode, name: string): MindNode {
    return this.node(entry.at('do').given ? entry.at('do') : entry.replaced(name), parent, name);
  }

  /** Runs the reading of one node, so that the calls that it reads are known to be its own. */
  within<Made extends MindNode>(compile: () => Made): Made {
    checkSize(this.slots.length / 4, ++this.depth);
    const since = this.registry.calls.length;
    const node = compile();
    this.registry.attribute(since, node.info.path);
    this.depth--;
    return node;
  }

  /**
   * Makes a node and gives it a mark. Its path is made of names and not of positions or numbers, so that a save still
   * finds it after its siblings are reordered or its timer is tuned.
   */
  make<Made extends MindNode>(
    site: NodeSite,
    kind: NodeKind,
    id: string,
    label: string,
    create: (info: NodeInfo) => Made,
  ): Made {
    const { parent, edge, name } = site;
    const prefix = parent ? `${parent.info.path}/` : '';
    const stem = (edge === undefined || parent?.info.kind === 'chance' ? '' : `${edge}:`) + (name ?? id);
    const escaped = stem.replace(/[%/~#]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
    const count = (this.paths.get(prefix + escaped) ?? 0) + 1;
    this.paths.set(prefix + escaped, count);
    const segment = count > 1 ? `${escaped}~${count}` : escaped;
    const path = prefix + segment;
    const slot = this.slots.push({ name: `${path}#${kind}`, choices: () => node.choices() }) - 1;
    const node = create({ kind, parent, segment, path, edge, label: name ?? label, slot });
    this.nodes.push(node);
    return node;
  }

  later(compile: () => void): void {
    checkSize(this.pending.push(compile), 0);
  }

  /** Gives a node one more slot. */
  slot({ path }: NodeInfo, holds: string, details?: Omit<Slot, 'name'>): number {
    return this.slots.push({ name: `${path}#${holds}`, ...details }) - 1;
  }

  subtrees({ source, parent, edge, name }: NodeSite): MindNode {
    const outer = this.scope;
    const scope = new Map(outer);
    const own = source.at('subtrees').table();
    for (const [key, entry] of own) scope.set(key, { source: entry, scope, used: false });
    this.scope = scope;
    const node = this.node(source.at('do'), parent, edge, name);
    this.scope = outer;
    for (const [key, entry] of own) if (!scope.get(key)?.used) entry.report('is never used.');
    return node;
  }

  /** Each use is a copy of the subtree, with its own memory. */
  use(site: NodeSite): MindNode {
    const source = site.source.at('use');
    const [name, outer] = [source.text(), this.scope];
    const subtree = outer.get(name);
    if (!subtree) {
      if (name) source.report(`is ${describeValue(name)}, which is no subtree.${hint(name, outer.keys())}`);
      return this.placeholder(site);
    }
    if (this.open.includes(subtree)) {
      const cycle = this.open.slice(this.open.indexOf(subtree)).map((member) => member.source.path.at(-1));
      source.report(`makes a cycle: ${[...cycle, name].join(' → ')}.`);
      return this.placeholder(site);
    }
    subtree.used = true;
    this.open.push(subtree);
    this.scope = subtree.scope;
    const node = this.node(subtree.source, site.parent, site.edge, site.name ?? name);
    this.scope = outer;
    this.open.pop();
    return node;
  }

  /** Reads what has no keyword: an action, a `do` that only gives a node a name, or a mistake. */
  private withoutKeyword(site: NodeSite): MindNode {
    const { source, parent, edge, name } = site;
    const keys = source.keys.filter((key) => key !== 'name');
    if (keys.length === 1 && keys[0] === 'do') return this.node(source.at('do'), parent, edge, name);
    if (source.keys.length <= 1) return this.compileAction(this, site);
    const settings = new Set([...this.kinds.values()].flatMap(({ keys }) => keys));
    const misspelled = source.keys.find((key) => !settings.has(key) && likelyWord(key, this.keywords));
    if (misspelled) source.at(misspelled).report(`is not a kind of node.${hint(misspelled, this.keywords)}`);
    else source.report(`must be one action, or have one of these keys: ${this.keywords.join(', ')}.`);
    return this.placeholder(site);
  }

  private placeholder({ source, parent }: NodeSite): MindNode {
    return this.compileAction(this, { source: source.replaced(() => {}), parent });
  }
}
