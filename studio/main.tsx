import './ui/tokens.css';
import './ui/controls.css';
import './app/layout.css';
import { render } from 'preact';
import { readAddress } from './app/address.js';
import { App } from './app/app.js';
import { builtInSource, Workspace } from './app/workspace.js';
import { handleShortcut } from './ui/shortcuts.js';

const address = readAddress(new URL(location.href));
const workspace = new Workspace();
workspace.autoplay = !address.paused;
// For the browser's console: `studio.session.sim` is the market or battle on screen.
Object.assign(window, { studio: workspace });
window.addEventListener('keydown', handleShortcut);
render(<App workspace={workspace} firstView={address.view} />, document.body);
const source = builtInSource(address.world ?? 'classic');
if (source) void workspace.open(source, address.seed);
