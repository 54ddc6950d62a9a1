import type { Command } from 'commander';
import type { MapOptions } from '../../formats/maps/game-map.js';
import { withMapOptions } from './options.js';

export function addMap(program: Command): void {
  withMapOptions(program.command('map').description('draw a map file, and list its layers and objects')).action(
    async (file: string, { json, ...options }: MapOptions & { json?: boolean }) => {
      const { printLayers, showMap } = await import('./report.js');
      await (json ? printLayers : showMap)(file, options);
    },
  );
}
