import { check } from '../grid/check.js';
import { WALL, type WaterMap, withWater } from '../grid/map.js';
import type { Position } from '../grid/position.js';
import { arrivals } from '../grid/steps.js';
import { DRY, SOLID } from './sheet.js';

/** What a picture shows: a pool, when each of its cells becomes a source, and any buckets. */
export interface Scene {
  /** The box around the pool: its low corner, its size from above, and the y of each layer that the pool is in. */
  corner: Position;
  width: number;
  height: number;
  layers: number[];
  /** Whether there is a y to speak of. A map has none. */
  solid: boolean;
  /** Times count steps, or the buckets of a plan. They end at `last`. */
  unit: 'step' | 'bucket';
  last: number;
  /** The time of a cell in the box, as in sheet.ts. */
  timeAt(x: number, y: number, z: number): number;
  counts: { water: number; filled: number; dry: number };
  plan?: ScenePlan;
}

export interface ScenePlan {
  buckets: Position[];
  lowerBound: number;
}

/** A map's water spreading, from the buckets of a plan too if one is given. */
export function mapScene(map: WaterMap, plan?: ScenePlan): Scene {
  const { width, height } = map;
  const start = plan ? withWater(map, plan.buckets) : map;
  const { counts } = check(start);
  const times = arrivals(start);
  let last = 0;
  for (let i = 0; i < times.length; i++) if (times[i] > last) last = times[i];
  const timeAt = (x: number, _y: number, z: number) => {
    const time = times[z * width + x];
    return time >= 0 ? time : map.get(x, z) === WALL ? SOLID : DRY;
  };
  return { corner: [0, 0, 0], width, height, layers: [0], solid: false, unit: 'step', last, timeAt, counts, plan };
}
