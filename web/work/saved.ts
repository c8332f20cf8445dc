import { isWork, Refusal, type Work } from './work.js';

const VERSION = 1;
const MOST_EARLIER = 5;

/** What the browser keeps between visits. */
interface Saved {
  version: typeof VERSION;
  /** Which visit wrote it, so that another tab can tell that it did not. */
  writer: string;
  work: Work;
  /** Work that was replaced, oldest first, for undo to bring back. */
  earlier: Work[];
}

export const savedOf = (writer: string, work: Work, earlier: Work[]): Saved => ({
  version: VERSION,
  writer,
  work,
  earlier: earlier.slice(-MOST_EARLIER),
});

/** Throws a `Refusal` if what was stored is damaged or from a later release. */
export function readSaved(stored: unknown): Saved {
  const { version, writer, work, earlier }: Partial<Saved> = Object(stored);
  if (typeof version === 'number' && version > VERSION) throw new Refusal('newerSave');
  const sound = typeof writer === 'string' && isWork(work) && Array.isArray(earlier) && [...earlier].every(isWork);
  if (version !== VERSION || !sound) throw new Refusal('damagedSave');
  return { version, writer, work, earlier };
}

/** Whether losing it would cost the player more than a click or two. */
export const isWorthKeeping = ({ source, plan }: Work): boolean =>
  plan !== undefined || source.kind === 'build' || !(source.shape || source.example);
