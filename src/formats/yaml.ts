// YAML as people write it, with tabs, anchors and merge keys.
import { Composer, CST, isAlias, isMap, isScalar, isSeq, Lexer, type Pair, type ParsedNode, Parser } from 'yaml';
import { isRecord } from '../core/data.js';
import { DenizenError, type ErrorCode, type Problem } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { type Document, DocumentBuilder, type Spot, strayComma } from './spots.js';
import { fileError, positionIn } from './text.js';

/** What a value is reckoned to weigh besides its text, in bytes, when aliases are held to the file size limit. */
const VALUE_WEIGHT = 64;
const TAB_WIDTHS = [2, 4, 8];

const MISALIGNED = 'Check the indentation: settings of one group must begin in the same column.';

/** What the parser's commonest complaints mean to someone who writes a world, by its code and message. */
const PLAIN_WORDS: readonly (readonly [RegExp, string])[] = [
  [
    /^BLOCK_AS_IMPLICIT_KEY/,
    'A value here has a colon in it, or the next line is indented too far. Put such text in quotes.',
  ],
  [
    /^MULTILINE_IMPLICIT_KEY|Implicit map keys/,
    'A line here lacks the colon and space after its name, as in "price: 5".',
  ],
  [/end with a \]/, 'A list that begins with [ lacks its ].'],
  [/end with a \}/, 'A group that begins with { lacks its }.'],
  [/Missing closing/, 'A quotation mark is never closed.'],
  [/Missing , |^BLOCK_IN_FLOW/, 'A comma is missing between two entries.'],
  [/^BAD_SCALAR_START/, 'A value cannot begin with this character. Put it in quotes.'],
  [/^BAD_INDENT|without - indicator|block sequence may not/, MISALIGNED],
];

function plainWordsFor(code: string, message: string): string {
  return PLAIN_WORDS.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ?? `${message}.`;
}

/** The composer recurses, so the depth is watched while the tokens are read. */
function* tokens(text: string, builder: DocumentBuilder): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    builder.checkDepth(parser.stack.length - 2, parser.offset);
  }
  yield* parser.end();
}

function compose(text: string, builder: DocumentBuilder): ParsedNode | null {
  // The library's own check for repeated keys takes quadratic time; the builder's does not.
  const composer = new Composer({ uniqueKeys: false, schema: 'core' });
  const documents = [...composer.compose(tokens(text, builder), true, text.length)];
  for (const { errors, warnings } of documents) {
    const faults = [...errors, ...warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
    for (const { pos, code, message } of faults)
      builder.complain(pos[0], `This is not valid YAML. ${plainWordsFor(code, message)}`);
  }
  const [first, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.source));
  if (second) builder.complain(second.range[0], 'A second document begins here, but a file holds only one.');
  builder.stopIfFaulty();
  return first?.contents ?? null;
}

function parseAsWritten(text: string, file: string, code: ErrorCode): Document {
  const builder = new DocumentBuilder(file, text, code);
  const anchors = new Map<string, { value: unknown; weight: number }>();
  let [weight, copiedWeight] = [0, 0];

  const spotOf = (offset: number, node: ParsedNode | null, path: Problem['path']): Spot => {
    if (node && (!isScalar(node) || typeof node.value === 'string')) return { offset };
    if (node?.source === '' && /^[ \t]*#\S/.test(text.slice(node.range[0], node.range[0] + 40))) {
      builder.complain(node.range[0], 'begins with #, which starts a comment in YAML. Put it in quotes.', path);
    }
    return { offset, spelling: node?.source ?? '' };
  };

  const copyOf = (name: string, offset: number): unknown => {
    const anchor = anchors.get(name);
    if (!anchor) builder.complain(offset, `The alias *${name} has no anchor &${name} that ends before it.`);
    weight += anchor?.weight ?? 0;
    copiedWeight += anchor?.weight ?? 0;
    if (copiedWeight > LIMITS.fileBytes) throw builder.overLimit(offset, 'The aliases expand past the limit of 64 MB.');
    return anchor?.value;
  };

  const convertGroup = (pairs: Pair<ParsedNode, ParsedNode | null>[], path: Problem['path']): object => {
    const group = {};
    const merged: { from: unknown; offset: number }[] = [];
    for (const [i, { key, value }] of pairs.entries()) {
      const [offset] = key.range;
      const before = pairs[i - 1];
      // In braces, what follows a comma in a value becomes a key with no colon.
      if (
        value === null &&
        isScalar(key) &&
        isScalar(before?.key) &&
        isScalar(before.value) &&
        before.value.type === 'PLAIN'
      ) {
        const whole = text.slice(before.value.range[0], key.range[1]);
        if (/^[^\n]*,[^\n]*$/.test(whole))
          builder.complain(before.key.range[0], strayComma(whole), [...path, before.key.source]);
      }
      if (!isScalar(key)) builder.complain(offset, 'A key must be plain text. Put it in quotes.');
      else if (key.source === '<<' && key.type === 'PLAIN') {
        merged.push(...[convert(value, path)].flat().map((from) => ({ from, offset })));
      } else {
        const inner = [...path, key.source];
        builder.put(group, path, key.source, convert(value, inner), spotOf(offset, value, inner));
      }
    }
    for (const { from, offset } of merged) {
      if (!isRecord(from)) builder.complain(offset, 'Only a group of settings can be merged in with <<.');
      for (const [key, value] of isRecord(from) ? Object.entries(from) : []) {
        const spot = builder.spots.get(from as object)?.get(key) ?? { offset };
        if (!Object.hasOwn(group, key)) builder.put(group, path, key, value, spot);
      }
    }
    return group;
  };

  const convertList = (items: ParsedNode[], path: Problem['path']): unknown[] => {
    const list: unknown[] = [];
    for (const [i, item] of items.entries()) {
      builder.put(list, path, i, convert(item, [...path, i]), spotOf(item.range?.[0] ?? 0, item, [...path, i]));
    }
    return list;
  };

  const convert = (node: ParsedNode | null, path: Problem['path']): unknown => {
    if (node === null) return null;
    if (isAlias(node)) return copyOf(node.source, node.range[0]);
    const weightBefore = weight;
    weight += VALUE_WEIGHT + (isScalar(node) ? node.source.length : 0);
    const value = isMap(node)
      ? convertGroup(node.items, path)
      : isSeq(node)
        ? convertList(node.items, path)
        : node.value;
    if (node.anchor) anchors.set(node.anchor, { value, weight: weight - weightBefore });
    return value;
  };

  return builder.finish(convert(compose(text, builder), []) ?? undefined);
}

function widenTabs(text: string, width: number): string {
  const widen = (indent: string): string =>
    ' '.repeat([...indent].reduce((column, blank) => column + (blank === '\t' ? width - (column % width) : 1), 0));
  return text.replace(/^[ \t]+/gm, widen);
}

/**
 * Text pasted from a web page often has no-break spaces where YAML needs plain ones. They are all made plain, and then
 * put back inside values. A colon with one on each side is French punctuation, not a key's.
 */
function withPlainSpaces(written: string): string {
  const plain = written.replace(/^[- \u00a0]+|(?<!\u00a0):\u00a0+|,\u00a0+/gm, (gap) => gap.replaceAll('\u00a0', ' '));
  if (plain === written) return written;
  let [text, isBare] = ['', false];
  for (const lexeme of new Lexer().lex(plain)) {
    const isValue = isBare || /^["']/.test(lexeme);
    const isMark = !isBare && [CST.SCALAR, CST.DOCUMENT, CST.FLOW_END].includes(lexeme);
    isBare = isMark && lexeme === CST.SCALAR;
    if (isMark) continue;
    const original = written.slice(text.length, text.length + lexeme.length);
    text += isValue ? original.replace(/^[ \u00a0]+/gm, (indent) => ' '.repeat(indent.length)) : lexeme;
  }
  return text;
}

/** YAML forbids indenting with tabs. They are read all the same when every usual tab width that works agrees. */
export function parseYaml(written: string, file: string, code: ErrorCode): Document {
  const text = withPlainSpaces(written);
  const firstTab = text.search(/^ *\t/m);
  if (firstTab < 0) return parseAsWritten(text, file, code);
  const attempt = (version: string): Document | DenizenError => {
    try {
      return parseAsWritten(version, file, code);
    } catch (error) {
      if (error instanceof DenizenError && error.code === code) return error;
      throw error;
    }
  };
  const asWritten = attempt(text);
  if (!(asWritten instanceof DenizenError)) return asWritten;
  const attempts = TAB_WIDTHS.map((width) => attempt(widenTabs(text, width)));
  const readings = attempts.filter((reading): reading is Document => !(reading instanceof DenizenError));
  if (readings.length === 0) throw attempts[0];
  if (new Set(readings.map(({ value }) => JSON.stringify(value))).size === 1) return readings[0];
  const message = 'Tabs and spaces are mixed, so what belongs under what depends on the tab width. Indent with spaces.';
  throw fileError(code, file, message, positionIn(text, firstTab).line);
}
