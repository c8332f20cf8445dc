import { signal } from '@preact/signals';
import type { Strings } from '../strings/en.js';
import type { Refusal } from '../work/work.js';

/** Worded only when shown, so that it follows a change of language. */
export type Phrase = (t: Strings) => string;

interface Notice {
  /** A new notice replaces the last on its topic. */
  topic: 'input' | 'saving' | 'replaced';
  text: Phrase;
  action?: { label: Phrase; run(): void };
}

export const notices = signal<Notice[]>([]);

export function dismiss(topic: Notice['topic']): void {
  if (notices.peek().some((notice) => notice.topic === topic)) {
    notices.value = notices.peek().filter((notice) => notice.topic !== topic);
  }
}

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  notices.value = [...notices.peek(), notice];
}

/** Goes by the error's name, since its class does not survive the trip from a worker. */
export function phraseOf(error: unknown): Phrase {
  const { name, message } = error as Error;
  return (t) => (name === 'Refusal' ? t[message as Refusal['message']] : t.libraryError(message));
}

/** Says why something could not be done, naming the file if there is one. */
export function report(error: unknown, file?: string): void {
  notify({ topic: 'input', text: (t) => (file ? t.cannotOpen(file) : '') + phraseOf(error)(t) });
}
