// Compiles a definition into nodes, and lays out the memory that they need.
import { describeValue } from '../../core/errors.js';
import { hint, likelyWord } from '../../core/spelling.js';
import type { NodeKind } from '../debug/view.js';
import type { Node, Place } from '../runtime/node.js';
import type { Slot } from '../runtime/slots.js';
import type { Source } from './cursor.js';
import { checkSize, type Vocabulary } from './registry.js';

interface Subtree {
  readonly source: Source;
  /** The subtrees that this one may use. */
  readonly scope: Map<string, Subtree>;
  used: boolean;
}

/** A node's definition, and where its node is to go. */
export interface Site {
  readonly source: Source;
  readonly parent: Node | undefined;
  readonly edge?: string;
  readonly name?: string;
}

/** A kind of node, under the key that marks it in a definition. */
export interface Kind {
  /** Its other settings, besides `name`. */
  readonly keys: readonly string[];
  readonly read: (reader: Reader, site: Site) => Node;
}

export class Reader {
  readonly vocabulary: Vocabulary;
  readonly nodes: Node[] = [];
  readonly slots: Slot[] = [{ name: 'wake' }, { name: 'time' }];
  /** Whether some node draws on the random stream. */
  draws = false;
  /** Where each state is defined. */
  readonly charted = new Map<Node, Source>();
  /** What cannot be read until every node exists. */
  readonly pending: (() => void)[] = [];
  private readonly kinds: ReadonlyMap<string, Kind>;
  private readonly readAction: Kind['read'];
  private readonly paths = new Map<string, number>();
  private scope = new Map<string, Subtree>();
  private readonly open: Subtree[] = [];
  private depth = 0;

  constructor(vocabulary: Vocabulary, kinds: ReadonlyMap<string, Kind>, readAction: Kind['read']) {
    this.vocabulary = vocabulary;
    this.kinds = kinds;
    this.readAction = readAction;
  }

  get keywords(): string[] {
    return [...this.kinds.keys()];
  }

  node(source: Source, parent: Node | undefined, edge?: string, name?: string): Node {
    return this.within(() => {
      const { keys } = source;
      const [keyword, rival] = keys.filter((key) => this.kinds.has(key));
      const kind = this.kinds.get(keyword);
      const site = { source, parent, edge, name: source.at('name').given ? source.at('name').text() : name };
      if (!kind) return this.unmarked(site);
      if (rival) source.complain(`cannot be both "${keyword}" and "${rival}". Remove one, or set it to null.`);
      else source.group([keyword, ...kind.keys, 'name']);
      return kind.read(this, site);
    });
  }

  /** Reads the `do` of an option or a step. Without one, it is the action of the same name. */
  nodeOrNamesake(entry: Source, parent: Node, name: string): Node {
    return this.node(entry.at('do').given ? entry.at('do') : entry.replaced(name), parent, name);
  }

  /** Runs the reading of one node, so that the calls that it reads are known to be its own. */
  within<Made extends Node>(read: () => Made): Made {
    checkSize(this.slots.length / 4, ++this.depth);
    const since = this.vocabulary.calls.length;
    const node = read();
    this.vocabulary.attribute(since, node.place.path);
    this.depth--;
    return node;
  }

  /**
   * Makes a node and gives it a mark. Its path is made of names and not of positions or numbers, so that a save still
   * finds it after its siblings are reordered or its timer is tuned.
   */
  make<Made extends Node>(site: Site, kind: NodeKind, id: string, label: string, create: (place: Place) => Made): Made {
    const { parent, edge, name } = site;
    const prefix = parent ? `${parent.place.path}/` : '';
    const stem = (edge === undefined || parent?.place.kind === 'chance' ? '' : `${edge}:`) + (name ?? id);
    const escaped = stem.replace(/[%/~#]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
    const twins = (this.paths.get(prefix + escaped) ?? 0) + 1;
    this.paths.set(prefix + escaped, twins);
    const segment = twins > 1 ? `${escaped}~${twins}` : escaped;
    const path = prefix + segment;
    const slot = this.slots.push({ name: `${path}#${kind}`, choices: () => node.choices() }) - 1;
    const node = create({ kind, parent, segment, path, edge, label: name ?? label, slot });
    this.nodes.push(node);
    return node;
  }

  later(read: () => void): void {
    checkSize(this.pending.push(read), 0);
  }

  /** Gives a node one more slot. */
  slot({ path }: Place, holds: string, details?: Omit<Slot, 'name'>): number {
    return this.slots.push({ name: `${path}#${holds}`, ...details }) - 1;
  }

  subtrees({ source, parent, edge, name }: Site): Node {
    const outer = this.scope;
    const scope = new Map(outer);
    const own = source.at('subtrees').table();
    for (const [key, entry] of own) scope.set(key, { source: entry, scope, used: false });
    this.scope = scope;
    const node = this.node(source.at('do'), parent, edge, name);
    this.scope = outer;
    for (const [key, entry] of own) if (!scope.get(key)?.used) entry.complain('is never used.');
    return node;
  }

  /** Each use is a copy of the subtree, with its own memory. */
  use(site: Site): Node {
    const source = site.source.at('use');
    const [name, outer] = [source.text(), this.scope];
    const subtree = outer.get(name);
    if (!subtree) {
      if (name) source.complain(`is ${describeValue(name)}, which is no subtree.${hint(name, outer.keys())}`);
      return this.standIn(site);
    }
    if (this.open.includes(subtree)) {
      const cycle = this.open.slice(this.open.indexOf(subtree)).map((member) => member.source.path.at(-1));
      source.complain(`makes a cycle: ${[...cycle, name].join(' → ')}.`);
      return this.standIn(site);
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
  private unmarked(site: Site): Node {
    const { source, parent, edge, name } = site;
    const keys = source.keys.filter((key) => key !== 'name');
    if (keys.length === 1 && keys[0] === 'do') return this.node(source.at('do'), parent, edge, name);
    if (source.keys.length <= 1) return this.readAction(this, site);
    const settings = new Set([...this.kinds.values()].flatMap(({ keys }) => keys));
    const misspelled = source.keys.find((key) => !settings.has(key) && likelyWord(key, this.keywords));
    if (misspelled) source.at(misspelled).complain(`is not a kind of node.${hint(misspelled, this.keywords)}`);
    else source.complain(`must be one action, or have one of these keys: ${this.keywords.join(', ')}.`);
    return this.standIn(site);
  }

  private standIn({ source, parent }: Site): Node {
    return this.readAction(this, { source: source.replaced(() => {}), parent });
  }
}
