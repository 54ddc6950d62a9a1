// Where the cursor is in a world's text. Half-typed YAML does not parse, so a marker is put in to complete it.
import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';

import type { KeyPath } from '../text/values.js';

export interface CursorContext {
  /** The keys that lead to the group in which a key is being typed, or to the value that is. */
  readonly path: KeyPath;
  readonly isKey: boolean;
  /** The keys that the group has already. */
  readonly siblings: readonly string[];
  /** The world's `kind`, if the text says. */
  readonly kind: unknown;
}

const MARKER = 'cursor0is0here';

function pathThrough(nodes: readonly unknown[]): KeyPath {
  return nodes.flatMap((node, i): KeyPath => {
    if (isPair(node)) return isScalar(node.key) && node.key !== nodes[i + 1] ? [String(node.key.value)] : [];
    return isSeq(node) ? [node.items.indexOf(nodes[i + 1])] : [];
  });
}

/** `from` and `to` are the ends of the word under the cursor. Undefined in a comment or amid other text. */
export function cursorContextIn(text: string, from: number, to: number): CursorContext | undefined {
  const before = text.slice(text.lastIndexOf('\n', from - 1) + 1, from);
  const startsLine = from === 0 || /^\s*$/.test(before);
  const colon = startsLine && !/^\s*:/.test(text.slice(to, to + 20)) ? ': ' : '';
  const document = parseDocument(text.slice(0, from) + MARKER + colon + text.slice(to), { uniqueKeys: false });
  let place: CursorContext | undefined;
  visit(document, {
    Scalar: (role, node, ancestors) => {
      if (node.value !== MARKER) return undefined;
      const group = ancestors.at(-2);
      const siblings = role === 'key' && isMap(group) ? group.items.map(({ key }) => String(key)) : [];
      const kind = isMap(document.contents) ? document.get('kind') : undefined;
      place = { path: pathThrough([...ancestors, node]), isKey: role === 'key', siblings, kind };
      return visit.BREAK;
    },
  });
  return place;
}
