import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GroupFields, newEntry, Problems } from '../forms/form.js';
import type { SlotProps } from '../forms/inputs.js';
import { singular } from '../forms/names.js';
import type { Slot } from '../forms/slot.js';
import { useChanges } from '../run/signal.js';
import { namesIn } from '../text/schema.js';
import { entryOf, freeName, groupOr, isGroup, type KeyPath, listOr, withValue } from '../text/values.js';
import { Button, NumberField, Segmented, Swatch } from '../ui/controls.js';
import { placeables } from './pins.js';
import { brushesFor, type Cell, cellsOf, resized } from './terrain.js';
import { hand, takeTool } from './tool.js';

/** The settings that only a map file has. */
const OF_FILES = ['file', 'files', 'doors', 'level', 'walls', 'costs', 'layers'];

function addAt(section: Slot, cellPath: KeyPath, fixed: object, cell: Cell): void {
  const noun = singular(String(section.path[0]));
  const isList = section.variant.type === 'array';
  const starter = newEntry(section, isList ? 0 : '');
  const entry = withValue(isGroup(starter) ? { ...starter, ...fixed } : starter, cellPath, cell);
  section.update(
    (old) => (isList ? [...listOr(old), entry] : { ...groupOr(old), [freeName(noun, namesIn(old))]: entry }),
    `adding a ${noun}`,
  );
}

/** A button for each kind of thing that stands on the map. One that belongs to a team has a button for each team. */
function Things({ slot }: SlotProps): JSX.Element {
  const buttons = placeables(slot).flatMap(({ section, cellPath }) => {
    const noun = singular(String(section.path[0]));
    const teams = section.at('').variant.required?.includes('team') ? namesIn(slot.sheet.settings.teams) : [];
    const sorts =
      teams.length > 0
        ? teams.map((team) => ({ name: `${team} ${noun}`, fixed: { team } }))
        : [{ name: noun, fixed: {} }];
    return sorts.map(({ name, fixed }) => ({
      name,
      place: (cell: Cell): void => addAt(section, cellPath, fixed, cell),
    }));
  });
  return (
    <div class="palette">
      {buttons.map(({ name, place }) => {
        const tool = { kind: 'place', name: `the new ${name}`, place } as const;
        const isHeld = hand.tool?.kind === 'place' && hand.tool.name === tool.name;
        return (
          <Button key={name} icon="plus" pressed={isHeld} onClick={() => takeTool(isHeld ? undefined : tool)}>
            {name}
          </Button>
        );
      })}
    </div>
  );
}

function Paints({ slot: map }: SlotProps): JSX.Element {
  const [isBox, setBox] = useState(false);
  const held = hand.tool?.kind === 'paint' ? hand.tool.brush : undefined;
  useLayoutEffect(() => () => void (hand.tool?.kind === 'paint' && takeTool(undefined)), []);
  const brushes = brushesFor(map.sheet.workspace.unchecked?.format.name ?? '', map.value);
  const reshape = (next: boolean): void => {
    setBox(next);
    if (held) takeTool({ kind: 'paint', brush: held, isBox: next });
  };
  return (
    <>
      <div class="palette">
        {brushes
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((brush) => {
            const isHeld = held?.name === brush.name && (held.entry !== undefined || held.symbol === brush.symbol);
            return (
              <Button
                key={brush.name + brush.symbol}
                pressed={isHeld}
                onClick={() => takeTool(isHeld ? undefined : { kind: 'paint', brush, isBox })}
              >
                <Swatch color={brush.color} />
                {brush.name}
              </Button>
            );
          })}
      </div>
      <div class="row">
        <Segmented
          label="Shape of a stroke"
          options={[
            { value: false, name: 'Freehand' },
            { value: true, name: 'Rectangle' },
          ]}
          value={isBox}
          onChange={reshape}
        />
      </div>
    </>
  );
}

/** The tools that work on the scene, and the map's own settings. */
export function MapPanel({ slot }: SlotProps): JSX.Element {
  useChanges(hand);
  const map = slot.at('map');
  const grid = cellsOf(map.value);
  const [width, height] = [grid?.[0].length ?? 0, grid?.length ?? 0];
  const resize = (x: number, y: number): void => map.update((old) => resized(old, x, y), 'resizing the map');
  const file = typeof map.value === 'string' ? map.value : (entryOf(map.value, 'file') ?? 'other files');
  return (
    <div class="form">
      <h3>Add to the map</h3>
      <Things slot={slot} />
      <h3>Paint</h3>
      {grid ? (
        <Paints slot={map} />
      ) : map.value === undefined ? (
        <div class="row">
          <Button onClick={() => resize(24, 16)}>Give this world a map</Button>
        </div>
      ) : (
        <p class="dim">
          This map is read from {String(file)}. Change its ground, and whatever stands in it, in the editor that made
          it.
        </p>
      )}
      {isGroup(map.value) && <h3>Map</h3>}
      {grid && (
        <div class="field">
          <span>size</span>
          <div class="row">
            <NumberField label="Width of the map" value={width} onCommit={(side) => resize(side, height)} />×
            <NumberField label="Height of the map" value={height} onCommit={(side) => resize(width, side)} />
          </div>
        </div>
      )}
      <Problems problems={grid ? map.at('rows').problems : map.problems} below={1} />
      {isGroup(map.value) && <GroupFields slot={map} left={['rows', ...(grid ? OF_FILES : [])]} />}
    </div>
  );
}
