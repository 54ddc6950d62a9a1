// Every visual edit comes down to this: here is the world as it should be, so change the text as little as possible.
import { DenizenError } from 'denizen';
import { applyEdits, modify } from 'jsonc-parser';
import { type Document, parseDocument, visit } from 'yaml';
import type { UncheckedWorld } from '#kinds/unchecked';
import { entryOf, type Group, groupOr, isGroup, isSame, type KeyPath, keysOf } from './values.js';
import { patchYaml } from './yaml-patch.js';
import { inline } from './yaml-style.js';

/** What a file must say to make `wanted` out of what it inherits. What it said of the rest stays as it was. */
function ownFor(wanted: unknown, merged: unknown, inherited: unknown, own: unknown): unknown {
  if (isSame(wanted, merged)) return own;
  if (wanted === undefined) return inherited === undefined ? undefined : null;
  if (own === undefined && isSame(wanted, inherited)) return undefined;
  if (!isGroup(wanted) || !isGroup(inherited)) return wanted;
  // A group that was removed whole comes back, so each entry of it that is not wanted must be removed in turn.
  const [said, known] = isGroup(merged) ? [groupOr(own), merged] : [{}, inherited];
  const keys = new Set([said, wanted, inherited].flatMap(keysOf));
  const entries = [...keys].map((key) => {
    const [a, b, c, d] = [wanted, known, inherited, said].map((group) => entryOf(group, key));
    return [key, ownFor(a, b, c, d)];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function patchJson(text: string, before: unknown, after: unknown, path: KeyPath = []): string {
  if (isSame(before, after)) return text;
  const isSameList = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  const keys = isGroup(before) && isGroup(after) ? [...new Set([before, after].flatMap(keysOf))] : undefined;
  const inner: KeyPath | undefined = isSameList ? [...before.keys()] : keys;
  const isInPlace = typeof after !== 'object' && after !== undefined && before !== undefined;
  const formattingOptions = isInPlace ? undefined : { insertSpaces: true, tabSize: 2 };
  if (!inner) return applyEdits(text, modify(text, [...path], after, { formattingOptions }));
  return inner.reduce<string>(
    (done, key) => patchJson(done, entryOf(before, key), entryOf(after, key), [...path, key]),
    text,
  );
}

/** An alias whose anchor has been removed, or moved below it, is written out, and becomes the anchor for the rest. */
function withAnchors(text: string, before: Document): string {
  const values = new Map<string, unknown>();
  visit(before, { Value: (_, node) => void (node.anchor && values.set(node.anchor, node.toJS(before))) });
  if (values.size === 0) return text;
  const defined = new Set<string | undefined>();
  let [result, done] = ['', 0];
  visit(parseDocument(text, { uniqueKeys: false }), {
    Value: (_, node) => void defined.add(node.anchor),
    Alias(_, { source, range }): void {
      if (defined.has(source) || !range) return;
      defined.add(source);
      result += `${text.slice(done, range[0])}&${source} ${inline(values.get(source))}`;
      done = range[1];
    },
  });
  return result + text.slice(done);
}

/**
 * The text of a world, changed so that its settings, inherited ones included, are `wanted`. As in the text itself, a
 * change within something that has an anchor also reaches its aliases.
 */
export function rewrite(text: string, { own, inherited, merged }: UncheckedWorld, wanted: Group): string {
  const after = ownFor(wanted, merged, inherited, own) as Group;
  if (/^\s*(\/[/*]|\{\s*("|\/[/*]))/.test(text)) return patchJson(text, own, after);
  const document = parseDocument(text, { keepSourceTokens: true, uniqueKeys: false, merge: true });
  const { contents, errors } = document;
  if (contents && errors.length === 0) return withAnchors(patchYaml(text, contents, own, after), document);
  const line = errors.at(0)?.linePos?.[0].line ?? 1;
  throw new DenizenError(
    'bad-world',
    `The studio cannot edit this text for you. Tidy line ${line} in the Edit tab first.`,
  );
}
