// Changes a YAML text from one value to another, and leaves every other character where it is. The library's
// `Document` would keep comments too, but it prints the whole file again, with its own spacing and line breaks.
import { isCollection, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap, type YAMLSeq } from 'yaml';
import { entryOf, type Group, isGroup, isSame, keysOf } from './values.js';
import { afterDash, afterKey, block, inline, LINE_WIDTH } from './yaml-style.js';

interface Span {
  readonly from: number;
  readonly to: number;
}

/** How to put a new value in a node's place. */
type Replace = (value: unknown) => void;

/** A value that gains more characters than this has gained an entry, and not just a digit. */
const SMALL_GROWTH = 8;

class Patch {
  private readonly text: string;
  private readonly splices: (Span & { readonly insert: string })[] = [];

  constructor(text: string) {
    this.text = text;
  }

  result(): string {
    let [result, done] = ['', 0];
    for (const { from, to, insert } of this.splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
      result += this.text.slice(done, from) + insert;
      done = Math.max(done, to);
    }
    return result + this.text.slice(done);
  }

  root(node: ParsedNode, before: Group, after: Group): void {
    const span = { from: node.range[0], to: this.endOf(node) };
    this.node(node, before, after, false, (value) => this.splice(span, block(value, this.columnOf(span.from))));
  }

  private node(node: ParsedNode | null, before: unknown, after: unknown, isInFlow: boolean, replace: Replace): void {
    if (isSame(before, after)) return;
    if (isScalar(node) && node.source !== '' && (typeof after !== 'object' || after === null)) {
      const keepsQuotes = node.type === 'QUOTE_DOUBLE' && typeof after === 'string';
      this.splice({ from: node.range[0], to: this.endOf(node) }, keepsQuotes ? JSON.stringify(after) : inline(after));
    } else if (!isCollection(node) || (!isInFlow && this.outgrowsLine(node, before, after))) replace(after);
    else if (isMap(node) && isGroup(before) && isGroup(after)) this.group(node, before, after, replace);
    else if (isSeq(node) && Array.isArray(before) && Array.isArray(after) && before.length * after.length > 0) {
      this.list(node, before, after);
    } else replace(after);
  }

  private group(node: YAMLMap.Parsed, before: Group, after: Group, replace: Replace): void {
    const names = node.items.map(({ key }) => (isScalar(key) ? key.source : ''));
    // Loading forgives the letter case of a setting's name, so the text may differ from the value in that.
    const indexOf = (key: string): number =>
      names.includes(key)
        ? names.indexOf(key)
        : names.findIndex((name) => name.toLowerCase() === key.toLowerCase() && entryOf(before, name) === undefined);
    const written = (key: string): boolean => entryOf(before, key) !== undefined && indexOf(key) >= 0;
    let gone = keysOf(before).filter((key) => entryOf(after, key) === undefined);
    let added = keysOf(after).filter((key) => !written(key) && !isSame(entryOf(before, key), after[key]));
    const kept = new Map(keysOf(after).flatMap((key) => (written(key) ? [[key, key] as const] : [])));
    const [oldName, newName] = [gone[0], added[0]];
    const isRenaming =
      gone.length === 1 && added.length === 1 && keysOf(before).indexOf(oldName) === keysOf(after).indexOf(newName);
    // A key that came in through `<<` cannot be taken out.
    if (!gone.every(written) || (!isRenaming && gone.length === names.length)) {
      replace(after);
      return;
    }
    if (isRenaming) {
      const [from, to] = node.items[indexOf(oldName)].key.range;
      this.splice({ from, to }, inline(newName));
      kept.set(oldName, newName);
      [gone, added] = [[], []];
    }
    const column = this.columnOf(node.items[0].key.range[0]);
    const spans = node.items.map(({ key, value }) => ({ from: key.range[0], to: this.endOf(value ?? key) }));
    const valueText = (key: string, value: unknown): string =>
      node.flow ? ` ${inline(value)}` : afterKey(key, value, column);
    for (const [name, key] of kept) {
      const { key: keyNode, value } = node.items[indexOf(name)];
      const span = { from: keyNode.range[1], to: spans[indexOf(name)].to };
      this.node(value, before[name], after[key], Boolean(node.flow), (whole) =>
        this.splice(span, `:${valueText(key, whole)}`),
      );
    }
    const removed = gone.map(indexOf);
    this.remove(node, spans, removed);
    const last = spans.findLastIndex((_, i) => !removed.includes(i));
    for (const key of added) {
      const pair = `${inline(key)}:${valueText(key, after[key])}`;
      // Sections stand apart.
      this.append(node, spans[last], column === 0 && !node.flow && pair.includes('\n') ? `\n${pair}` : pair);
    }
  }

  private list(node: YAMLSeq.Parsed, before: readonly unknown[], after: readonly unknown[]): void {
    const column = this.columnOf(node.range[0]);
    const dashes = node.srcToken?.type === 'block-seq' ? node.srcToken.items : [];
    const spans = node.items.map((item, i) => ({
      from: dashes[i]?.start.find(({ type }) => type === 'seq-item-ind')?.offset ?? item.range[0],
      to: this.endOf(item),
    }));
    const itemText = (value: unknown): string => (node.flow ? inline(value) : `- ${afterDash(value, column)}`);
    const shorter = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shorter && isSame(before[head], after[head])) head++;
    while (head + tail < shorter && isSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
    const end = shorter - tail;
    const isSwap = end - head === 2 && isSame(before.slice(head, end), after.slice(head, end).reverse());
    for (let i = head; i < end; i++) {
      if (isSwap) {
        // Each takes along the comment at the end of its line.
        const [own, other] = [i, 2 * head + 1 - i].map((j) =>
          node.flow ? spans[j] : { ...spans[j], to: this.lineEnd(spans[j].to) },
        );
        this.splice(own, this.text.slice(other.from, other.to));
      } else {
        this.node(node.items[i], before[i], after[i], Boolean(node.flow), (value) =>
          this.splice(spans[i], itemText(value)),
        );
      }
    }
    this.remove(node, spans, [...before.keys()].slice(end, before.length - tail));
    for (const item of after.slice(end, after.length - tail).map(itemText)) {
      const { from } = spans[0];
      if (end > 0) this.append(node, spans[end - 1], item);
      else this.splice({ from, to: from }, item + (node.flow ? ', ' : `\n${' '.repeat(column)}`));
    }
  }

  private append({ flow }: { readonly flow?: boolean }, previous: Span, entry: string): void {
    const at = flow ? previous.to : this.lineEnd(previous.to);
    this.splice({ from: at, to: at }, (flow ? ', ' : `\n${' '.repeat(this.columnOf(previous.from))}`) + entry);
  }

  /** At least one entry stays. */
  private remove({ flow }: { readonly flow?: boolean }, spans: readonly Span[], removed: readonly number[]): void {
    const firstKept = spans.findIndex((_, i) => !removed.includes(i));
    const lineBreak = (i: number): number => spans[i].from - this.columnOf(spans[i].from) - 1;
    const hasOwnLine = (i: number): boolean =>
      !flow && lineBreak(i) >= 0 && this.text.slice(lineBreak(i), spans[i].from).trim() === '';
    for (const i of removed) {
      if (i < firstKept && !hasOwnLine(0)) this.splice({ from: spans[i].from, to: spans[i + 1].from }, '');
      else if (flow) this.splice({ from: spans[i - 1].to, to: spans[i].to }, '');
      else this.splice({ from: lineBreak(i), to: this.lineEnd(spans[i].to) }, '');
    }
  }

  private outgrowsLine(node: YAMLMap.Parsed | YAMLSeq.Parsed, before: unknown, after: unknown): boolean {
    const [from, to] = node.range;
    if (!node.flow || to > this.lineEnd(from)) return false;
    const growth = inline(after).length - inline(before).length;
    return growth > SMALL_GROWTH && this.columnOf(to) + growth > LINE_WIDTH;
  }

  /** Where a node's last character ends, before any comment or line break. */
  private endOf(node: ParsedNode): number {
    if (isMap(node) && !node.flow) {
      const { key, value } = node.items[node.items.length - 1];
      return this.endOf(value ?? key);
    }
    if (isSeq(node) && !node.flow) return this.endOf(node.items[node.items.length - 1]);
    let end = node.range[1];
    while (/\s/.test(this.text[end - 1])) end--;
    return end;
  }

  private columnOf(offset: number): number {
    return offset === 0 ? 0 : offset - this.text.lastIndexOf('\n', offset - 1) - 1;
  }

  private lineEnd(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return end < 0 ? this.text.length : end;
  }

  private splice({ from, to }: Span, insert: string): void {
    this.splices.push({ from, to, insert });
  }
}

/** `root` is the text as parsed with its source tokens, and `before` is the value that it holds. */
export function patchYaml(text: string, root: ParsedNode, before: Group, after: Group): string {
  const patch = new Patch(text);
  patch.root(root, before, after);
  return patch.result();
}
