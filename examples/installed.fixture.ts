import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A copy of an example outside the project, which can import only what its own package.json names. */
export function installedExample(name) {
  const folder = mkdtempSync(join(tmpdir(), `denizen-${name}-`));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const filter = (path) => !['node_modules', 'build', 'saves'].includes(basename(path));
  cpSync(join(ROOT, 'examples', name), folder, { recursive: true, filter });
  const read = (...path) => JSON.parse(readFileSync(join(...path, 'package.json'), 'utf8'));
  const { dependencies, devDependencies } = read(folder);
  for (const dependency of Object.keys({ ...dependencies, ...devDependencies })) {
    const link = join(folder, 'node_modules', dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(dependency === 'denizen' ? ROOT : join(ROOT, 'node_modules', dependency), link, 'junction');
  }

  /** Runs a command of one of its dependencies. */
  function run(dependency, command, ...args) {
    const home = join(folder, 'node_modules', dependency);
    execFileSync(process.execPath, [join(home, read(home).bin[command]), ...args], { cwd: folder, stdio: [0, 2, 2] });
  }

  return { folder, run };
}
