import { Front } from './front.js';
import { WATER, type WaterMap } from './map.js';

/** The map after each step, made only when it is asked for. The last one equals `fill(map)`. */
export function* steps(map: WaterMap): Generator<WaterMap, void> {
  for (const front = new Front(map); front.advance(); ) yield front.snapshot();
}

/** How many cells each step fills, so its length is the number of steps. It builds no frames. */
export function countSteps(map: WaterMap): number[] {
  const filled: number[] = [];
  const front = new Front(map);
  for (let cells = front.advance(); cells; cells = front.advance()) filled.push(cells);
  return filled;
}

/** The map after `step` steps, without the frames before it. */
export function afterStep(map: WaterMap, step: number): WaterMap {
  const front = new Front(map);
  for (let taken = 0; taken < step && front.advance(); ) taken++;
  return front.snapshot();
}

/** The arrival of walls, and of air that stays dry. */
export const NEVER = -1;

/** For each cell, at `z * width + x`, the step that fills it: 0 for water at the start, or `NEVER`. */
export function arrivals(map: WaterMap): Int32Array {
  const { width, height } = map;
  const arrival = new Int32Array(width * height);
  for (let z = 0; z < height; z++) {
    for (let x = 0; x < width; x++) arrival[z * width + x] = map.get(x, z) === WATER ? 0 : NEVER;
  }
  let step = 1;
  const record = (x: number, z: number) => {
    arrival[z * width + x] = step;
  };
  for (const front = new Front(map); front.advance(); step++) front.eachFilled(record);
  return arrival;
}
