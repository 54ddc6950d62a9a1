// Completion and tooltips for CodeMirror, from the world's schema.
import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import type { EditorState, Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { worldJsonSchema } from 'denizen/formats';
import { sources } from 'denizen/worlds';
import { WORLD_FORMATS } from '#world-formats';
import type { Schema } from '../text/schema.js';
import type { Group } from '../text/values.js';
import { type CursorContext, cursorContextIn } from './cursor-context.js';
import { aboutSetting, suggestionsAt } from './suggestions.js';

const KINDS = Array.from(WORLD_FORMATS.values(), ({ name }) => name);
const schemas = new Map<string, Schema>();
/** Each lookup parses the whole text, which past this length would make typing lag. */
const LONGEST_ASSISTED = 300_000;

function schemaFor(place: CursorContext, world: Group | undefined): Schema {
  const kind = KINDS.find((known) => known === (place.kind ?? world?.kind)) ?? KINDS[0];
  if (!schemas.has(kind)) {
    const schema: Schema = worldJsonSchema(kind);
    const { kind: ownKind, extends: parent } = schema.properties ?? {};
    const header = { kind: { ...ownKind, examples: KINDS }, extends: { ...parent, examples: Object.keys(sources) } };
    schemas.set(kind, { ...schema, properties: { ...schema.properties, ...header } });
  }
  return schemas.get(kind) as Schema;
}

function wordAt(
  { doc }: EditorState,
  position: number,
): { from: number; to: number; place: CursorContext | undefined } {
  const line = doc.lineAt(position);
  const from = position - (/[\p{L}\p{N}_$-]*$/u.exec(doc.sliceString(line.from, position))?.[0].length ?? 0);
  const to = position + (/^[\p{L}\p{N}_$-]*/u.exec(doc.sliceString(position, line.to))?.[0].length ?? 0);
  return { from, to, place: doc.length > LONGEST_ASSISTED ? undefined : cursorContextIn(doc.toString(), from, to) };
}

export function assistance(lastWorld: () => Group | undefined): Extension {
  const complete = ({ state, pos, explicit }: CompletionContext): CompletionResult | null => {
    const { from, to, place } = wordAt(state, pos);
    if (!place || (from === pos && !explicit && state.sliceDoc(pos - 2, pos) !== ': ')) return null;
    const colon = state.sliceDoc(to, to + 1) === ':' ? '' : ': ';
    const options = suggestionsAt(place, schemaFor(place, lastWorld()), lastWorld()).map(
      ({ label, isKey, description, usual }) => ({
        label,
        apply: isKey ? label + colon : label,
        detail: usual,
        info: description,
      }),
    );
    return { from, options, validFor: /^[\p{L}\p{N}_$-]*$/u };
  };

  const tooltip = hoverTooltip(({ state }, position) => {
    const { from, to, place } = wordAt(state, position);
    if (!place?.isKey || from === to) return null;
    const { description, usual } = aboutSetting(schemaFor(place, lastWorld()), [
      ...place.path,
      state.sliceDoc(from, to),
    ]);
    if (description === undefined) return null;
    const textContent = usual === undefined ? description : `${description} Default: ${usual}.`;
    const dom = Object.assign(document.createElement('div'), { className: 'setting-about', textContent });
    return { pos: from, end: to, above: true, create: () => ({ dom }) };
  });

  return [autocompletion({ override: [complete], icons: false }), tooltip];
}
