// Gathers a game's module, and all that it imports, in a form that a browser can load with no bundler.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { init, parse } from 'es-module-lexer';
import { moduleResolve } from 'import-meta-resolve';
import type { DenizenError } from '../core/errors.js';
import { fileError } from '../formats/text.js';

const CONDITIONS = new Set(['browser', 'import']);
const COMMON_JS = /\brequire\(|\bmodule\.exports\b|\bexports\./;

function refusal(url: URL, reason: string): DenizenError {
  const file = relative('.', fileURLToPath(url));
  return fileError('unreadable-file', file, `The studio runs this module in the browser, but ${reason}`);
}

/** It does not give the file's path away. */
function servedName({ href, pathname }: URL): string {
  return createHash('sha256').update(href).digest('hex').slice(0, 16) + (pathname.endsWith('.json') ? '.json' : '.js');
}

function resolveImport(specifier: string, importer: URL): URL {
  let url: URL;
  try {
    url = moduleResolve(specifier, importer, CONDITIONS);
  } catch (cause) {
    throw refusal(importer, `its import of "${specifier}" cannot be found. ${(cause as Error).message}`);
  }
  if (url.protocol !== 'file:') throw refusal(importer, `it imports "${specifier}", which a browser cannot load.`);
  return url;
}

/** The file's text, with each import replaced by the name that `follow` gives it. */
async function rewritten(url: URL, follow: (imported: URL) => string): Promise<string> {
  const ending = extname(url.pathname);
  if (!['.js', '.mjs', '.cjs', '.json'].includes(ending)) throw refusal(url, 'it is not JavaScript. Compile it first.');
  const text = await readFile(url, 'utf8');
  if (ending === '.json') return text;
  await init;
  const [imports, , , isModule] = parse(text, url.pathname);
  if (!isModule && COMMON_JS.test(text)) throw refusal(url, 'it is CommonJS. Use import and export, or bundle it.');
  return imports.reduceRight((result, { n: specifier, s: start, e: end, d: dynamicAt }) => {
    if (specifier === undefined) return result;
    const isDynamic = dynamicAt >= 0;
    // A module may ask for one of Node's only when it runs in Node.
    if (isDynamic && specifier.startsWith('node:')) return result;
    const name = `./${follow(resolveImport(specifier, url))}`;
    return result.slice(0, start) + (isDynamic ? `"${name}"` : name) + result.slice(end);
  }, text);
}

/** The text of each file, by the path that it is served at. The game's module comes first. */
export async function readModuleFiles(file: string): Promise<Map<string, string>> {
  const main = pathToFileURL(file);
  // The loop below also visits the entries that it adds.
  const found = new Map([[servedName(main), main]]);
  const follow = (url: URL): string => {
    const name = servedName(url);
    found.set(name, url);
    return name;
  };
  const files = new Map<string, string>();
  for (const [name, url] of found) files.set(`/module/${name}`, await rewritten(url, follow));
  return files;
}
