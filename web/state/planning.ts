import { batch, signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Progress } from '../../src/plan/search.js';
import { startEngine } from '../engine/client.js';
import { change, source, work } from './history.js';
import { report } from './notices.js';
import { editing } from './study.js';

/** The search that is running. It has no progress until it has a first plan. */
export const search = signal<{ progress?: Progress; stop(): void }>();

/** Searches in a worker of its own, so that the map stays live. A change to the pool drops the search. */
export async function findPlan(seconds?: number): Promise<void> {
  const { engine, end } = startEngine();
  const pool = source.value;
  const stop = () => void engine.stop();
  const unsubscribe = source.subscribe((now) => now !== pool && finish());
  function finish() {
    unsubscribe();
    end();
    search.value = undefined;
  }
  const onProgress = (progress: Progress) => {
    if (search.value?.stop === stop) search.value = { progress, stop };
  };
  search.value = { stop };
  try {
    const found = await engine.plan(pool, seconds, proxy(onProgress));
    const { plan: old } = work.value;
    batch(() => {
      finish();
      editing.value = false;
      // A longer search that saves no bucket may still raise the bound. The ticks then stay.
      if (!old || found.buckets.length < old.buckets.length) change({ ...work.value, plan: found, poured: 0 });
      else change({ ...work.value, plan: { ...old, lowerBound: Math.max(old.lowerBound, found.lowerBound) } });
    });
  } catch (error) {
    finish();
    report(error);
  }
}

/** Ticks off the first `count` buckets. */
export const tickTo = (count: number): void => change({ ...work.value, poured: count });
