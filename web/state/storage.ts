import { effect } from '@preact/signals';
import { createStore, get, set, update } from 'idb-keyval';
import { isWorthKeeping, readSaved, savedOf } from '../work/saved.js';
import { earlier, keep, restore, work } from './history.js';
import { oneAtATime } from './latest.js';
import { dismiss, notify, phraseOf } from './notices.js';
import { settings } from './settings.js';

const store = createStore('sourcewater', 'page');
const writer = `${Date.now()}-${Math.random()}`;
/** The visits whose work this one has in hand, and so may write over. */
const seen = new Set([writer]);

/** Brings back the last visit's work, and from then on saves every change. */
export async function startSaving(): Promise<void> {
  await attempt(async () => {
    settings.value = { ...(await get('settings', store)) };
    const stored = await get('work', store);
    if (stored === undefined) return;
    const saved = readSaved(stored);
    seen.add(saved.writer);
    restore(saved.work, saved.earlier);
  });
  // Only a change is saved, so that a tab which is merely opened leaves the others' work alone.
  const [firstWork, firstSettings] = [work.value, settings.value];
  let changed = false;
  effect(() => {
    changed = work.value !== firstWork || changed;
    if (changed) void save();
  });
  effect(() => {
    if (settings.value !== firstSettings) void attempt(() => set('settings', settings.value, store));
  });
}

/** A browser that forbids storage throws at once, and one that is full fails later. */
async function attempt(job: () => Promise<void>): Promise<void> {
  try {
    await job();
  } catch (error) {
    complain(error);
  }
}

const save = oneAtATime(() => attempt(() => update('work', replacementFor, store).then(() => dismiss('saving'))));

/** Throws rather than write over what it cannot read. Another tab's work goes into this one's undo. */
function replacementFor(stored: unknown) {
  if (stored !== undefined && Object(stored).writer !== writer) {
    const other = readSaved(stored);
    if (!seen.delete(other.writer) && isWorthKeeping(other.work)) keep(other.work);
  }
  return savedOf(writer, work.peek(), earlier.peek());
}

function complain(error: unknown): void {
  if ((error as Error | null)?.name !== 'Refusal') notify({ topic: 'saving', text: (t) => t.cannotSave });
  else notify({ topic: 'saving', text: phraseOf(error), action: { label: (t) => t.setAside, run: setAside } });
}

function setAside(): Promise<void> {
  return attempt(async () => {
    await set(`set aside ${Date.now()}`, await get('work', store), store);
    await set('work', savedOf(writer, work.value, earlier.value), store);
  });
}
