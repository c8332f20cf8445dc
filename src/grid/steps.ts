import { Front } from './front.js';
import type { WaterMap } from './map.js';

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
