import type { Cell, WaterMap } from '../../src/grid/map.js';
import { shape } from '../../src/grid/shape.js';
import { type Drawing, isSize, Refusal } from './work.js';

export type Spot = [x: number, z: number];

export function drawingOf(map: Pick<WaterMap, 'width' | 'height' | 'get'>, depth = 1): Drawing {
  const { width, height } = map;
  if (!isSize(width, height, depth)) throw new Refusal('tooLarge');
  const cells = new Uint8Array(width * height);
  for (let z = 0; z < height; z++) for (let x = 0; x < width; x++) cells[z * width + x] = map.get(x, z);
  return { kind: 'map', width, height, depth, cells };
}

export const drawingOfShape = (description: string, depth: number): Drawing => ({
  ...drawingOf(shape(description), depth),
  shape: description,
});

/** The drawing with a line of `cell` from one spot to another, or the same drawing if that changes nothing. */
export function stroked(drawing: Drawing, from: Spot, to: Spot, cell: Cell): Drawing {
  const { width, height, depth } = drawing;
  const length = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  let cells: Drawing['cells'] | undefined;
  for (let k = 0; k <= length; k++) {
    const x = Math.round(from[0] + ((to[0] - from[0]) * k) / length);
    const z = Math.round(from[1] + ((to[1] - from[1]) * k) / length);
    if (x < 0 || x >= width || z < 0 || z >= height || drawing.cells[z * width + x] === cell) continue;
    cells ??= drawing.cells.slice();
    cells[z * width + x] = cell;
  }
  return cells ? { kind: 'map', width, height, depth, cells } : drawing;
}
