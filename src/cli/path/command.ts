import type { Command } from 'commander';
import { wholeNumber } from '../arguments.js';
import { withMapOptions } from '../map/options.js';

export function addPath(program: Command): void {
  const command = program
    .command('path')
    .description('find the cheapest path across a map file')
    .requiredOption('--from <x,y>', 'a tile, counted from the top left, or the name of an object')
    .requiredOption('--to <x,y>', 'likewise')
    .option('--nearest', 'if the goal cannot be reached, go as near as can be')
    .option('--class <NAME>', 'a movement class')
    .option('--size <N>', 'how many cells a side the mover covers', wholeNumber(1));
  withMapOptions(command).action(async (file: string, options) => {
    await (await import('./report.js')).showPath(file, options);
  });
}
