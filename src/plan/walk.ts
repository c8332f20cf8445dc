import type { Graph } from './graph.js';
import type { Orientation } from './orientation.js';

const LONGEST_WALK = 400;
/** How far from a defect a kick may land. */
const KICK_RANGE = 4;
const NO_SIDE = -1;

/**
 * Improves a plan by moving its defects: the cells that receive more water than they need, and the buckets that do
 * only half their job. Reversing one of a defect's edges hands it to a neighbour. When two meet, a bucket may go.
 */
export class Walk {
  /** How many buckets the plan has now. */
  buckets = 0;
  /** Whether the walk minds awkward cells, which slows it. */
  fussy: boolean;
  readonly water: Orientation;
  private steps = 0;
  private readonly links: Int32Array;
  private readonly awkward: Uint8Array;
  private readonly random: () => number;
  /** Every defect, and some cells that were one. */
  private readonly defects: number[] = [];
  private readonly listed: Uint8Array;

  constructor({ size, links, awkward }: Graph, water: Orientation, random: () => number) {
    this.links = links;
    this.awkward = awkward;
    this.fussy = awkward.includes(1);
    this.water = water;
    this.random = random;
    this.listed = new Uint8Array(size + 1);
    for (let cell = 1; cell <= size; cell++) {
      if (water.surplus[cell] < 0) this.buckets++;
      this.list(cell);
    }
  }

  get work(): number {
    return this.steps + Math.floor(this.water.visits / 4);
  }

  /**
   * Walks one defect, of which there is one whenever the plan is above the edge bound. With probability `heat` it
   * kicks a new one loose instead, though that may cost a bucket.
   */
  wander(heat: number, gather: boolean): void {
    const { links, random } = this;
    let cell = this.pick();
    let heading = NO_SIDE;
    this.steps++;
    if (random() < heat * 2 ** 30) {
      for (let hops = random() % KICK_RANGE; hops > 0; hops--) cell = links[4 * cell + (random() & 3)] || cell;
      heading = random() & 3;
      if (!this.reverse(cell, heading, 1)) return;
      this.list(cell);
      cell = links[4 * cell + heading];
    }
    const { buckets } = this;
    for (let left = random() % LONGEST_WALK; left >= 0 && this.buckets === buckets && this.isDefect(cell); left--) {
      heading = this.step(cell, heading, gather);
      if (heading === NO_SIDE) break;
      this.list(cell);
      cell = links[4 * cell + heading];
    }
    this.list(cell);
  }

  /**
   * Hands a defect on, but not straight back, and says by which side. It keeps its heading seven times in eight, which
   * takes it much farther than turning at random. To `gather` defects that lie far apart, it does so only on the way
   * to cell 1: a part's cells are numbered by their distance from there.
   */
  private step(cell: number, heading: number, gather: boolean): number {
    this.steps++;
    const dice = this.random();
    const onwards = heading !== NO_SIDE && dice & 0b111000 && !(gather && this.links[4 * cell + heading] > cell);
    const first = onwards ? heading : dice & 3;
    const turn = dice & 0b100 ? 1 : 3;
    for (let i = 0; i < 4; i++) {
      const side = (first + i * turn) & 3;
      if (side !== (heading ^ 2) && this.reverse(cell, side, 0)) return side;
    }
    return NO_SIDE;
  }

  /** Reverses the edge on one side of a cell, if that is possible for at most `price` buckets. */
  private reverse(cell: number, side: number, price: number): boolean {
    const { water } = this;
    const other = this.links[4 * cell + side];
    if (other === 0) return false;
    const leaves = water.outs[cell] & (1 << side);
    const from = leaves ? cell : other;
    const to = leaves ? other : cell;
    const cost = +(water.surplus[to] === 0) - +(water.surplus[from] === -1);
    if (cost > price || (cost === 0 && this.fussy && this.balks(from, to))) return false;
    if (!water.reverse(from, leaves ? side : side ^ 2)) return false;
    this.buckets += cost;
    return true;
  }

  /** Defects pick buckets up and put them down. Mostly they leave handy ones be, and put none on an awkward cell. */
  private balks(from: number, to: number): boolean {
    const { awkward } = this;
    const { surplus } = this.water;
    if (surplus[from] === -2 && !awkward[from] && this.random() % 100 < 70) return true;
    return surplus[to] === -1 && awkward[to] === 1 && this.random() % 100 < 95;
  }

  private isDefect(cell: number): boolean {
    const surplus = this.water.surplus[cell];
    return surplus > 0 || surplus === -1;
  }

  private list(cell: number): void {
    if (this.listed[cell] || !this.isDefect(cell)) return;
    this.listed[cell] = 1;
    this.defects.push(cell);
  }

  private pick(): number {
    const { defects } = this;
    for (;;) {
      const index = this.random() % defects.length;
      const cell = defects[index];
      if (this.isDefect(cell)) return cell;
      this.listed[cell] = 0;
      defects[index] = defects[defects.length - 1];
      defects.pop();
    }
  }
}
