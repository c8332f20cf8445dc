import type { WaterMap } from './map.js';
import { fedTwice, wetEast, wetWest } from './rule.js';
import { Stack } from './stack.js';

/** The map once the water has stopped spreading. */
export function fill(map: WaterMap): WaterMap {
  const filled = map.copy();
  new Flood(filled).finish();
  return filled;
}

/**
 * Water fills the same cells in any order, so the order is chosen for speed. Like a lift, the flood serves every call
 * in one direction before it turns round: down and up within a strip, and east and west across the strips. Calls
 * from behind wait on a stack, nearest on top. By the time a word is served again much has changed around it, so
 * it gains many cells at a visit, whichever way the map is turned.
 */
class Flood {
  private readonly map: WaterMap;
  private readonly north = new Stack();
  private readonly south = new Stack();
  private readonly west = new Stack();
  private readonly east = new Stack();

  constructor(map: WaterMap) {
    this.map = map;
  }

  finish(): void {
    const { pitch, water } = this.map;
    for (let top = pitch; top < water.length - pitch; top += pitch) {
      this.run(top, pitch - 1, 1, this.north);
      this.settleStrip();
      this.east.size = 0; // Every word of the next strip is about to be visited anyway.
    }
    while (this.west.size) {
      this.cross(this.west);
      this.cross(this.east);
    }
  }

  /** Serves the calls of one direction, a strip at a time. */
  private cross(calls: Stack): void {
    const { pitch } = this.map;
    while (calls.size) {
      const top = calls.top() - (calls.top() % pitch);
      while (calls.size && calls.top() >= top && calls.top() < top + pitch) this.south.push(calls.pop());
      this.settleStrip();
    }
  }

  private settleStrip(): void {
    const { north, south } = this;
    while (south.size || north.size) {
      while (south.size) this.run(south.pop(), 1, 1, north);
      while (north.size) this.run(north.pop(), 1, -1, south);
    }
  }

  /** Settles `count` words from word `i` along a strip, and goes on for as long as they gain water. */
  private run(i: number, count: number, direction: number, behind: Stack): void {
    const { open, water, pitch } = this.map;
    for (; ; i += direction) {
      count--;
      const air = open[i] & ~water[i];
      let gain = air && air & fedTwice(water, i, pitch);
      if (gain === 0) {
        if (count > 0) continue;
        return;
      }
      if (((gain << 1) | (gain >>> 1)) & air & ~gain) {
        gain = runAlong(gain, air & (water[i - 1] | water[i + 1]));
        // A cell between two wet ones has no dry side left in this word, so it starts no further run.
        const wet = water[i] | gain;
        gain |= air & wetWest(water, i, pitch, wet) & wetEast(water, i, pitch, wet);
      }
      water[i] |= gain;
      if (gain & open[i - direction] & ~water[i - direction]) behind.push(i - direction);
      if ((gain << 31) & open[i - pitch] & ~water[i - pitch]) this.west.push(i - pitch);
      if ((gain >>> 31) & open[i + pitch] & ~water[i + pitch]) this.east.push(i + pitch);
    }
  }
}

/**
 * Spreads `wet` both ways along `bank`, the air that has water above or below it and so needs only one more side.
 * Eastwards an addition's carry runs the length of each stretch; westwards the reach doubles five times.
 */
function runAlong(wet: number, bank: number): number {
  bank |= wet;
  wet |= bank & ~((bank + wet) | 0);
  wet |= bank & (wet >>> 1);
  bank &= bank >>> 1;
  wet |= bank & (wet >>> 2);
  bank &= bank >>> 2;
  wet |= bank & (wet >>> 4);
  bank &= bank >>> 4;
  wet |= bank & (wet >>> 8);
  bank &= bank >>> 8;
  return wet | (bank & (wet >>> 16));
}
