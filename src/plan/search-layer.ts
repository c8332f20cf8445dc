import { edgeBound } from './edge-bound.js';
import { Effort, type EffortOptions, type Task } from './effort.js';
import { firstPlan } from './first-plan.js';
import { graphOfLayer, type PlacedGraph } from './graph.js';
import type { Layer, LayerPlan } from './layer.js';
import { Parts } from './parts.js';
import { randomInts } from './random.js';
import { pourRectangles } from './rectangles.js';
import { Reduction } from './reduction.js';
import { route } from './route.js';
import type { Search } from './search.js';
import { verify } from './verify.js';

/** Searches for the fewest buckets that fill a layer. */
export function searchLayer(layer: Layer, options: EffortOptions = {}): Search<LayerPlan> {
  return searchGraph(graphOfLayer(layer), options);
}

/** Reports on the planner each time that it pauses, and passes on a request to stop. */
export function* searchGraph(source: Task<PlacedGraph>, options: EffortOptions): Search<LayerPlan> {
  const effort = new Effort(options.time);
  const task = planGraph(source, effort, options);
  for (let turn = task.next(); ; turn = task.next()) {
    if (turn.done) return turn.value;
    if (yield effort.progress) effort.stopped = true;
  }
}

function* planGraph(source: Task<PlacedGraph>, effort: Effort, { seed = 0 }: EffortOptions): Task<LayerPlan> {
  const graph = yield* source;
  effort.buckets = graph.size;
  const reduction = new Reduction(graph);
  if (seed === 0) yield* pourRectangles(graph, reduction);
  yield* reduction.everywhere(graph);
  const core = { ...graph, needs: reduction.needs.slice() };
  const parts = new Parts(core);
  yield* parts.find();
  effort.lowerBound = reduction.buckets.length;
  for (let part = 0; part < parts.count; part++) effort.lowerBound += edgeBound(core, parts.cellsOf(part));
  yield* firstPlan(graph, reduction, effort, seed ? randomInts(seed) : undefined);
  const buckets = yield* verify(graph, yield* route(graph, reduction.buckets));
  return { buckets: buckets.map((cell) => graph.places[cell]), lowerBound: effort.lowerBound };
}
