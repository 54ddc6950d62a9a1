import type { ErrorCode } from '../core/errors.js';
import { parseJson } from './json.js';
import type { Document } from './spots.js';
import { parseYaml } from './yaml.js';

/** Drops the Markdown fence that a sample was copied with. Its lines stay, empty, so line numbers hold. */
function withoutFence(text: string): string {
  const body = text.trimEnd();
  return /^\s*```/.test(body) && body.endsWith('\n```') ? body.slice(0, -3).replace(/```.*/, '') : text;
}

/** Reads YAML or JSON, going by the file's name or else by how it begins. */
export function parseDocument(written: string, file: string, code: ErrorCode): Document {
  const text = withoutFence(written);
  const looksLikeJson = /^\s*(\/[/*]|\{\s*("|\/[/*]))/.test(text);
  const isJson = /\.json[c5]?$/i.test(file) || (looksLikeJson && !/\.ya?ml$/i.test(file));
  return (isJson ? parseJson : parseYaml)(text, file, code);
}

/** Plain JSON is read natively, which for a large map or save is many times faster. It gives no lines. */
export function parseJsonValue(text: string, file: string, code: ErrorCode): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseJson(text, file, code).value;
  }
}
