import { deflateSync, gzipSync } from 'node:zlib';
import { readMap } from './game-map.js';

/** Reads the first of some files, which may name the others. */
export function mapFrom(files, options = {}) {
  return readMap(Object.keys(files)[0], {
    ...options,
    read: (path) => (Object.hasOwn(files, path) ? files[path] : undefined),
  });
}

/** The error that a promise is rejected with. */
export const refusal = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It was not refused.')),
    (error) => error,
  );

/** A grid's rows, with # for a wall, a dot for cost 1, and otherwise the cost. */
export function picture({ grid }) {
  const symbol = (cost) => (cost === Infinity ? '#' : cost === 1 ? '.' : cost);
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => symbol(grid.costAt(x, y))).join(''),
  );
}

export const bytesOf = (ids) => Buffer.from(Uint32Array.from(ids).buffer);

/** A Zstandard frame with no stated size. A block is bytes to store, or the length of a run of zeros. */
export function zstdFrame(blocks, window = 0x38) {
  const parts = blocks.map((block, i) => {
    const isRun = typeof block === 'number';
    const header = ((isRun ? block : block.length) << 3) | (isRun ? 2 : 0) | +(i === blocks.length - 1);
    return Buffer.concat([bytesOf([header]).subarray(0, 3), isRun ? Buffer.of(0) : block]);
  });
  return Buffer.concat([Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, window), ...parts]);
}

export const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: (bytes) => zstdFrame([bytes]) };

export const tmx = (inside, attributes = 'width="3" height="2"') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes} tilewidth="16" tileheight="16">\n${inside}\n</map>\n`;

export const csvLayer = (name, ids, inside = '') =>
  `<layer name="${name}">${inside}<data encoding="csv">\n${ids}\n</data></layer>`;

export const tmj = (layers, more = {}) =>
  JSON.stringify({ type: 'map', width: 3, height: 2, tilewidth: 16, tileheight: 16, layers, ...more }, null, 1);

export const tileLayer = (name, data, more = {}) => ({ type: 'tilelayer', name, data, ...more });

export const objectLayer = (objects, more = {}) => ({ type: 'objectgroup', name: 'things', objects, ...more });

export const properties = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

export const intGrid = (name, intGridCsv, more = {}) => ({
  __identifier: name,
  __type: 'IntGrid',
  __cWid: 3,
  __cHei: 2,
  __gridSize: 16,
  layerDefUid: 1,
  intGridCsv,
  ...more,
});

export const entities = (entityInstances) => ({
  __identifier: 'Things',
  __type: 'Entities',
  __gridSize: 16,
  entityInstances,
});

export const entity = (name, px, fields = {}, more = {}) => ({
  __identifier: name,
  px,
  fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({ __identifier, __value })),
  ...more,
});

export const level = (identifier, layerInstances, more = {}) => ({
  identifier,
  pxWid: 48,
  pxHei: 32,
  layerInstances,
  ...more,
});

export const ldtk = (levels, intGridValues = [], more = {}) =>
  JSON.stringify({ jsonVersion: '1.5.3', defs: { layers: [{ uid: 1, intGridValues }] }, levels, ...more }, null, 1);
