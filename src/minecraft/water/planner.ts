import type { EffortOptions } from '../../plan/effort.js';
import type { Layer, LayerPlan } from '../../plan/layer.js';
import type { Search } from '../../plan/search.js';
import { searchLayer } from '../../plan/search-layer.js';
import { beforePouring, type Flow } from './flow.js';
import { Layers, type Patch } from './layers.js';
import type { Pool } from './pool.js';
import { qualifies, SOURCE } from './rule.js';

/** The default effort for all the layers together, as a multiple of that for one map. */
const WORK = 4;
/** The share of a time limit that goes to the flat planner. The rest is for pouring. */
const TIME_TO_PLAN = 0.8;
const TICKS_BETWEEN_PAUSES = 2 ** 17;

/** How often a patch that stalls may be poured again. Small pools get more tries, since there each bucket weighs more. */
const retriesFor = (cells: number): number => Math.min(24, 2 + 2 ** 20 / cells);

/** Plans a pool from the bottom up, and pours each layer in the flow model before it goes on to the next. */
export class Planner {
  /** Its buckets are the plan. */
  readonly flow: Flow;
  lowerBound = 0;
  private readonly layers: Layers;
  private readonly deadline: number;
  /** How many cells of the pool were dry at the start, and how many of those lie above the current layer. */
  private readonly total: number;
  private above: number;
  /** The buckets expected for the layers up to the current one, and the share of the work that is done. */
  private buckets = 0;
  private done = 0;
  private nextPause = 0;
  private stopped = false;

  constructor(
    private readonly pool: Pool,
    time = Infinity,
  ) {
    this.deadline = performance.now() + 1000 * time;
    this.flow = beforePouring(pool);
    this.layers = new Layers(pool, this.flow);
    this.total = this.above = pool.cells.filter(this.isDry).length;
  }

  *search(): Search<void> {
    let last: { layer: Required<Layer>; found: LayerPlan } | undefined;
    for (const patches of this.layers) {
      const cells = patches.reduce((sum, patch) => sum + patch.filter(this.isDry).length, 0);
      const { layer, share } = this.layers.flatten(patches);
      if (!last || !sameLayer(layer, last.layer)) last = { layer, found: yield* this.planLayer(layer, cells) };
      this.above -= cells;
      this.lowerBound += last.found.lowerBound;
      this.buckets += last.found.buckets.length;
      const shares = share(last.found.buckets);
      for (const [index, patch] of patches.entries()) yield* this.fill(patch, shares[index]);
      this.buckets = this.flow.buckets.length;
      this.done = 1 - this.above / this.total;
    }
    yield* this.pause();
  }

  /** Each layer gets a share of the effort by its size. */
  private *planLayer(layer: Layer, cells: number): Search<LayerPlan> {
    const secondsLeft = Math.max(0, this.deadline - performance.now()) / 1000;
    const effort: EffortOptions =
      secondsLeft < Infinity
        ? { time: (TIME_TO_PLAN * secondsLeft * cells) / this.above }
        : { work: Math.min(1, (WORK * cells) / this.total) };
    const start = this.done;
    const search = searchLayer(layer, this.stopped ? { work: 0 } : effort);
    for (let turn = search.next(false); ; turn = search.next(this.stopped)) {
      if (turn.done) return turn.value;
      this.done = Math.max(this.done, start + (turn.value.done * cells) / this.total);
      yield* this.pause(Math.min(0, turn.value.buckets - cells), turn.value.lowerBound);
    }
  }

  /** Mends a stall by the reverse order, then by other plans, and keeps the attempt with the fewest extra buckets. */
  private *fill(patch: Patch, planned: number[]): Search<void> {
    const undo = this.flow.checkpoint();
    let poured = yield* this.pour(patch, planned);
    let best = poured;
    for (let seed = 0; best.length > planned.length && seed < retriesFor(this.total); seed++) {
      if (this.stopped || performance.now() > this.deadline) break;
      undo();
      poured = yield* this.pour(patch, seed ? yield* this.replan(patch, seed) : planned.toReversed());
      if (poured.length < best.length) best = poured;
    }
    if (poured === best) return;
    undo();
    yield* this.pour(patch, best);
  }

  private *replan(patch: Patch, seed: number): Search<number[]> {
    const { layer, share } = this.layers.flatten([patch]);
    const search = searchLayer(layer, { seed, work: Math.min(1, (WORK * patch.length) / this.total) / 16 });
    for (let turn = search.next(false); ; turn = search.next(this.stopped)) {
      if (turn.done) return share(turn.value.buckets)[0];
      yield* this.pause();
    }
  }

  /** Pours those of the buckets that are needed, then more until the patch is full. Gives all that it poured. */
  private *pour(patch: Patch, buckets: readonly number[]): Search<number[]> {
    const { flow } = this;
    const start = flow.buckets.length;
    for (const cell of this.cellsToPour(patch, buckets)) {
      flow.pour(cell);
      if (flow.ticked < this.nextPause) continue;
      this.nextPause = flow.ticked + TICKS_BETWEEN_PAUSES;
      yield* this.pause();
    }
    return flow.buckets.slice(start);
  }

  /** Extra buckets go where the flow stalled, since the rest may follow from there. */
  private *cellsToPour(patch: Patch, buckets: readonly number[]): Generator<number, void> {
    const { flow, isDry } = this;
    for (const cell of buckets) if (isDry(cell)) yield cell;
    for (let dry = patch.filter(isDry); dry.length > 0; dry = dry.filter(isDry)) {
      const before = flow.buckets.length;
      for (const cell of dry) if (isDry(cell) && qualifies(flow.terrain, flow.water, cell)) yield cell;
      // The plan counted on a cell outside the pool, and no bucket goes there.
      if (flow.buckets.length === before) yield dry[0];
    }
  }

  /** Until a layer is planned, its best plan is a bucket for each cell. */
  private *pause(moreBuckets = 0, moreBound = 0): Search<void> {
    const lowerBound = this.lowerBound + moreBound;
    if (yield { buckets: this.buckets + this.above + moreBuckets, lowerBound, done: this.done }) this.stopped = true;
  }

  private readonly isDry = (cell: number): boolean => this.pool.has[cell] === 1 && this.flow.water[cell] !== SOURCE;
}

const sameLayer = (a: Required<Layer>, b: Required<Layer>): boolean =>
  a.width === b.width &&
  a.height === b.height &&
  a.needs.every((need, i) => need === b.needs[i] && a.closed[i] === b.closed[i] && a.awkward[i] === b.awkward[i]);
