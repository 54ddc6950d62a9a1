import type { JSX } from 'preact';
import { Dialog } from '../ui/controls.js';
import { boundShortcuts } from '../ui/shortcuts.js';

const KEY_NAMES = new Map([
  [' ', 'Space'],
  ['Escape', 'Esc'],
]);

/** A view's own keys come first, and then the ones that every view has, in this order. */
const COMMON = [' ', '.', ',', ']', '[', '+', '-', '0', 'Escape', 'g', '?'];
const rank = (key: string): number => COMMON.indexOf(key);

/** The keys that work in the view on screen. */
export function Help({ onClose }: { readonly onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <ul class="keys">
        {boundShortcuts()
          .sort((a, b) => rank(a.key) - rank(b.key))
          .map(({ key, does }) => (
            <li key={key}>
              <kbd>{KEY_NAMES.get(key) ?? key.toUpperCase()}</kbd>
              {does}
            </li>
          ))}
      </ul>
      <p class="dim">Drag the picture to pan, or give it the focus and use the arrows. Scroll to zoom.</p>
    </Dialog>
  );
}
