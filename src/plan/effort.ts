import type { Progress } from './search.js';

/** A computation that yields wherever it can pause. */
export type Task<Result = void> = Generator<void, Result, void>;

/** About 20 ms of simple work. */
export const SLICE = 2 ** 17;

/** Calls `visit` on slices that cover `first` to `last` inclusive, with a pause between them. */
export function* inSlices(first: number, last: number, visit: (from: number, to: number) => void): Task {
  for (let from = first; from <= last; from += SLICE) {
    if (from > first) yield;
    visit(from, Math.min(from + SLICE - 1, last));
  }
}

export interface EffortOptions {
  /** Search for this many seconds. */
  time?: number;
  /** Without a `time`, do this multiple of the default amount of work. */
  work?: number;
  /** Other seeds than 0 give other plans, as good as a rule but less regular. */
  seed?: number;
}

/** What a search has reached and spent, and whether it should go on. */
export class Effort {
  buckets = 0;
  lowerBound = 0;
  /** Work done so far. One unit is about one step of a defect. */
  spent = 0;
  budget = Infinity;
  /** Set when the caller wants an answer at once. */
  stopped = false;
  private readonly started = performance.now();
  private readonly time?: number;

  constructor(time?: number) {
    this.time = time;
  }

  get over(): boolean {
    return this.stopped || this.done === 1;
  }

  get progress(): Progress {
    return { buckets: this.buckets, lowerBound: this.lowerBound, done: this.done };
  }

  private get done(): number {
    const { time, started, spent, budget } = this;
    const share = time === undefined ? spent / budget : (performance.now() - started) / (1000 * time);
    return share >= 0 ? Math.min(share, 1) : 1; // No effort at all is 0 / 0.
  }
}
