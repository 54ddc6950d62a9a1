import type { Command } from 'commander';
import { daysOption, moduleOption, roundsOption, wholeNumber } from '../arguments.js';
import { addFixed, addVaried, readSeeds } from './arguments.js';

export function addSweep(program: Command): void {
  program
    .command('sweep')
    .summary('play many seeds under many settings, and report how they compare')
    .description(
      'Plays every seed under every setting, for 100 days or up to 100 rounds unless told otherwise. It writes runs.csv and report.html.',
    )
    .argument('<world>', 'a built-in name, or a file')
    .requiredOption('--seeds <1..1000>', 'a range of seeds, or a list', readSeeds)
    .option('--vary <key=a,b,c>', 'try each value, or a range such as 10..50:5; may be repeated', addVaried)
    .option('--set <key=value>', 'change a setting for every run; may be repeated', addFixed)
    .addOption(moduleOption())
    .addOption(daysOption())
    .addOption(roundsOption())
    .option('--jobs <N>', 'how many worker threads (default: one for each core)', wholeNumber(1))
    .requiredOption('--out <DIR>', 'the folder to write to')
    .action(async (world: string, options) => {
      await (await import('./run.js')).runSweep(world, options);
    });
}
