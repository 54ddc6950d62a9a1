// Makes the public types of worlds, commands and events, so that a game's compiler reads plain types and no schemas.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { readModules } from '../../lint/modules.mjs';
import { root, tool } from '../run.mjs';
import { printEvents } from './event-printer.mjs';
import { capitalized, comment, SchemaPrinter } from './schema-printer.mjs';

/** @typedef {import('./schema-printer.mjs').Style} Style */
/** @typedef {typeof import('./schemas.js')} Schemas */

const HEADER = '// Written by `npm run types`. To change it, change the schemas or the events, and run that again.\n\n';
const MIND_IMPORTS = `
import type { Json } from '../../core/data.js';
import type { MindData } from '../../schema/plain-types.js';`;
const GRID_IMPORT = "import type { Grid } from '../../nav/grid/types.js';";
/** A nested group with fewer settings than this is written in place. */
const NAMED_FROM = 6;

/**
 * Names a group after its path: `shops.*` is `ShopSettings`.
 * @type {(suffix: string) => Style['nameFor']}
 */
const byPath = (suffix) => (path, size) => {
  const words = path.flatMap((key, i) => {
    if (key === '*') return [];
    return capitalized(path[i + 1] === '*' ? key.replace(/ies$/, 'y').replace(/(?<=ss)es$|(?<![su])s$/, '') : key);
  });
  return words.length === 1 || (words.length > 1 && size >= NAMED_FROM) ? words.join('') + suffix : undefined;
};

/** @type {(schema: import('./schema-printer.mjs').Schema, style: Style, name: string, about: string) => string} */
function printWorld(schema, style, name, about) {
  const printer = new SchemaPrinter(style);
  const type = printer.print(schema);
  return `${MIND_IMPORTS}\n\n${comment(about)}export type ${name} = ${type};\n\n${printer.declarations()}`;
}

/** @type {(schemas: Schemas, known: Style['known']) => string} */
function printCommands({ DECLARATIONS }, known) {
  const printer = new SchemaPrinter({ side: 'input', known, nameFor: () => undefined });
  const source = readModules(['src/market'])
    .map(({ path }) => readFileSync(path, 'utf8'))
    .join('');
  /** The comment above `command('type', ...)`. A description in the schema would add to every game's bundle. */
  const tooltipOf = (/** @type {string} */ type) =>
    new RegExp(`/\\*\\* .* \\*/\\n(?= *command\\('${type}')`).exec(source)?.[0] ?? '';
  const commands = DECLARATIONS.flatMap((system) => ('commands' in system ? [...system.commands] : [])).map(
    (schema) => ({
      name: `${capitalized(schema.shape.type.def.values[0])}Command`,
      tooltip: tooltipOf(schema.shape.type.def.values[0]),
      type: printer.print(schema),
    }),
  );
  return `${MIND_IMPORTS}

/** Something that the host does to a market, as plain data. An \`owner\` is the id of a shop or of a shopper. */
export type MarketCommand = ${commands.map(({ name }) => name).join(' | ')};

${commands.map(({ name, tooltip, type }) => `${tooltip}type ${name} = ${type};\n`).join('\n')}`;
}

function printMarketEvents() {
  const additions = ['ShoppingFields', 'PlaceFields'];
  const { imports, members } = printEvents('src/market/generated', additions, { AnyCommand: 'MarketCommand' });
  return `${imports}import type { EventsOf } from '../engine/events.js';
import type { MarketCommand } from './commands.js';

/** Something that happened in a market, as plain data. Later releases may add types. */
export type MarketEvent = EventsOf<MarketEventFields>;

/** What each type of event holds, besides its \`type\`, \`time\`, \`day\` and \`line\`. */
interface MarketEventFields {\n${members}}`;
}

const WITH_CLASS = `
type Inherited = 'team' | 'hp' | 'move' | 'attack';

/** A unit with a class may leave out what its class gives. */
type WithClass<Unit extends Record<Inherited, unknown>> =
  | Unit
  | (Omit<Unit, Inherited> & Partial<Pick<Unit, Inherited>> & { readonly class: string });`;

/** @type {(path: string, text: string) => string} */
function formatted(path, text) {
  const imports = /^import type \{ (\w+) \}.*\n/gm;
  const code = text.replace(imports, '').replace(/\/\*.*?\*\//gs, '');
  const input = `${HEADER}${text.trim().replace(imports, (line, name) => (new RegExp(`\\b${name}\\b`).test(code) ? line : ''))}`;
  const args = [tool('@biomejs/biome', 'biome'), 'check', '--write', `--stdin-file-path=${path}`];
  return execFileSync(process.execPath, args, { cwd: root, input, encoding: 'utf8' });
}

/** The text that each generated file should have, by its path. It reads the source, so it works when the build fails. */
export async function generatedTypes() {
  /** @type {{ module: Schemas }} */
  const { module: schemas } = await runnerImport('./scripts/types/schemas.ts', { root });
  const { marketSchema, battleSchema, OPTIONAL_SYSTEMS } = schemas;
  const json = '{ readonly [key: string]: Json }';
  /** @type {(side: Style['side']) => Style['known']} */
  const knownOn = (side) => {
    const table = (/** @type {string} */ entry) =>
      side === 'input' ? `Readonly<Record<string, ${entry}>>` : `Record<string, ${entry}>`;
    return new Map(
      /** @type {[import('./schema-printer.mjs').Schema, string][]} */ ([
        [schemas.mindSchema, 'MindData'],
        [schemas.conditionSchema, 'MindData'],
        [schemas.statesSchema, side === 'input' ? 'unknown' : table(json)],
        [schemas.anyStateSchema, `${side === 'input' ? 'readonly ' : ''}${table('Json')}[]`],
        [schemas.hostData, table('unknown')],
      ]),
    );
  };
  /** @type {Style} */
  const output = { side: 'output', known: knownOn('output'), nameFor: byPath('Settings') };
  /** @type {Style} */
  const input = { side: 'input', known: knownOn('input'), nameFor: byPath('Input') };
  /** @type {Style['adjust']} */
  const inMarkets = (path, type) => {
    if (OPTIONAL_SYSTEMS.includes(path.join('.'))) return `${type} | null`;
    return path.join('.') === 'map' ? `${type} | Grid` : type;
  };
  /** @type {Style['adjust']} */
  const inBattles = (path, type) => {
    if (['units.*', 'script.*.arrive.*'].includes(path.join('.'))) return `WithClass<${type}>`;
    return path.join('.') === 'map' ? `${type} | Grid` : type;
  };
  const files = {
    'src/market/generated/world.ts': printWorld(
      marketSchema,
      output,
      'MarketWorld',
      'A checked market world, with every default filled in.',
    ),
    'src/market/generated/world-input.ts':
      GRID_IMPORT +
      printWorld(
        marketSchema,
        // The released type lets a program leave out the map, and such a program must still compile.
        { ...input, adjust: inMarkets, optional: ['map'] },
        'MarketWorldInput',
        'A market world as it is written. Its `map` may also be a grid that the host has made, and a system null for off.',
      ),
    'src/market/generated/commands.ts': printCommands(schemas, input.known),
    'src/market/generated/events.ts': printMarketEvents(),
    'src/tactics/generated/world.ts': printWorld(
      battleSchema,
      output,
      'BattleWorld',
      "A battle's world with its defaults filled in.",
    ),
    'src/tactics/generated/world-input.ts':
      GRID_IMPORT +
      printWorld(
        battleSchema,
        { ...input, adjust: inBattles },
        'BattleWorldInput',
        "A battle's world as it is written. Its map may be a grid that the host has already loaded.",
      ) +
      WITH_CLASS,
  };
  return Object.entries(files).map(([path, text]) => ({ path, text: formatted(path, text) }));
}
