import { batch, computed, signal } from '@preact/signals';
import { example } from '../work/examples.js';
import { isWorthKeeping } from '../work/saved.js';
import { type Work, workOn } from '../work/work.js';

interface Entry {
  work: Work;
  /** It was replaced rather than edited, so it is saved, and undo reaches it after a reload too. */
  kept: boolean;
}

const MOST_ENTRIES = 200;
const MOST_BYTES = 200e6;

const present = signal(workOn(example('pond')));
const past = signal<Entry[]>([]);
const future = signal<Entry[]>([]);
let lastGesture: unknown;

export const work = computed(() => present.value);
export const source = computed(() => present.value.source);
export const origin = computed(() => present.value.origin);
export const earlier = computed(() => past.value.filter(({ kept }) => kept).map((entry) => entry.work));
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** Changes the work. Changes in a row with the same `gesture`, such as a stroke or typing in a field, undo as one. */
export function change(next: Work, { gesture, replaces }: { gesture?: unknown; replaces?: boolean } = {}): void {
  const before = present.value;
  const kept = isWorthKeeping(before) && (replaces || (before.plan !== undefined && before.plan !== next.plan));
  batch(() => {
    if (kept || gesture === undefined || gesture !== lastGesture) remember({ work: before, kept });
    present.value = next;
    future.value = [];
  });
  lastGesture = gesture;
}

/** Puts work where undo will find it. */
export const keep = (other: Work): void => remember({ work: other, kept: true });

/** The oldest edits make room first. Replaced work goes only when there is nothing else. */
function remember(entry: Entry): void {
  const entries = [...past.value, entry];
  const bytes = () => {
    const arrays = new Set(
      entries.map(({ work: { source } }) => (source.kind === 'map' ? source.cells : source.bytes)),
    );
    return [...arrays].reduce((sum, array) => sum + array.length, 0);
  };
  while (entries.length > MOST_ENTRIES || (entries.length > 1 && bytes() > MOST_BYTES)) {
    const oldestEdit = entries.slice(0, -1).findIndex(({ kept }) => !kept);
    entries.splice(Math.max(0, oldestEdit), 1);
  }
  past.value = entries;
}

export function restore(saved: Work, replaced: Work[]): void {
  present.value = saved;
  past.value = replaced.map((work) => ({ work, kept: true }));
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

function travel(from: typeof past, to: typeof past): void {
  const entry = from.value.at(-1);
  if (!entry) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { work: present.value, kept: entry.kept }];
    present.value = entry.work;
  });
  lastGesture = undefined;
}
