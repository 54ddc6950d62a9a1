// The files that have been dropped. A browser tells only their names, so that is how a map finds its tilesets.
import { type GameMap, readMap } from 'denizen/formats';

const PICTURE = /\.(png|jpe?g|gif|webp|bmp|aseprite|scen)$/i;
const PART = /\.(tsx|tsj|tx|tj)$/i;
const PART_IN_JSON = /"type"\s*:\s*"(tileset|template)"/;

const keyOf = (path: string): string => path.replace(/^.*\//, '').normalize('NFC').toLowerCase();

async function isMap(file: File): Promise<boolean> {
  if (PICTURE.test(file.name) || PART.test(file.name)) return false;
  if (!/\.json$/i.test(file.name)) return true;
  const text = await file.text();
  return text.includes('"layers"') || !PART_IN_JSON.test(text);
}

export interface MapChoice {
  readonly name: string;
  readonly level?: string;
  /** Layers and terrains that the user has marked as walls. */
  readonly walls: readonly string[];
}

export class MapLibrary {
  private readonly files = new Map<string, File>();

  /** Gives the name of the map among these files, if there is one. A level counts only without its project. */
  async add(files: readonly File[]): Promise<string | undefined> {
    const maps: string[] = [];
    for (const file of files) {
      this.files.set(keyOf(file.name), file);
      if (await isMap(file)) maps.push(file.name);
    }
    return maps.find((name) => !/\.ldtkl$/i.test(name)) ?? maps[0];
  }

  /** `files` are copies of those that the map is made from, which stay as they are whatever happens on disk. */
  async read({ name, level, walls }: MapChoice): Promise<{ map: GameMap; files: File[] }> {
    const used = new Map<string, File>();
    const read = async (path: string): Promise<Uint8Array | undefined> => {
      const file = this.files.get(keyOf(path));
      if (!file) return undefined;
      const bytes = new Uint8Array(await file.arrayBuffer());
      used.set(file.name, new File([bytes], file.name));
      return bytes;
    };
    const legend = Object.fromEntries([['other', {}], ...walls.map((layer) => [layer, { wall: true }])]);
    const map = await readMap(name, { read, level, legend });
    return { map, files: [...used.values()] };
  }
}
