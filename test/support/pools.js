import { seeded } from './random.js';

/** Each kind of pool that the planner is tried on, as a function from a size and `random` to `(x, z) => cell`. */
const KINDS = {
  rectangle: () => () => AIR,
  disc: (size) => (x, z) => (fromCentre(size, x, z) < 0.5 ? AIR : WALL),
  moat: (size) => (x, z) => (Math.abs(fromCentre(size, x, z) - 0.44) < 0.06 ? AIR : WALL),
  ell: (size) => (x, z) => (x < 0.4 * size || z > 0.55 * size ? AIR : WALL),
  hall: () => (x, z) => (x % 5 === 4 && z % 5 === 4 ? WALL : AIR),
  lake,
  river(size, random) {
    const bends = hills(size / 3, size, random);
    return (x, z) => (Math.abs(bends(x, z) - 0.5) < 0.07 ? AIR : WALL);
  },
  cave(size, random) {
    const rock = hills(5, size, random);
    return (x, z) => (rock(x, z) < 0.58 ? AIR : WALL);
  },
  maze: (size, random) => maze(1, size, random),
  'wide maze': (size, random) => maze(2, size, random),
  rooms: (_, random) => (x, z) => ((x % 9 === 0 || z % 7 === 0) && random() > 0.12 ? WALL : AIR),
  '5% walls': (_, random) => scattered(0.05, 0, random),
  '15% walls': (_, random) => scattered(0.15, 0, random),
  '30% walls': (_, random) => scattered(0.3, 0, random),
  'half-full lake'(size, random) {
    const dry = lake(size, random);
    return (x, z) => (dry(x, z) === AIR && x < 0.3 * size ? WATER : dry(x, z));
  },
  ponds(size, random) {
    const ponds = Array.from({ length: size / 10 }, () => [random() * size, random() * size, 1 + random() * 2]);
    return (x, z) => (ponds.some(([a, b, half]) => Math.abs(x - a) < half && Math.abs(z - b) < half) ? WATER : AIR);
  },
  rain: (_, random) => scattered(0, 0.02, random),
  'rain and walls': (_, random) => scattered(0.15, 0.05, random),
};

const [WALL, WATER, AIR] = [0, 1, 2];

export const POOL_KINDS = Object.keys(KINDS);

/** A square pool of one kind, as rows of the article's codes. */
export function generatePool(kind, size, seed = 1) {
  const cellAt = KINDS[kind](size, seeded(seed));
  return Array.from({ length: size }, (_, z) => Uint8Array.from({ length: size }, (_, x) => cellAt(x, z)));
}

const fromCentre = (size, x, z) => Math.hypot((x + 0.5) / size - 0.5, (z + 0.5) / size - 0.5);

function scattered(walls, water, random) {
  return () => (random() < walls ? WALL : random() < water ? WATER : AIR);
}

/** Heights from 0 to 1 that are random every `spacing` cells and slope evenly in between. */
function hills(spacing, size, random) {
  const across = Math.ceil(size / spacing) + 2;
  const heights = Float64Array.from({ length: across * across }, random);
  const between = (a, b, share) => a + (b - a) * share;
  return (x, z) => {
    const [u, v] = [x / spacing, z / spacing];
    const along = (i) => between(heights[i], heights[i + 1], u % 1);
    const corner = Math.floor(v) * across + Math.floor(u);
    return between(along(corner), along(corner + across), v % 1);
  };
}

/** A round lake with bays and islands. */
function lake(size, random) {
  const [coarse, fine] = [hills(size / 5, size, random), hills(Math.max(3, size / 25), size, random)];
  return (x, z) => (fromCentre(size, x, z) + 0.3 * coarse(x, z) + 0.4 * fine(x, z) ** 3 < 0.65 ? AIR : WALL);
}

/** Passages `width` wide that branch but never loop. */
function maze(width, size, random) {
  const pitch = width + 1;
  const across = Math.ceil(size / pitch);
  const doors = new Set();
  const visited = new Set([0]);
  for (const path = [[0, 0]]; path.length; ) {
    const [x, z] = path.at(-1);
    const ways = [1, -1]
      .flatMap((step) => [
        [x + step, z],
        [x, z + step],
      ])
      .filter(([a, b]) => Math.min(a, b) >= 0 && Math.max(a, b) < across && !visited.has(b * across + a));
    if (ways.length === 0) path.pop();
    else {
      const [a, b] = ways[Math.floor(random() * ways.length)];
      visited.add(b * across + a);
      doors.add(`${x + a},${z + b}`);
      path.push([a, b]);
    }
  }
  const half = (at) => 2 * Math.floor(at / pitch) + (at % pitch === width);
  return (x, z) => ((half(x) | half(z)) % 2 === 0 || doors.has(`${half(x)},${half(z)}`) ? AIR : WALL);
}
