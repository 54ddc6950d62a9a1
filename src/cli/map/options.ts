// The options that say how a map file's tiles become terrain.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { MapOptions } from '../../formats/maps/game-map.js';
import type { TerrainOptions } from '../../formats/maps/terrain/convention.js';
import { CORNERS, MOVES } from '../../nav/grid/geometry.js';

function addNames(text: string, earlier: string[] = []): string[] {
  if (text === '') return earlier;
  return [...earlier, ...text.split(',').map((name) => name.trim() || name)];
}

function addTerrain(text: string, earlier: MapOptions['legend']): MapOptions['legend'] {
  const [, key, value = ''] = /^(.+)=\s*([^=]*?)\s*$/.exec(text) ?? [];
  const terrain: TerrainOptions = value.toLowerCase() === 'wall' ? { wall: true } : { cost: Number(value) };
  if (terrain.wall || Number(value) > 0) return { ...earlier, [key]: terrain };
  throw new InvalidArgumentError('Write it as name=cost or name=wall, such as forest=2.');
}

export function withMapOptions(command: Command): Command {
  return command
    .argument('<file>', 'a Tiled, LDtk, Moving AI, CSV or text map')
    .option('--level <NAME>', 'the level of an LDtk project (default: the first)')
    .option('--walls <NAMES>', 'the layers, tiles or properties that are walls (default: the usual names)', addNames)
    .option('--legend <name=cost>', 'what a character, tile or layer costs, or =wall; may be repeated', addTerrain)
    .option('--costs [LAYER]', "read this layer's numbers, or a CSV file's, as costs")
    .option('--layers <NAMES>', 'read terrain from these layers only', addNames)
    .addOption(new Option('--moves <KIND>', 'default: four, or what the file is made for').choices(MOVES))
    .addOption(new Option('--corners <RULE>', "how a diagonal step treats a wall's corner").choices(CORNERS))
    .option('--module <FILE>', 'run this module, and use the terrain function that it exports')
    .option('--json', 'print data instead of a drawing');
}
