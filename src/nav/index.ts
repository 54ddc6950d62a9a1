export { createField, createFleeField } from './fields/flow-field.js';
export type { Cone } from './fov/cone.js';
export { canSee, type FieldOfView, fieldOfView } from './fov/fov.js';
export { createGraph, type Edge, type Graph, type GraphOptions } from './graph/graph.js';
export { createGrid } from './grid/grid.js';
export { gridToData } from './grid/serialize.js';
export type {
  Corners,
  Cost,
  Fence,
  Grid,
  GridData,
  GridOptions,
  Link,
  Mover,
  Moves,
  OneWay,
  Point,
  Side,
} from './grid/types.js';
export { createPathfinder } from './pathfinder.js';
export { startPreparing } from './search/preparing.js';
export { startSearch } from './search/sliced.js';
export type {
  Field,
  FleeOptions,
  GridPathfinder,
  GridPathOptions,
  Obstacles,
  Path,
  Pathfinder,
  PathOptions,
  Preparation,
  Reach,
  Search,
} from './search/types.js';
export { smoothPath } from './smoothing/string-pull.js';
