import type { Layer, LayerPlan } from '../../plan/layer.js';
import type { Search } from '../../plan/search.js';
import { searchLayer } from '../../plan/search-layer.js';
import { beforePouring, type Flow } from './flow.js';
import { Layers, type Patch } from './layers.js';
import type { Pool } from './pool.js';
import { qualifies, SOURCE } from './rule.js';

export class Planner {
  readonly flow: Flow;
  private readonly layers: Layers;
  private lowerBound = 0;

  constructor(
    private readonly pool: Pool,
    private readonly time?: number,
  ) {
    this.flow = beforePouring(pool);
    this.layers = new Layers(pool, this.flow);
  }

  *search(): Search<number> {
    for (const patches of this.layers) {
      const cells = patches.flat();
      const { layer, spots } = this.layers.flatten(cells);
      const found = yield* this.plan(layer);
      this.lowerBound += found.lowerBound;
      const rank = new Map(found.buckets.map((spot, i) => [spot, i]));
      let at = 0;
      for (const patch of patches) {
        const mine = patch
          .map((cell) => [cell, rank.get(spots[at++]) ?? -1])
          .filter(([, r]) => r >= 0)
          .sort((a, b) => a[1] - b[1])
          .map(([cell]) => cell);
        this.pour(patch, mine);
      }
    }
    return this.lowerBound;
  }

  private *plan(layer: Layer): Search<LayerPlan> {
    return yield* searchLayer(layer, { time: this.time });
  }

  private pour(patch: Patch, buckets: number[]): void {
    const { flow, pool } = this;
    const isDry = (cell: number) => pool.has[cell] && flow.water[cell] !== SOURCE;
    for (const cell of buckets) if (isDry(cell)) flow.pour(cell);
    for (let dry = patch.filter(isDry); dry.length > 0; dry = dry.filter(isDry)) {
      const before = flow.buckets.length;
      for (const cell of dry) if (isDry(cell) && qualifies(pool.terrain, flow.water, cell)) flow.pour(cell);
      if (flow.buckets.length === before) flow.pour(dry[0]);
    }
  }
}
