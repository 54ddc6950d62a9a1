import './ui/tokens.css';
import './ui/controls.css';
import './app/layout.css';
import { render } from 'preact';
import { type Address, readAddress } from './app/address.js';
import { App } from './app/app.js';
import { diskFile, openFromDisk, watchDisk } from './app/disk.js';
import { builtInSource, type Source } from './app/source.js';
import { Workspace } from './app/workspace.js';
import { notify, report } from './ui/notices.js';
import { listenForShortcuts } from './ui/shortcuts.js';

const FIRST_WORLD = 'classic';

function openFirst(workspace: Workspace, { world, seed, text }: Address): Promise<void> {
  const builtIn = builtInSource(world ?? '');
  if (text !== undefined) {
    return workspace.open({ file: world ?? 'world.yaml', original: text, origin: 'opened', ...builtIn, text }, seed);
  }
  if (builtIn) return workspace.open(builtIn, seed);
  if (world !== undefined) notify(`There is no built-in world named "${world}".`, 'bad');
  return diskFile === undefined
    ? workspace.open(builtInSource(FIRST_WORLD) as Source, seed)
    : openFromDisk(workspace, seed);
}

const address = readAddress(new URL(location.href));
const workspace = new Workspace();
workspace.autoplay = !address.paused && !matchMedia('(prefers-reduced-motion: reduce)').matches;
// For the browser's console: `studio.session.sim` is the market or battle on screen.
Object.assign(window, { studio: workspace });
listenForShortcuts();
// Neither Back nor a link that differs only in its fragment loads the page again by itself.
window.addEventListener('popstate', () => location.reload());
render(<App workspace={workspace} firstView={address.view} />, document.body);
openFirst(workspace, address)
  .catch((error) => {
    report(error);
    return workspace.open(builtInSource(FIRST_WORLD) as Source);
  })
  .then(() => watchDisk(workspace));
if (address.faults.length > 0) notify(address.faults.join(' '), 'bad');
