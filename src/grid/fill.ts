import type { WaterMap } from './map.js';
import { twoOrMore as rule } from './rule.js';
import { Stack } from './stack.js';

const twoOrMore = rule;

/** Which cells of the word `wet` have water to their west, given the word on that side. */
const toWest = (wet: number, westWord: number): number => (wet << 1) | (westWord >>> 31);
const toEast = (wet: number, eastWord: number): number => (wet >>> 1) | (eastWord << 31);

/** The map once the water has stopped spreading. */
export function fill(map: WaterMap): WaterMap {
  const filled = map.copy();
  new Flood(filled).finish();
  return filled;
}

const SOUTHWARD = 1;
const NORTHWARD = -1;
const WEST_EDGE = 1;
const EAST_EDGE = 1 << 31;

/**
 * Water fills the same cells in any order, so the order is chosen for speed. Like a lift, the flood serves every call
 * in one direction before it turns round: down and up within a strip, and east and west across the strips. By the
 * time it is back at a word much has changed around it, so a visit gains many cells whichever way the map is turned.
 *
 * A call is a stretch of words in one strip that should be looked at again. It waits on a stack as its top word and
 * its bottom word, with the nearest call uppermost.
 */
class Flood {
  private readonly map: WaterMap;
  /** Where the last strip ends. */
  private readonly end: number;
  private readonly north = new Stack();
  private readonly south = new Stack();
  private readonly west = new Stack();
  private readonly east = new Stack();

  constructor(map: WaterMap) {
    this.map = map;
    this.end = (map.strips + 1) * map.pitch;
  }

  finish(): void {
    const { pitch } = this.map;
    for (let top = pitch + 1; top < this.end; top += pitch) {
      this.south.pushPair(top, top + pitch - 2);
      this.settleStrip();
      this.east.size = 0; // The whole of the next strip is about to be looked at anyway.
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
      while (calls.size && calls.top() >= top && calls.top() < top + pitch) {
        const bottom = calls.pop();
        this.south.pushPair(calls.pop(), bottom);
      }
      this.settleStrip();
    }
  }

  private settleStrip(): void {
    while (this.south.size) {
      this.serve(this.south, SOUTHWARD);
      this.serve(this.north, NORTHWARD);
    }
  }

  private serve(calls: Stack, direction: number): void {
    while (calls.size) {
      const bottom = calls.pop();
      const top = calls.pop();
      const end = (direction === SOUTHWARD ? bottom : top) + direction;
      let i = direction === SOUTHWARD ? top : bottom;
      while (Math.imul(end - i, direction) > 0) {
        i = this.seek(i, end, direction);
        if (i !== end) i = this.flow(i, end, direction) + direction;
      }
    }
  }

  /** The first word from `i` that has a cell ready to fill, or else `end`. */
  private seek(i: number, end: number, direction: number): number {
    const { open, water, pitch } = this.map;
    let behind = water[i - direction];
    let wet = water[i];
    while (i !== end) {
      const next = (i + direction) | 0;
      const ahead = water[next];
      const west = toWest(wet, water[(i - pitch) | 0]);
      const east = toEast(wet, water[(i + pitch) | 0]);
      if (twoOrMore(behind, ahead, west, east) & open[i] & ~wet) break;
      behind = wet;
      wet = ahead;
      i = next;
    }
    return i;
  }

  /** Fills word after word from `from`, past the call's `end` if it can, and returns the first that gains nothing. */
  private flow(from: number, end: number, direction: number): number {
    const { open, water, pitch } = this.map;
    let i = from;
    let behind = water[i - direction];
    let airBehind = open[i - direction] & ~behind;
    let wet = water[i];
    let fedBeside = 0;
    let fedBehind = 0;
    for (;;) {
      const next = (i + direction) | 0;
      const ahead = water[next];
      const air = open[i] & ~wet;
      const west = toWest(wet, water[(i - pitch) | 0]);
      const east = toEast(wet, water[(i + pitch) | 0]);
      let gain = air & twoOrMore(behind, ahead, west, east);
      if (gain === 0) break;
      if (((gain << 1) | (gain >>> 1)) & (air ^ gain)) {
        gain = runAlong(gain, air & (behind | ahead));
        // A cell between two wet ones has no dry side left in this word, so it starts no further run.
        gain |= air & (west | (gain << 1)) & (east | (gain >>> 1));
      }
      behind = water[i] = wet | gain;
      fedBeside |= gain & ((~west & WEST_EDGE) | (~east & EAST_EDGE));
      fedBehind |= gain & airBehind;
      airBehind = air ^ gain;
      wet = ahead;
      i = next;
      if (((i - from) & 31) === 0 && Math.imul(i - end, direction) >= 0) {
        // A long flow may be a stream in a channel. Past the call, nothing else in these words needs looking at.
        i = followChannel(open, water, i, direction, gain);
        if (i !== next) fedBeside |= gain;
        behind = water[i - direction];
        airBehind = open[i - direction] & ~behind;
        wet = water[i];
      }
    }
    const top = Math.min(from, i - direction);
    const bottom = Math.max(from, i - direction);
    if (fedBehind) (direction === SOUTHWARD ? this.north : this.south).pushPair(top - direction, bottom - direction);
    if (fedBeside & WEST_EDGE && top > 2 * pitch) this.west.pushPair(top - pitch, bottom - pitch);
    if (fedBeside & EAST_EDGE && top + pitch < this.end) this.east.pushPair(top + pitch, bottom + pitch);
    return i;
  }
}

/**
 * Spreads `wet` both ways along `bank`, the air that has water above or below it and so needs only one more side.
 * Eastwards an addition's carry runs the length of each stretch; westwards the reach doubles five times.
 */
const runAlong = (wet: number, bank: number): number => {
  bank |= wet;
  wet |= bank & ~((bank + wet) | 0);
  if ((bank & (wet >>> 1) & ~wet) === 0) return wet;
  wet |= bank & (wet >>> 1);
  bank &= bank >>> 1;
  wet |= bank & (wet >>> 2);
  bank &= bank >>> 2;
  wet |= bank & (wet >>> 4);
  bank &= bank >>> 4;
  wet |= bank & (wet >>> 8);
  bank &= bank >>> 8;
  return wet | (bank & (wet >>> 16));
};

/**
 * Carries `stream` on from word `i` for as long as each of its cells is air with water beside it and no air beside
 * it, so that nothing else follows from filling it. Returns the first word that is not so.
 */
function followChannel(open: Int32Array, water: Int32Array, i: number, direction: number, stream: number): number {
  const reach = (stream << 1) | stream | (stream >>> 1);
  for (; ; i = (i + direction) | 0) {
    const wet = water[i];
    if ((open[i] & ~wet & reach) !== stream || stream & ~((wet << 1) | (wet >>> 1))) return i;
    water[i] = wet | stream;
  }
}
