import { seeded } from './random.js';

const [WALL, WATER, AIR] = [0, 1, 2];

const scattered = (water, walls) => (_, seed) => {
  const random = seeded(seed);
  return () => {
    const roll = random();
    return roll < walls ? WALL : roll < walls + water ? WATER : AIR;
  };
};

/** A path one cell wide that winds over the whole map. With water along one bank, each cell fills the next. */
const snake = (side) => (x, z) => {
  const fromTurn = Math.floor(z / 3) % 2 ? x : side - 1 - x;
  if (fromTurn === side - 1) return z === 0 ? WATER : WALL;
  if (fromTurn === 0) return z % 3 === 1 ? WALL : WATER;
  return fromTurn === 1 ? AIR : [AIR, WATER, WALL][z % 3];
};

/** Kinds of square map that fill in very different ways. Each takes a side and a seed, and gives `(x, z) => cell`. */
export const FAMILIES = {
  diagonal: () => (x, z) => (x === z ? WATER : AIR),
  'two edges': () => (x, z) => (x === 0 || z === 0 ? WATER : AIR),
  'water 2%': scattered(0.02, 0),
  'water 5.5%': scattered(0.055, 0),
  'water 10%, walls 0.5%': scattered(0.1, 0.005),
  'water 20%, walls 10%': scattered(0.2, 0.1),
  'lying snake': snake,
  'standing snake': (side) => {
    const lying = snake(side);
    return (x, z) => lying(z, x);
  },
};
