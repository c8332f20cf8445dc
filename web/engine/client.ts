import { type Remote, wrap } from 'comlink';
import type { Engine } from './worker.js';
import EngineWorker from './worker.js?worker&inline';

interface Started {
  engine: Remote<Engine>;
  /** Ends the worker at once. Calls in flight never return. */
  end(): void;
}

export function startEngine(): Started {
  const worker = new EngineWorker();
  return { engine: wrap<Engine>(worker), end: () => worker.terminate() };
}
