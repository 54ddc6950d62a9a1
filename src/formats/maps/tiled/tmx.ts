// Converts Tiled's XML files (maps, tilesets and templates) to the shape of its JSON ones, so that one reader serves both.
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { setOwn } from '../../../core/data.js';
import { LIMITS } from '../../../core/limits.js';
import { fileError, positionIn } from '../../text.js';
import { Fields } from '../fields.js';

interface Element {
  readonly tag: string;
  readonly attributes: Record<string, string>;
  readonly children: Element[];
  readonly text: string;
  readonly offset: number;
}

type Parsed = Record<string | symbol, unknown>;
type Group = Record<string, unknown>;

const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
/** Elements that JSON gathers in a list, and the list's key. */
const LISTS = new Map([
  ['tileset', 'tilesets'],
  ['object', 'objects'],
  ['tile', 'tiles'],
  ['wangcolor', 'colors'],
  ['wangcornercolor', 'cornercolors'],
  ['wangedgecolor', 'edgecolors'],
  ['wangtile', 'wangtiles'],
]);

/** Only XML's own entities are read: those that a file defines can expand without bound, and Tiled writes none. */
function unescaped(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g, (_, name, code) =>
    name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`)),
  );
}

/** Text has its entities read, and CDATA is kept as it is. */
function textOf(node: Parsed): string {
  const verbatim = node['#cdata'] as Parsed[] | undefined;
  return verbatim ? verbatim.map((part) => part['#text'] ?? '').join('') : unescaped(`${node['#text'] ?? ''}`);
}

function elementsOf(nodes: readonly Parsed[]): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@');
    if (tag === undefined || tag === '#text' || tag === '#cdata') return [];
    const inner = node[tag] as Parsed[];
    const attributes: Record<string, string> = {};
    for (const [key, value] of Object.entries(node[':@'] ?? {})) setOwn(attributes, key.slice(1), unescaped(value));
    const { startIndex = 0 } = (node[XMLParser.getMetaDataSymbol() as symbol] ?? {}) as { startIndex?: number };
    const text = inner.map(textOf).join('');
    return { tag: tag.toLowerCase(), attributes, children: elementsOf(inner), text, offset: startIndex };
  });
}

function parseXml(text: string, file: string): Element {
  const start = text.search(/\S/);
  const verdict = XMLValidator.validate(text.slice(start));
  if (verdict !== true) {
    const isCutShort = /^(Invalid '\[|Unclosed tag)/.test(verdict.err.msg);
    const line = isCutShort ? positionIn(text, text.length).line : verdict.err.line + positionIn(text, start).line - 1;
    const cause = isCutShort ? 'The file ends before its tags are closed.' : verdict.err.msg.slice(0, 200);
    throw fileError('bad-map', file, `This is not valid XML. ${cause}`, line);
  }
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    parseTagValue: false,
    trimValues: false,
    processEntities: false,
    cdataPropName: '#cdata',
    ignoreDeclaration: true,
    ignorePiTags: true,
    captureMetaData: true,
    maxNestedTags: LIMITS.nesting,
  });
  let root: Element | undefined;
  try {
    [root] = elementsOf(parser.parse(text));
  } catch (error) {
    const { message } = error as Error;
    if (!/nested/i.test(message))
      throw fileError('bad-map', file, `This is not valid XML. ${message.slice(0, 200)}`, 1);
    throw fileError('over-limit', file, `The tags are nested deeper than the limit of ${LIMITS.nesting} levels.`, 1);
  }
  if (!root) throw fileError('bad-map', file, 'The file holds no XML element.', 1);
  return root;
}

function propertyOf({ attributes, children, text }: Element): Group {
  const members = children.find(({ tag }) => tag === 'properties')?.children.map(propertyOf);
  const items = children.filter(({ tag }) => tag === 'item').map(propertyOf);
  const value = attributes.type === 'list' ? items : (attributes.value ?? text);
  return { ...attributes, value, members };
}

function tileDataOf({ children, text }: Element): unknown {
  return text.trim() === '' ? children.map(({ attributes }) => attributes.gid ?? 0) : text;
}

export function xmlFields(text: string, file: string): Fields {
  const offsets = new WeakMap<object, number>();

  const convert = (element: Element): Group => {
    const group: Group = { ...element.attributes };
    offsets.set(group, element.offset);
    const append = (key: string, entry: Group): void => {
      if (!Array.isArray(group[key])) group[key] = [];
      (group[key] as Group[]).push(entry);
    };
    for (const child of element.children) {
      const { tag, attributes, children } = child;
      if (element.tag === 'template' || element.tag === 'tile') {
        if (['tileset', 'object', 'objectgroup'].includes(tag)) group[tag] = convert(child);
      } else if (LAYER_TYPES.has(tag)) append('layers', Object.assign(convert(child), { type: LAYER_TYPES.get(tag) }));
      else if (LISTS.has(tag)) append(LISTS.get(tag) as string, convert(child));

      if (tag === 'properties') group.properties = children.map(propertyOf);
      else if (tag === 'wangsets') group.wangsets = children.map(convert);
      else if (tag === 'terraintypes') group.terrains = children.map(convert);
      else if (tag === 'tileoffset') group.tileoffset = convert(child);
      else if (tag === 'image') Object.assign(group, { imagewidth: attributes.width, imageheight: attributes.height });
      else if (tag === 'ellipse' || tag === 'capsule' || tag === 'point') group[tag] = true;
      else if (tag === 'polygon' || tag === 'polyline') {
        const points = (attributes.points ?? '').trim().split(/\s+/).filter(Boolean);
        group[tag] = points.map((point) => {
          const [x, y] = point.split(',');
          const corner = { x, y };
          offsets.set(corner, child.offset);
          return corner;
        });
      } else if (tag === 'data') {
        const chunks = children.filter((each) => each.tag === 'chunk');
        Object.assign(group, { encoding: attributes.encoding, compression: attributes.compression });
        if (chunks.length === 0) group.data = tileDataOf(child);
        for (const chunk of chunks) {
          append('chunks', Object.assign(convert({ ...chunk, children: [] }), { data: tileDataOf(chunk) }));
        }
      }
    }
    return group;
  };

  const root = parseXml(text, file);
  const lineOf = (_: unknown, holder: object): number => positionIn(text, offsets.get(holder) ?? root.offset).line;
  return new Fields({ file, lineOf }, Object.assign(convert(root), { type: root.tag }));
}
