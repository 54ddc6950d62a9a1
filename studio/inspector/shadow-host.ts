// The shadow root that keeps the panel and the game's page out of each other's way.
import { DenizenError } from 'denizen';
import mindStyles from './mind/mind.css?inline';
import panelStyles from './panel.css?inline';

const POINTER_EVENTS = ['pointerdown', 'mousedown', 'touchstart', 'click', 'dblclick', 'wheel'];

/** Keys that the panel is using must not also steer the game. Releases pass, so that no key is left held down. */
function keepKey(event: Event): void {
  const { key, target } = event as KeyboardEvent;
  const isTyping = target instanceof HTMLInputElement && target.type !== 'checkbox';
  const isChoosing = target instanceof HTMLSelectElement && /^(\p{L}|Arrow.*|Page.*|Home|End)$/u.test(key);
  if (isTyping || isChoosing || [' ', 'Enter', 'Tab'].includes(key)) event.stopPropagation();
}

export function createHost(element: Element | undefined): ShadowRoot {
  if (element !== undefined && !(element instanceof Element)) {
    throw new DenizenError('bad-argument', 'The element to mount the inspector in must be an element of the page.');
  }
  const root = document.createElement('denizen-inspector').attachShadow({ mode: 'open' });
  // A constructed sheet needs no exception in a content security policy, as a style element would.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(panelStyles + mindStyles);
  root.adoptedStyleSheets = [sheet];
  root.addEventListener('keydown', keepKey);
  for (const type of element ? [] : POINTER_EVENTS) {
    root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
  (element ?? document.body).append(root.host);
  return root;
}
