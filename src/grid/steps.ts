import { countBits, lowestBit } from './bits.js';
import { WATER, type WaterMap } from './map.js';
import { fedTwice } from './rule.js';
import { Stack } from './stack.js';

/** The map after each step, made only when it is asked for. The last one equals `fill(map)`. */
export function* steps(map: WaterMap): Generator<WaterMap, void> {
  for (const front = new Front(map); front.advance(); ) yield front.map.copy();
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
  return front.map;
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
  const [perBit, perWord] = map.turned ? [width, 1] : [1, width];
  for (let front = new Front(map), step = 1; front.advance(); step++) {
    const { items, size } = front.gains;
    for (let k = 0; k < size; k += 2) {
      const first = (Math.floor(items[k] / map.pitch) - 1) * 32 * perBit + (items[k] % map.pitch) * perWord;
      for (let bits = items[k + 1]; bits; bits &= bits - 1) arrival[first + lowestBit(bits) * perBit] = step;
    }
  }
  return arrival;
}

/** The water's edge as it moves: a step looks only at the words that hold air beside the last step's water. */
class Front {
  readonly map: WaterMap;
  /** The last step, as pairs of a word and the cells that it gained. A word may be listed more than once. */
  readonly gains = new Stack();
  private readonly due = new Stack();

  constructor(map: WaterMap) {
    this.map = map.copy();
    const { open, water, pitch } = map;
    for (let i = pitch; i < water.length - pitch; i++) {
      if (open[i] & ~water[i] & fedTwice(water, i, pitch)) this.due.push(i);
    }
  }

  /** Takes one step, and returns how many cells it filled. */
  advance(): number {
    this.decide();
    return this.pour();
  }

  // Whether a word gains is a coin toss that a processor cannot predict. So both halves of a step write every
  // entry, and keep it by adding `nonzero` to the list's length.

  private decide(): void {
    const { open, water, pitch } = this.map;
    const { items: due, size } = this.due;
    this.gains.size = 0;
    const gains = this.gains.reserve(2 * size);
    let kept = 0;
    for (let k = 0; k < size; k++) {
      const i = due[k];
      const gain = open[i] & ~water[i] & fedTwice(water, i, pitch);
      gains[kept] = i;
      gains[kept + 1] = gain;
      kept += nonzero(gain) << 1;
    }
    this.gains.size = kept;
  }

  private pour(): number {
    const { open, water, pitch } = this.map;
    const { items: gains, size } = this.gains;
    this.due.size = 0;
    const due = this.due.reserve(3 * size);
    let kept = 0;
    let filled = 0;
    for (let k = 0; k < size; k += 2) {
      const i = gains[k];
      const gain = gains[k + 1] & ~water[i];
      water[i] |= gain;
      filled += countBits(gain);
      due[kept] = i - 1;
      kept += nonzero(gain & open[i - 1] & ~water[i - 1]);
      due[kept] = i;
      kept += nonzero(((gain << 1) | (gain >>> 1)) & open[i] & ~water[i]);
      due[kept] = i + 1;
      kept += nonzero(gain & open[i + 1] & ~water[i + 1]);
      if (gain & 0x80000001) {
        due[kept] = i - pitch;
        kept += gain & ((open[i - pitch] & ~water[i - pitch]) >>> 31);
        due[kept] = i + pitch;
        kept += (gain >>> 31) & open[i + pitch] & ~water[i + pitch];
      }
    }
    this.due.size = kept;
    return filled;
  }
}

/** 1 or 0, without a branch: a word or its negation has the sign bit unless it is zero. */
const nonzero = (word: number): number => (word | (0 - word)) >>> 31;
