// Prints the type of a schema as TypeScript, with each setting's description as its comment.
import * as z from 'zod/mini';

/**
 * @typedef {z.core.$ZodType} Schema
 * @typedef {object} Style
 * @property {'input' | 'output'} side Input is what a game writes: read-only, and with the defaults left out.
 * @property {ReadonlyMap<Schema, string>} known Schemas whose types are written by hand.
 * @property {(path: string[], size: number) => string | undefined} nameFor A name for a group of `size` settings.
 * @property {string[]} [optional] Paths that the type lets a program leave out, though the schema does not.
 * @property {(path: string[], type: string) => string} [adjust] Adds what is accepted before the schema sees it.
 */

const COMMENT_WIDTH = 104;
const LONGEST_DEFAULT = 60;

/** @type {(text: string, tags?: string[]) => string} */
export function comment(text, tags = []) {
  const lines = [...(text.match(new RegExp(`\\S.{0,${COMMENT_WIDTH}}(?=\\s|$)`, 'g')) ?? []), ...tags];
  const safe = lines.map((line) => line.replaceAll('*/', '*\\/'));
  if (safe.length < 2) return safe.length > 0 ? `/** ${safe[0]} */\n` : '';
  return `/**\n${safe.map((line) => ` * ${line}\n`).join('')} */\n`;
}

/** @type {(schema: Schema) => z.core.$ZodTypes['_zod']['def']} */
const defOf = (schema) => /** @type {z.core.$ZodTypes} */ (schema)._zod.def;

/** @type {(schema: Schema) => string} */
function descriptionOf(schema) {
  const def = defOf(schema);
  return z.globalRegistry.get(schema)?.description ?? ('innerType' in def ? descriptionOf(def.innerType) : '');
}

/** @type {(schema: Schema) => string[]} */
function defaultTags(schema) {
  const def = defOf(schema);
  const text = def.type === 'default' ? JSON.stringify(def.defaultValue) : '{}';
  return text === '{}' || text === '[]' || text.length > LONGEST_DEFAULT ? [] : [`@default ${text}`];
}

/** @type {(word: string) => string} */
export const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

/** @type {(types: string[]) => string} */
const union = (types) => [...new Set(types)].join(' | ');

export class SchemaPrinter {
  /** The text of each named type, by its name. @type {Map<string, string>} */
  #named = new Map();
  #style;

  /** @param {Style} style */
  constructor(style) {
    this.#style = style;
  }

  /** The types that `print` has named so far. They are aliases, which unlike interfaces fit `Record<string, unknown>`. */
  declarations() {
    return [...this.#named].map(([name, text]) => `type ${name} = ${text};\n`).join('\n');
  }

  /** @type {(schema: Schema, path?: string[]) => string} */
  print(schema, path = []) {
    const type = this.#bare(schema, path);
    return this.#style.adjust?.(path, type) ?? type;
  }

  /** @type {(schema: Schema, path: string[]) => string} */
  #bare(schema, path) {
    // Describing a schema makes a copy of it, whose parent is the original.
    for (let each = /** @type {Schema | undefined} */ (schema); each; each = each._zod.parent) {
      const type = this.#style.known.get(each);
      if (type) return type;
    }
    const def = defOf(schema);
    const isInput = this.#style.side === 'input';
    /** @param {readonly Schema[]} items */
    const entries = (items) => items.map((item) => this.print(item, [...path, '*']));
    switch (def.type) {
      case 'string':
      case 'number':
      case 'boolean':
      case 'null':
      case 'unknown':
        return def.type;
      case 'literal':
        return union(def.values.map((value) => JSON.stringify(value)));
      case 'enum':
        return union(Object.values(def.entries).map((value) => JSON.stringify(value)));
      case 'optional':
      case 'default':
      case 'prefault':
        return this.#bare(def.innerType, path);
      case 'nullable':
        return `${this.#bare(def.innerType, path)} | null`;
      case 'pipe':
        return this.#bare(isInput ? def.in : def.out, path);
      case 'union':
        return union(def.options.map((option) => this.#bare(option, path)));
      case 'array':
        return `${isInput ? 'readonly ' : ''}(${entries([def.element])})[]`;
      case 'tuple':
        // TypeScript infers `[1, 2]` as an array, so what a game writes cannot be held to a length.
        return isInput ? `readonly (${union(entries(def.items))})[]` : `[${entries(def.items).join(', ')}]`;
      case 'record': {
        const key = this.#bare(def.keyType, path);
        const record = `Record<${key}, ${entries([def.valueType])}>`;
        const table = key !== 'string' && !def.keyType._zod.values ? `Partial<${record}>` : record;
        return isInput ? `Readonly<${table}>` : table;
      }
      case 'object':
        return this.#group(def.shape, path);
      default:
        throw new Error(
          `${path.join('.')} is a schema of type "${def.type}". Give its type in scripts/types/index.mjs.`,
        );
    }
  }

  /** @type {(shape: z.core.$ZodShape, path: string[]) => string} */
  #group(shape, path) {
    const isInput = this.#style.side === 'input';
    const members = Object.entries(shape).map(([key, schema]) => {
      const type = this.print(schema, [...path, key]);
      const mayLack = isInput ? schema._zod.optin : schema._zod.optout;
      const member =
        mayLack || this.#style.optional?.includes([...path, key].join('.'))
          ? `?: ${type === 'unknown' ? type : `${type} | undefined`}`
          : `: ${type}`;
      const tooltip = comment(descriptionOf(schema), defaultTags(schema));
      return `${tooltip}${isInput ? 'readonly ' : ''}${JSON.stringify(key)}${member};\n`;
    });
    const text = members.length > 0 ? `{\n${members.join('')}}` : 'Record<string, never>';
    const same = [...this.#named].find(([, other]) => other === text)?.[0];
    if (same) return same;
    const base = this.#style.nameFor(path, members.length);
    if (!base) return text;
    // The members of a union share a path, and their `kind` tells them apart.
    const kind = shape.kind && defOf(shape.kind);
    const name = (kind?.type === 'literal' ? capitalized(String(kind.values[0])) : '') + base;
    if (this.#named.has(name)) return text;
    this.#named.set(name, text);
    return name;
  }
}
