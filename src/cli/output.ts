import { getSystemErrorMap } from 'node:util';
import { InputError } from '../grid/errors.js';

/** Output in pieces, so that it is never all in memory. A piece is written before the next is made. */
export type Chunks = Iterable<string | Uint8Array>;

export async function print(chunks: Chunks): Promise<void> {
  const { stdout } = process;
  // A failed write also reaches its callback, which reports it.
  if (!stdout.listenerCount('error')) stdout.on('error', () => {});
  for (const chunk of chunks) {
    await new Promise<void>((written, failed) => stdout.write(chunk, (error) => (error ? failed(error) : written())));
  }
}

/** Joins lines into chunks that are worth a write. */
export function* lines(...parts: Iterable<string>[]): Chunks {
  let chunk = '';
  for (const part of parts) {
    for (const line of part) {
      chunk += `${line}\n`;
      if (chunk.length < 2 ** 16) continue;
      yield chunk;
      chunk = '';
    }
  }
  yield chunk;
}

/** A system error in the system's words, such as "no space left on device". */
export function fileError(action: string, error: unknown): unknown {
  const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return cause ? new InputError(`could not ${action}: ${cause}`) : error;
}
