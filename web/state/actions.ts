import { batch, signal } from '@preact/signals';
import { startEngine } from '../engine/client.js';
import type { FileFormat } from '../engine/study.js';
import type { Strings } from '../strings/en.js';
import { looksLikeLink, readLink } from '../work/link.js';
import { Refusal, type Schematic, type Source, type Work, workOn } from '../work/work.js';
import { change, origin, source, work } from './history.js';
import { dismiss, notify, report } from './notices.js';
import { editing, engine, layer, plan } from './study.js';

/** Puts other work in place of the player's, which undo brings back. */
export function open(next: Work, gesture?: unknown): void {
  batch(() => {
    replace(next, { gesture, replaces: true });
    layer.value = undefined;
  });
  if (!gesture) scrollTo(0, 0);
}

/** Changes the pool where it stands. A plan for the old one goes. */
export const edit = (next: Source, gesture?: unknown): void => replace(workOn(next, origin.value), { gesture });

function replace(next: Work, how: Parameters<typeof change>[1]): void {
  const before = work.value;
  batch(() => {
    change(next, how);
    editing.value = false;
    dismiss('input');
  });
  if (before.poured === 0) return;
  const action = { label: (t: Strings) => t.bringBack, run: () => open(before) };
  notify({ topic: 'replaced', text: (t) => t.planPutAway, action });
}

plan.subscribe((shown) => shown && dismiss('replaced'));

/** Chooses a schematic's pool, and shows layer `y` or else the pool's busiest. */
export function choosePool(pool?: Schematic['pool'], y?: number): void {
  batch(() => {
    if (source.value.kind === 'build' && `${pool}` !== `${source.value.pool}`) edit({ ...source.value, pool });
    layer.value = y;
  });
}

const MOST_FILE_BYTES = 2 ** 28;

/** A file is taking long enough to read that the player should be told. */
export const isReading = signal(false);

async function read(file: Blob, name = ''): Promise<Work> {
  if (file.size > MOST_FILE_BYTES) throw new Refusal('tooLarge');
  const { engine, end } = startEngine();
  const timer = setTimeout(() => (isReading.value = true), 300);
  return engine.read(file, name).finally(() => {
    clearTimeout(timer);
    isReading.value = false;
    end();
  });
}

export const openFile = (file: File): Promise<void> =>
  read(file, file.name).then(open, (error) => report(error, file.name));

/** Opens a pasted map or link, and throws if it is neither. */
export const openText = async (text: string): Promise<void> =>
  open(await (looksLikeLink(text) ? readLink(text) : read(new Blob([text]))));

/** Opens the link in the address bar, then takes it out, so that a reload keeps what is done with it. */
export async function openAddress(): Promise<void> {
  if (!location.hash) return;
  await readLink(location.hash).then(open, report);
  history.replaceState(null, '', location.href.split('#')[0]);
}

export async function download(format: FileFormat, ice: boolean): Promise<void> {
  try {
    const file = await engine().file(format, origin.value, ice);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    report(error);
  }
}
