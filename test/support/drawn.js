const STATES = {
  '#': 'stone',
  '.': 'air',
  '~': 'water[level=0]',
  f: 'water[level=1]',
  v: 'water[level=8]',
  k: 'kelp[age=0]',
  t: 'torch',
  s: 'oak_slab[type=bottom,waterlogged=false]',
  S: 'oak_slab[type=bottom,waterlogged=true]',
  T: 'oak_slab[type=top,waterlogged=true]',
  l: 'oak_leaves[waterlogged=false]',
  L: 'oak_leaves[waterlogged=true]',
  '|': 'oak_fence[waterlogged=false]',
  '?': 'structure_void',
  M: 'mod:marble',
};

/** The arguments of `createBuild` for layers drawn from the bottom up, each with a space between its rows. */
export function drawn(...layers) {
  const rows = layers.map((layer) => layer.split(' '));
  return [[rows[0][0].length, rows.length, rows[0].length], (x, y, z) => STATES[rows[y][z][x]]];
}

/** Every position in a box, by y, then z, then x. */
export function* positionsIn([width, height, length]) {
  for (let y = 0; y < height; y++) for (let z = 0; z < length; z++) for (let x = 0; x < width; x++) yield [x, y, z];
}

/** The arguments of `createBuild` for a box filled at random from the drawing characters in `mix`. */
export function scattered(size, mix, random) {
  const states = Array.from(positionsIn(size), () => STATES[mix[Math.floor(random() * mix.length)]]);
  return [size, (x, y, z) => states[(y * size[2] + z) * size[0] + x]];
}
