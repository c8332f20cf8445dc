import { type Notation, WaterMap } from '../grid/map.js';

const LARGEST_PAGE = 2 ** 16;

/** Cells in reading order, at two bits each, kept until the map's size is known. */
export class CellList {
  length = 0;
  /** Full blocks. Pages, because growing one array would hold the cells twice over. */
  private readonly pages = [new Int32Array(16)];
  private page = this.pages[0];
  private used = 0;
  private partial = 0;

  /** Adds the first `count` cells of a block. */
  push(block: number, count: number): void {
    const held = this.length & 15;
    const fit = Math.min(count, 16 - held);
    this.partial |= (block & firstCells(fit)) << held;
    this.length += count;
    if (held + count < 16) return;
    if (this.used === this.page.length) {
      this.page = new Int32Array(Math.min(4 * this.used, LARGEST_PAGE));
      this.pages.push(this.page);
      this.used = 0;
    }
    this.page[this.used++] = this.partial;
    this.partial = (block >>> fit) & firstCells(count - fit);
  }

  /** Lays the cells out in rows. */
  toMap(width: number, height: number, notation: Notation): WaterMap {
    this.push(0, 16);
    const map = new WaterMap(width, height, notation);
    let page = this.pages[0];
    let pagesRead = 1;
    let used = 0;
    // Cells that are read and not yet placed: at most 31, one in each bit.
    let held = 0;
    let water = 0;
    let open = 0;
    for (let z = 0; z < height; z++) {
      for (let x = 0; x < width; x += 16) {
        const count = Math.min(16, width - x);
        if (held < count) {
          if (used === page.length) {
            page = this.pages[pagesRead++];
            used = 0;
          }
          const block = page[used++];
          water |= (block & ~(block >>> 16) & 0xffff) << held;
          open |= ((block ^ (block >>> 16)) & 0xffff) << held;
          held += 16;
        }
        const mask = (1 << count) - 1;
        map.write(map.water, x & ~31, z, (water & mask) << x);
        map.write(map.open, x & ~31, z, (open & mask) << x);
        water >>>= count;
        open >>>= count;
        held -= count;
      }
    }
    return map;
  }
}

/** A mask for the first `count` cells of a block. */
const firstCells = (count: number): number => Math.imul((1 << count) - 1, 0x10001);
