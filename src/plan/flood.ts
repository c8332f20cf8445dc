import type { Graph } from './graph.js';

/** Water spreading over a graph. It starts with all that fills with no bucket. */
export class Flood {
  readonly links: Int32Array;
  /** What each cell still needs: 0 once it is wet. */
  readonly needs: Int8Array;
  /** The first `count` entries are the wet cells, in the order that they filled. */
  readonly order: Int32Array;
  count = 0;

  constructor({ size, needs, links }: Graph) {
    this.links = links;
    this.needs = needs.slice();
    this.order = new Int32Array(size);
    for (let cell = 1; cell <= size; cell++) if (needs[cell] === 0) this.remove(cell);
    this.spread(0);
  }

  get full(): boolean {
    return this.count === this.order.length;
  }

  /** Pours a bucket and lets it spread. Returns false, and does nothing, if the cell is wet already. */
  pour(cell: number): boolean {
    if (this.needs[cell] === 0) return false;
    this.remove(cell);
    this.spread(this.count - 1);
    return true;
  }

  /** Takes a cell out of the dry ones, without feeding its neighbours. */
  remove(cell: number): void {
    this.needs[cell] = 0;
    this.order[this.count++] = cell;
  }

  private spread(from: number): void {
    const { links, needs, order } = this;
    let { count } = this;
    for (let next = from; next < count; next++) {
      for (let i = 4 * order[next], end = i + 4; i < end; i++) {
        const neighbour = links[i];
        if (needs[neighbour] > 0 && --needs[neighbour] === 0) order[count++] = neighbour;
      }
    }
    this.count = count;
  }
}

/** The flood after these buckets. */
export function floodOf(graph: Graph, buckets: readonly number[]): Flood {
  const flood = new Flood(graph);
  for (const cell of buckets) flood.pour(cell);
  return flood;
}
