import type { JSX } from 'preact';
import { Dialog } from '../ui/controls.js';
import { boundShortcuts, type Shortcut } from '../ui/shortcuts.js';

const KEY_NAMES = new Map([
  [' ', 'Space'],
  ['Escape', 'Esc'],
]);

/** A view's own keys come first, and then the ones that every view has, in this order. */
const COMMON = [' ', '.', ',', ']', '[', '+', '-', '0', 'Escape', 'g', 'b', 'ctrl+z', 'ctrl+y', 'ctrl+s', '?'];
const rank = (key: string): number => COMMON.indexOf(key);

function Keys({ shortcuts }: { readonly shortcuts: readonly Shortcut[] }): JSX.Element {
  return (
    <ul>
      {shortcuts.map(({ key, does }) => (
        <li key={key}>
          <kbd>{KEY_NAMES.get(key) ?? key.toUpperCase().replace('CTRL', 'Ctrl')}</kbd>
          {does}
        </li>
      ))}
    </ul>
  );
}

/** The keys that work in the view on screen. */
export function Help({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const shortcuts = boundShortcuts()
    .filter(({ key }) => !key.includes('shift+'))
    .sort((a, b) => rank(a.key) - rank(b.key));
  return (
    <Dialog title="Keys" onClose={onClose}>
      <div class="keys">
        <Keys shortcuts={shortcuts.filter(({ key }) => rank(key) < 0)} />
        <Keys shortcuts={shortcuts.filter(({ key }) => rank(key) >= 0)} />
      </div>
      <p class="dim">Drag the picture to pan, and scroll to zoom.</p>
      <p class="dim">Tab to it, and the arrows pan a market or move a board's cursor. In a battle, Enter chooses.</p>
    </Dialog>
  );
}
