import { check } from '../grid/check.js';
import { fill } from '../grid/fill.js';
import { AIR, WALL, WATER, type WaterMap, withWater } from '../grid/map.js';
import type { Position } from '../grid/position.js';
import { arrivals } from '../grid/steps.js';
import type { Scene, ScenePlan } from './scene.js';
import { DRY, SOLID } from './sheet.js';

/** A map's water spreading step by step or, given a plan, bucket by bucket. */
export function mapScene(map: WaterMap, plan?: ScenePlan): Scene {
  const { width, height } = map;
  const { counts, filled } = check(plan ? withWater(map, plan.buckets) : map);
  const times = plan ? pourings(fill(map), plan.buckets) : arrivals(map);
  let last = plan?.buckets.length ?? 0;
  if (!plan) for (let i = 0; i < times.length; i++) if (times[i] > last) last = times[i];
  const poured = plan?.buckets.length ?? 0;
  const timeAt = (x: number, z: number) => {
    const time = times[z * width + x];
    if (time > 0) return time;
    const cell = filled.get(x, z);
    return cell === WATER ? 0 : cell === WALL ? SOLID : DRY;
  };
  return {
    corner: [0, 0, 0],
    width,
    height,
    layers: [0],
    dryLayers: counts.dry ? [0] : [],
    flat: true,
    last,
    timesIn: () => timeAt,
    counts: { water: counts.water - poured, filled: counts.filled + poured, dry: counts.dry },
    plan,
  };
}

/** For each air cell of a settled map, the number of the bucket after which it is water. */
function pourings(map: WaterMap, buckets: Position[]): Int32Array {
  const { width } = map;
  const times = new Int32Array(width * map.height);
  const isWet = (x: number, z: number) => {
    const cell = map.get(x, z);
    return +(cell === WATER || (cell === AIR && times[z * width + x] > 0));
  };
  const fresh: number[] = [];
  const wet = (x: number, z: number, time: number) => {
    times[z * width + x] = time;
    fresh.push(z * width + x);
  };
  const feed = (x: number, z: number, time: number) => {
    if (map.get(x, z) !== AIR || times[z * width + x] > 0) return;
    if (isWet(x - 1, z) + isWet(x + 1, z) + isWet(x, z - 1) + isWet(x, z + 1) >= 2) wet(x, z, time);
  };
  buckets.forEach(([bucketX, , bucketZ], index) => {
    if (!isWet(bucketX, bucketZ)) wet(bucketX, bucketZ, index + 1);
    for (let cell = fresh.pop(); cell !== undefined; cell = fresh.pop()) {
      const x = cell % width;
      const z = (cell - x) / width;
      feed(x - 1, z, index + 1);
      feed(x + 1, z, index + 1);
      feed(x, z - 1, index + 1);
      feed(x, z + 1, index + 1);
    }
  });
  return times;
}
