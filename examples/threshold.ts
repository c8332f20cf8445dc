// Estimates the share of random water at which a 512 x 512 map fills.
import { AIR, check, createMap, WATER } from 'sourcewater';

const SIDE = 512;
const TRIALS = 51;

/** Gives each cell a random turn to become water, and finds by halving the share at which the map first fills. */
function threshold(): number {
  const turns = new Float32Array(SIDE * SIDE).map(Math.random);
  let [dry, full] = [0, 1];
  while (full - dry > 0.0005) {
    const share = (dry + full) / 2;
    const map = createMap(SIDE, SIDE, (x, z) => ((turns[z * SIDE + x] ?? 1) < share ? WATER : AIR));
    if (check(map).fills) full = share;
    else dry = share;
  }
  return full;
}

const shares = Array.from({ length: TRIALS }, threshold).sort((a, b) => a - b);
const median = shares[TRIALS >> 1] ?? 0;
console.log(`A ${SIDE} x ${SIDE} map fills half the time at ${(100 * median).toFixed(1)}% water.`);
