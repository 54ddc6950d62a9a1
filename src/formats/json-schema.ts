import type * as z from 'zod/mini';
import { isRecord } from '../core/data.js';
import { DenizenError, describeValue } from '../core/errors.js';
import { WORLD_FORMATS } from './kinds.js';
import { strictJsonSchema } from './strict-json-schema.js';
import { TABLE_SECTIONS } from './tables/section.js';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A file that extends another may leave anything out, and may remove any entry with null. */
function loosen(schema: JsonSchema): void {
  const orNull = (entry: unknown): void => {
    if (!isRecord(entry)) return;
    if (Array.isArray(entry.anyOf)) entry.anyOf = [...entry.anyOf, { type: 'null' }];
    if (Array.isArray(entry.enum)) entry.enum = [...entry.enum, null];
    if (entry.type && !('const' in entry)) entry.type = [...new Set([entry.type, 'null'].flat())];
  };
  delete schema.required;
  for (const entry of [...Object.values(schema.properties ?? {}), schema.additionalProperties]) orNull(entry);
}

function loosenAll(schema: unknown): void {
  if (typeof schema !== 'object' || schema === null) return;
  for (const [key, entry] of Object.entries(schema)) if (key !== 'default') loosenAll(entry);
  if (!isRecord(schema)) return;
  // With nothing required, a partial entry may fit several alternatives.
  if (schema.oneOf) [schema.anyOf, schema.oneOf] = [schema.oneOf, undefined];
  if (schema.type === 'object') loosen(schema as JsonSchema);
}

/** A section that may be a CSV file's path, or may name one beside its entries. */
function allowTable({ properties = {} }: JsonSchema, section: string): void {
  const table = properties[section];
  if (!isRecord(table)) return;
  const path = { type: 'string', description: 'A CSV file with a row for each entry, and a column for each setting.' };
  const columns = {
    type: 'object',
    description: "What the CSV file's headings mean: a setting, id, or null to leave the column out.",
    additionalProperties: { type: ['string', 'null'] },
  };
  // An entry may also have the id "file" or "columns".
  const orEntry = ({ description, ...form }: { description: string }): object => ({
    description,
    anyOf: [form, table.additionalProperties],
  });
  Object.assign(table, {
    type: [table.type, 'string'].flat(),
    description: `${table.description} It may also be the path of a CSV file, or name one as \`file\`.`,
    patternProperties: { '^file$': orEntry(path), '^columns$': orEntry(columns) },
  });
}

/**
 * The JSON Schema (draft 7) of a world file of one kind, for completion and tooltips in editors. It cannot know what
 * a file inherits, so it requires nothing; loading the world checks the rest. A name that must be defined elsewhere
 * in the world has `x-names-from`: the top-level key that defines it.
 */
export function worldJsonSchema(kind: 'market' | 'battle'): Record<string, unknown> {
  const known = WORLD_FORMATS.get(kind);
  if (!known) throw new DenizenError('bad-argument', `A kind is market or battle, not ${describeValue(kind)}.`);
  const plain = strictJsonSchema(known);
  loosenAll(plain);
  for (const section of TABLE_SECTIONS) allowTable(plain, section);
  const fileKeys = {
    $schema: { type: 'string', description: 'Where editors find this schema.' },
    extends: { type: 'string', description: 'A built-in name or a relative path. This file is laid over that world.' },
  };
  return JSON.parse(
    JSON.stringify({ title: `Denizen ${kind}`, ...plain, properties: { ...plain.properties, ...fileKeys } }),
  );
}
