// The rules that span files. Each takes the project's modules, and returns one message for each problem.
import { posix } from 'node:path';
import { graphlib } from '@dagrejs/dagre';
import { MAY_IMPORT } from './import-table.mjs';

/** @typedef {(modules: import('./modules.mjs').Module[]) => string[]} Rule */

const MAX_FOLDER_FILES = 16;
const MAX_CYCLE_FILES = 8;
const ROWS = Object.keys(MAY_IMPORT).sort((a, b) => b.length - a.length);

/** @type {(path: string, folder: string) => boolean} */
const isWithin = (path, folder) => `${path}/`.startsWith(`${folder}/`);

/** @type {(name: string, pattern: string) => boolean} */
const isPackageOf = (name, pattern) =>
  pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;

/**
 * The files that share each key.
 * @type {(pairs: [key: string, path: string][]) => [string, string[]][]}
 */
function filesByKey(pairs) {
  const groups = new Map();
  for (const [key, path] of pairs) groups.set(key, [...(groups.get(key) ?? []), path]);
  return [...groups];
}

/** @type {Rule} */
export function forbiddenImports(modules) {
  return modules.flatMap(({ path, imports }) => {
    const row = ROWS.find((folder) => isWithin(path, folder)) ?? path.split('/', 2).join('/');
    const allowed = [row, ...(MAY_IMPORT[row] ?? [])];
    return imports
      .filter(({ target, isPackage }) => !allowed.some((entry) => (isPackage ? isPackageOf : isWithin)(target, entry)))
      .map(({ target, line }) => `${path}:${line}  ${row} may not import ${target}. See lint/import-table.mjs.`);
  });
}

/** @type {Rule} */
export function crowdedFolders(modules) {
  return filesByKey(modules.map(({ path }) => [posix.dirname(path), path]))
    .filter(([, files]) => files.length > MAX_FOLDER_FILES)
    .map(
      ([folder, files]) =>
        `${folder}  has ${files.length} source files, and the limit is ${MAX_FOLDER_FILES}. Group them into folders.`,
    );
}

/**
 * A cycle is a set of files that can each reach all the others through imports.
 * @type {Rule}
 */
export function largeCycles(modules) {
  const graph = new graphlib.Graph();
  for (const { path, imports } of modules) for (const { target } of imports) graph.setEdge(path, target);
  /** @type {string[][]} */
  const cycles = graphlib.alg.tarjan(graph);
  return cycles
    .filter((files) => files.length > MAX_CYCLE_FILES)
    .map((files) => files.sort())
    .map(
      (files) =>
        `${files[0]}  is in an import cycle of ${files.length} files, and the limit is ${MAX_CYCLE_FILES}: ${files.join(', ')}.`,
    );
}

/** @type {Rule} */
export function repeatedTypeNames(modules) {
  const library = modules.filter(({ path }) => isWithin(path, 'src'));
  return filesByKey(library.flatMap(({ path, types }) => types.map((name) => [name, path])))
    .filter(([, files]) => files.length > 1)
    .map(
      ([name, [first, ...others]]) =>
        `${first}  exports a type named ${name}, and so does ${others.join(' and ')}. Rename all but one.`,
    );
}
