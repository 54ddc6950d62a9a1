import { existsSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, type Command } from 'commander';
import { DenizenError } from '../core/errors.js';
import { parseYaml } from '../formats/yaml.js';
import type { KindName } from '../kinds/index.js';
import { writeAtomically } from '../node/atomic-file.js';
import { builtInSources } from '../node/worlds.js';
import { TERMINAL_VIEWS } from './kinds.js';
import { print, printable } from './terminal.js';

/** The path is relative if possible, so that it still works when the project is checked out elsewhere. */
function schemaAddress(kind: KindName, file: string): string {
  const schema = new URL(`../${kind}.schema.json`, import.meta.url);
  const path = relative(dirname(resolve(file)), fileURLToPath(schema));
  return isAbsolute(path) ? schema.href : `./${path.replaceAll(sep, '/')}`.replace(/^\.\/\.\./, '..');
}

function starterText(kind: KindName, file: string): string {
  const yaml = builtInSources()[TERMINAL_VIEWS[kind].starter].replace(/^title: .*$/m, `title: My ${kind}`);
  const $schema = schemaAddress(kind, file);
  if (!/\.json[c5]?$/i.test(file)) return `# yaml-language-server: $schema=${$schema}\n${yaml}`;
  return `${JSON.stringify({ $schema, ...(parseYaml(yaml, file, 'bad-world').value as object) }, null, 2)}\n`;
}

function init(kind: KindName, file = `${kind}.yaml`): void {
  if (existsSync(file)) throw new DenizenError('bad-argument', `${file} already exists. Name another file.`);
  writeAtomically(file, starterText(kind, file));
  const name = printable(/^[\w./-]+$/.test(file) ? file : `"${file}"`);
  print(`Wrote ${name}. Edit it, and try:`, `  denizen run ${name}`, `  denizen studio ${name}`);
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a world file to start from')
    .addArgument(new Argument('<kind>', 'what it describes').choices(Object.keys(TERMINAL_VIEWS)))
    .argument('[file]', 'its name, ending in .yaml or .json (default: market.yaml or battle.yaml)')
    .action(init);
}
