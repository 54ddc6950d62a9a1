export { createField, createFleeField } from './flow.js';
export { createGraph, type Edge, type Graph, type GraphOptions } from './graph.js';
export { createGrid } from './grid.js';
export { gridToData } from './grid-data.js';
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
} from './grid-types.js';
export type {
  Field,
  FleeOptions,
  GridPathfinder,
  GridPathOptions,
  Obstacles,
  Path,
  Pathfinder,
  PathOptions,
  Reach,
  Search,
} from './path-types.js';
export { createPathfinder } from './pathfinder.js';
export { startSearch } from './search.js';
export { smoothPath } from './smooth.js';
export { canSee, type FieldOfView, fieldOfView } from './view.js';
