// A cell's time is the step or bucket that makes it a source, 0 if it starts as one, or one of these.
// The first two equal a build's `NEVER` and `OUTSIDE`, so that its layers are painted as they come.
export const DRY = -1;
export const SOLID = -2;
/** Open space and water that lie outside the pool. */
export const OTHER_AIR = -3;
export const OTHER_WATER = -4;

/** How many cells, along x and along z, are drawn as one. */
export type Stride = [x: number, z: number];

/** One layer, ready to paint: the time of each cell, or of each block of `stride` cells, row by row. */
export interface Sheet {
  columns: number;
  rows: number;
  stride: Stride;
  times: Int32Array;
}

/** A block is dry if any of its cells is, and solid only if all are, so that neither faults nor thin channels vanish. */
export function sampleSheet(
  width: number,
  height: number,
  stride: Stride,
  timeAt: (x: number, z: number) => number,
): Sheet {
  const [across, down] = stride;
  const columns = Math.ceil(width / across);
  const rows = Math.ceil(height / down);
  const times = new Int32Array(columns * rows).fill(SOLID);
  for (let z = 0; z < height; z++) {
    for (let x = 0, block = Math.floor(z / down) * columns; x < width; block++) {
      let kept = times[block];
      for (const end = Math.min(x + across, width); x < end; x++) {
        const time = timeAt(x, z);
        if (kept !== DRY && time !== SOLID && (time >= DRY || kept < 0)) kept = time;
      }
      times[block] = kept;
    }
  }
  return { columns, rows, stride, times };
}
