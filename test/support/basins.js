import { seeded } from './random.js';

// A basin is `{ size, stateAt, surface, cells }`: the arguments of `createBuild`, a cell of its surface to pass as
// `pool`, and how many cells it holds. It has a stone floor and walls inside its box, and a layer of air on top.

/** A basin from the depth of each column, 0 for none. Only what connects to the deepest column is dug. */
export function dig(width, length, depthAt, water = 'air') {
  const wanted = (x, z) =>
    x > 0 && z > 0 && x <= width && z <= length ? Math.max(0, Math.floor(depthAt(x - 1, z - 1))) : 0;
  const pitch = width + 2;
  const asked = Int32Array.from({ length: pitch * (length + 2) }, (_, i) => wanted(i % pitch, Math.floor(i / pitch)));
  const deepest = asked.reduce((a, b) => Math.max(a, b));
  const start = asked.indexOf(deepest);
  const depths = new Int32Array(asked.length);
  depths[start] = deepest;
  for (const columns = [start]; columns.length > 0; ) {
    const column = columns.pop();
    for (const next of [column - 1, column + 1, column - pitch, column + pitch]) {
      if (asked[next] === depths[next]) continue;
      depths[next] = asked[next];
      columns.push(next);
    }
  }
  return {
    size: [pitch, deepest + 2, length + 2],
    stateAt: (x, y, z) => (y > deepest ? 'air' : y > deepest - depths[z * pitch + x] ? water : 'stone'),
    surface: [start % pitch, deepest, Math.floor(start / pitch)],
    cells: depths.reduce((a, b) => a + b),
  };
}

/** Smooth noise from 0 to 1, with hills about `scale` cells apart. */
function hills(random, scale) {
  const heights = new Map();
  const at = (i, j) => {
    const key = i * 65536 + j;
    if (!heights.has(key)) heights.set(key, random());
    return heights.get(key);
  };
  const mix = (a, b, t) => a + (b - a) * t;
  return (x, z) => {
    const [i, j] = [Math.floor(x / scale), Math.floor(z / scale)];
    const [u, v] = [x / scale - i, z / scale - j];
    return mix(mix(at(i, j), at(i + 1, j), u), mix(at(i, j + 1), at(i + 1, j + 1), u), v);
  };
}

/** For each family, the depth of a column in a basin `across` wide and about `depth` deep. */
const FAMILIES = {
  tank: (_, depth) => () => depth,
  steps: (across, depth) => (x) => 1 + (x * depth) / across,
  bowl: (across, depth) => (x, z) => Math.ceil(depth * dome(across, x, z)),
  ragged: (_, depth, random) => () => 1 + random() * depth,
  lake(across, depth, random) {
    const floor = hills(random, Math.max(3, across / 8));
    return (x, z) => Math.ceil(depth * Math.sqrt(Math.max(0, dome(across, x, z))) * (0.2 + floor(x, z)));
  },
};

/** 1 in the middle, falling to 0 on the circle that fits the square. */
const dome = (across, x, z) => 1 - ((2 * x + 1 - across) ** 2 + (2 * z + 1 - across) ** 2) / across ** 2;

export const families = Object.keys(FAMILIES);

export function basin(family, across, depth, seed = 1, water = 'air') {
  return dig(across, across, FAMILIES[family](across, depth, seeded(seed)), water);
}
