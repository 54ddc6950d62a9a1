// Reads the project's source files, and notes what each imports and which types it exports.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync, Visitor } from 'vite';

/**
 * @typedef {object} Module
 * @property {string} path From the project's root, with forward slashes.
 * @property {{ target: string, isPackage: boolean, line: number }[]} imports A target is a path or a package's name.
 * @property {string[]} types The classes, interfaces and type aliases that it declares and exports.
 */

const SOURCE = /\.[cm]?[jt]sx?$/;
const TEST = /\.(test|fixture)\.\w+$/;
const GENERATED = ['node_modules', 'dist'];
const TYPE_DECLARATIONS = ['ClassDeclaration', 'TSInterfaceDeclaration', 'TSTypeAliasDeclaration'];

/** @type {(folder: string) => string[]} */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return GENERATED.includes(entry.name) ? [] : sourcesIn(path);
    return SOURCE.test(path) && !TEST.test(path) ? [path] : [];
  });
}

/**
 * TypeScript files are imported by the name that they compile to.
 * @type {(importer: string, specifier: string) => string}
 */
function resolve(importer, specifier) {
  const path = posix.join(posix.dirname(importer), specifier);
  return ['.ts', '.tsx'].map((ending) => path.replace(/\.js$/, ending)).find(existsSync) ?? path;
}

/** @type {(path: string) => Module} */
function readModule(path) {
  const text = readFileSync(path, 'utf8');
  const { program, module } = parseSync(path, text);

  /** @type {Module['imports']} */
  const imports = [];
  /** @param {{ source?: { start: number, value?: unknown } | null }} node */
  const note = ({ source }) => {
    if (typeof source?.value !== 'string') return;
    const isPackage = !source.value.startsWith('.');
    const line = text.slice(0, source.start).split('\n').length;
    imports.push({ target: isPackage ? source.value : resolve(path, source.value), isPackage, line });
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportNamedDeclaration: note,
    ExportAllDeclaration: note,
    TSImportType: note,
  }).visit(program);

  const exported = module.staticExports.flatMap(({ entries }) => entries.map((entry) => entry.localName.name));
  const types = program.body.flatMap((statement) => {
    const node = ('declaration' in statement && statement.declaration) || statement;
    const name = TYPE_DECLARATIONS.includes(node.type) && 'id' in node && node.id && 'name' in node.id && node.id.name;
    return name && exported.includes(name) ? [name] : [];
  });
  return { path, imports, types: [...new Set(types)] };
}

/**
 * Every source file under these folders of the working directory, except tests and fixtures.
 * @type {(folders: string[]) => Module[]}
 */
export function readModules(folders) {
  return folders.filter(existsSync).flatMap(sourcesIn).sort().map(readModule);
}
