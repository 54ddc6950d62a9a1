import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { likelyWord } from '../core/spelling.js';
import { moduleOption, seedOption, wholeNumber } from './arguments.js';
import { print, printable, warn } from './terminal.js';

interface Options {
  readonly seed?: number;
  readonly port: number;
  readonly module?: string;
}

const USUAL_PORT = 4747;
const LAST_PORT = 65_535;

function portNumber(text: string): number {
  const port = wholeNumber(0)(text);
  if (port > LAST_PORT) throw new InvalidArgumentError(`It must be ${LAST_PORT} or less.`);
  return port;
}

/** Refuses only a missing file. A file with problems is opened, so that the user can fix it in the studio. */
async function find(world: string | undefined): Promise<{ builtIn?: string; file?: string }> {
  if (world === undefined) return {};
  const [{ builtInSources, loadWorld }, { readBytes }] = await Promise.all([
    import('../node/worlds.js'),
    import('../node/read.js'),
  ]);
  const builtIn = Object.keys(builtInSources()).find((name) => name === world.toLowerCase());
  if (builtIn !== undefined) return { builtIn };
  // Loading throws the message that suggests a likely name.
  if (!(await readBytes(world))) await loadWorld(world);
  return { file: world };
}

async function studio(world: string | undefined, { seed, port, module }: Options): Promise<void> {
  const { builtIn, file } = await find(world);
  const [{ serveStudio }, { openBrowser }] = await Promise.all([
    import('../node/studio-server.js'),
    import('../node/studio-browser.js'),
  ]);
  const url = new URL((await serveStudio({ file, port, module })).url);
  if (builtIn !== undefined) url.searchParams.set('world', builtIn);
  if (seed !== undefined) url.searchParams.set('seed', String(seed));
  print(`The studio is at ${url}`);
  warn('Press Ctrl+C to stop it.');
  openBrowser(url.href, () => warn('No browser could be started. Open the address yourself.'));
}

/** As the default command, this one also receives every mistyped command's name. */
function refuseStrayWords(program: Command, command: Command): void {
  const [first = '', second] = command.args;
  const names = program.commands.map((other) => other.name());
  const likely = existsSync(first) ? undefined : likelyWord(first, names);
  if (first && likely) command.error(`error: unknown command '${printable(first)}'\n(Did you mean ${likely}?)`);
  if (second !== undefined) command.error(`error: '${printable(first)}' is not a command, and studio takes one world`);
}

export function addStudio(program: Command): void {
  program
    .command('studio', { isDefault: true })
    .description('watch, play and edit a world in the browser (the default command)')
    .argument('[world]', 'a built-in name, a world file or a save')
    .addOption(seedOption())
    .addOption(moduleOption())
    .option('--port <N>', 'the port to try first', portNumber, USUAL_PORT)
    .allowExcessArguments()
    .action((world: string | undefined, options: Options, command: Command) => {
      refuseStrayWords(program, command);
      return studio(world, options);
    });
}
