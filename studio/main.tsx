import './ui/tokens.css';
import './ui/controls.css';
import './app/layout.css';
import { render } from 'preact';
import { type Address, readAddress } from './app/address.js';
import { App } from './app/app.js';
import { diskFile, diskId, followDisk, moduleAddress, openFromDisk, watchDisk } from './app/disk.js';
import { type Draft, keepDrafts, listDrafts, loadDraft, needsDraft, reopenDraft } from './app/drafts.js';
import { builtInSource, type Source } from './app/source.js';
import { Workspace } from './app/workspace.js';
import { loadHostCode } from './run/host-code.js';
import { notify, report } from './ui/notices.js';
import { listenForShortcuts } from './ui/shortcuts.js';

const FIRST_WORLD = 'classic';

/** The work of this tab before a reload, or else unsaved edits to the file on disk. */
async function draftFor({ world, text }: Address): Promise<Draft | undefined> {
  const own = await loadDraft(history.state?.draft);
  const isOfThisDisk = (draft: Draft): boolean => draft.diskId === diskId;
  if (own && (own.diskId === undefined || isOfThisDisk(own))) return own;
  if (diskId === undefined || world !== undefined || text !== undefined) return undefined;
  const edited = (await listDrafts()).find(
    (draft) => isOfThisDisk(draft) && draft.source.text !== draft.source.original,
  );
  if (edited) notify(`Your unsaved edits to ${diskFile} are back. Revert, in the Edit tab, drops them.`);
  return loadDraft(edited?.source.id);
}

async function openFirst(workspace: Workspace, address: Address): Promise<void> {
  const { world, seed, text } = address;
  const draft = await draftFor(address);
  const builtIn = builtInSource(world ?? '');
  // A world that is as its file has it is read afresh, since the file may have changed.
  if (draft && needsDraft(draft)) {
    await reopenDraft(workspace, draft);
    return draft.source.origin === 'disk' ? followDisk(workspace) : undefined;
  }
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
keepDrafts(workspace, diskId);
// Neither Back nor a link that differs only in its fragment loads the page again by itself.
window.addEventListener('popstate', () => location.reload());
render(<App workspace={workspace} address={address} />, document.body);
loadHostCode(moduleAddress)
  .catch((error) => notify(`Your module cannot run in the browser. ${error}`, 'bad'))
  .then(() => openFirst(workspace, address))
  .catch((error) => {
    report(error);
    return workspace.source ? undefined : workspace.open(builtInSource(FIRST_WORLD) as Source);
  })
  .then(() => watchDisk(workspace));
if (address.faults.length > 0) notify(address.faults.join(' '), 'bad');
