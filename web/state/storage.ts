import { effect } from '@preact/signals';
import { createStore, get, set, setMany, update } from 'idb-keyval';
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
  try {
    settings.value = { ...(await get('settings', store)) };
    const stored = await get('work', store);
    if (stored !== undefined) {
      const saved = readSaved(stored);
      seen.add(saved.writer);
      restore(saved.work, saved.earlier);
    }
  } catch (error) {
    complain(error);
  }
  // Only a change is saved, so that a tab which is merely opened leaves the others' work alone.
  const [firstWork, firstSettings] = [work.value, settings.value];
  let changed = false;
  effect(() => {
    changed = work.value !== firstWork || changed;
    if (changed) void save();
  });
  effect(() => {
    if (settings.value !== firstSettings) set('settings', settings.value, store).catch(complain);
  });
}

const save = oneAtATime(() => update('work', replacementFor, store).then(() => dismiss('saving'), complain));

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

function setAside(): void {
  const current = savedOf(writer, work.value, earlier.value);
  const move = (stored: unknown) =>
    setMany(
      [
        [`set aside ${Date.now()}`, stored],
        ['work', current],
      ],
      store,
    );
  get('work', store).then(move).catch(complain);
}
