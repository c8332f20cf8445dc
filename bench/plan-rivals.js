/** Two known heuristics to set beside the planner. Each takes rows of the article's codes and counts its buckets. */

/** The cells of a map, with a border of wall, once its own water has spread. */
class Pool {
  constructor(rows) {
    const width = rows[0].length + 2;
    this.sides = [1, width, -1, -width];
    this.needs = new Int8Array(width * (rows.length + 2));
    const cellsOf = (code) =>
      rows.flatMap((row, z) => [...row.keys()].filter((x) => row[x] === code).map((x) => (z + 1) * width + x + 1));
    for (const cell of cellsOf(2)) this.needs[cell] = 2;
    for (const cell of cellsOf(1)) this.pour(cell);
    this.dry = cellsOf(2).filter((cell) => this.needs[cell] > 0);
  }

  dryBeside(cell) {
    return this.sides.map((side) => cell + side).filter((other) => this.needs[other] > 0);
  }

  /** Gives the cells that fill. Each need that it lowers is noted in `before`. */
  pour(cell, before = new Map()) {
    const wet = [cell];
    const lower = (other, need) => {
      if (!before.has(other)) before.set(other, this.needs[other]);
      this.needs[other] = need;
      return need;
    };
    lower(cell, 0);
    for (const from of wet) {
      for (const other of this.dryBeside(from)) if (lower(other, this.needs[other] - 1) === 0) wet.push(other);
    }
    return wet;
  }
}

/** Always pours where the most cells fill. It tries every dry cell for every bucket, so it suits no large map. */
export function greedy(rows) {
  const pool = new Pool(rows);
  const gainAt = (cell) => {
    if (!pool.sides.some((side) => pool.needs[cell + side] === 1)) return 1;
    const before = new Map();
    const gain = pool.pour(cell, before).length;
    for (const [other, need] of before) pool.needs[other] = need;
    return gain;
  };
  let buckets = 0;
  for (let { dry } = pool; dry.length; dry = dry.filter((cell) => pool.needs[cell] > 0), buckets++) {
    const gains = dry.map(gainAt);
    pool.pour(dry[gains.indexOf(gains.reduce((a, b) => Math.max(a, b)))]);
  }
  return buckets;
}

/**
 * Target set selection (Cordasco, Gargano, Mecchia, Rescigno and Vaccaro, arXiv:1610.03721). A cell with fewer
 * neighbours than it needs takes a bucket. When there is none, the cell with most need / (d * (d + 1)) is dropped.
 */
export function tss(rows) {
  const pool = new Pool(rows);
  const queues = new Map();
  const priority = (cell) => {
    const [need, degree] = [pool.needs[cell], pool.dryBeside(cell).length];
    return degree < need ? Infinity : need / (degree * (degree + 1));
  };
  const file = (cell) => {
    const key = priority(cell);
    if (!queues.has(key)) queues.set(key, []);
    queues.get(key).push(cell);
  };
  pool.dry.forEach(file);
  let buckets = 0;
  while (queues.size) {
    const key = Math.max(...queues.keys());
    const queue = queues.get(key);
    const cell = queue.pop();
    if (queue.length === 0) queues.delete(key);
    if (pool.needs[cell] === 0 || priority(cell) !== key) continue;
    if (key === Infinity) buckets++;
    const gone = key === Infinity ? pool.pour(cell) : [cell];
    pool.needs[cell] = 0;
    for (const from of gone) pool.dryBeside(from).forEach(file);
  }
  return buckets;
}
