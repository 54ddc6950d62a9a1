import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../test/scratch.fixture.js';
import { refusal } from '../formats/files.fixture.js';
import { loadSave, loadWorld, writeSave } from './index.js';

const save = { denizenSave: 1, kind: 'market', name: 'Zoë' };

describe('save files', () => {
  it('are read back as they were written, leaving nothing else behind', async () => {
    const folder = scratchFolder();
    await writeSave(join(folder, 'a.json'), save);
    expect(await loadSave(join(folder, 'a.json'))).toEqual(save);
    expect(readdirSync(folder)).toEqual(['a.json']);
  });

  it('may be named by URL', async () => {
    const url = pathToFileURL(join(scratchFolder(), 'slot 1.json'));
    await writeSave(url, save);
    expect(await loadSave(url)).toEqual(save);
  });

  it('are written through a link, which stays a link', async () => {
    const folder = scratchFolder({ 'real.json': '' });
    symlinkSync('real.json', join(folder, 'latest.json'));
    await writeSave(join(folder, 'latest.json'), save);
    expect(lstatSync(join(folder, 'latest.json')).isSymbolicLink()).toBe(true);
    expect(await loadSave(join(folder, 'real.json'))).toEqual(save);
  });

  it.skipIf(process.platform === 'win32')('keep the earlier save when the new one does not fit', () => {
    const folder = scratchFolder({ 'a.json': 'earlier' });
    const script = `import { writeSave } from 'denizen/node';
      await writeSave(process.argv[1], { denizenSave: 1, filler: 'x'.repeat(1e6) }).catch((e) => console.log(e.code));`;
    const limited = ['-c', 'ulimit -f 8; exec "$0" --input-type=module -e "$1" "$2"'];
    const { stdout } = spawnSync('sh', [...limited, process.execPath, script, join(folder, 'a.json')], {
      encoding: 'utf8',
    });
    expect(stdout).toBe('unwritable-file\n');
    expect([readdirSync(folder), readFileSync(join(folder, 'a.json'), 'utf8')]).toEqual([['a.json'], 'earlier']);
  });

  it('are read after an editor or a shell has saved them again', async () => {
    const text = `\ufeff// Mine.\r\n${JSON.stringify(save, null, '\t').replace(/\n}/, ',\n}')}`;
    const folder = scratchFolder({ 'a.json': Buffer.from(text, 'utf16le') });
    expect(await loadSave(join(folder, 'a.json'))).toEqual(save);
  });

  it('say when they are cut short, missing or not saves', async () => {
    const folder = scratchFolder({ 'cut.json': JSON.stringify(save).slice(0, -5), 'world.json': '{ "denizen": 1 }' });
    const messageOf = async (name) => (await refusal(loadSave(join(folder, name)))).message;
    expect(await messageOf('cut.json')).toContain('cut short');
    expect(await messageOf('world.json')).toContain('not a Denizen save');
    expect(await messageOf('none.json')).toContain('no such file');
    expect(await messageOf('.')).toContain('it is a folder');
  });

  it('and worlds are refused unread past their limits', async () => {
    const file = join(scratchFolder(), 'huge.json');
    writeFileSync(file, '');
    truncateSync(file, 501 * 1024 * 1024);
    expect((await refusal(loadSave(file))).message).toContain('limit of 500 MB');
    expect((await refusal(loadWorld(file))).message).toContain('limit of 64 MB');
  });
});
