import { InputError } from '../../grid/errors.js';

const MIB = 2 ** 20;
const MAX_UNPACKED = 512 * MIB;
/** Up to this much is kept as it arrives. More is only measured at first, so a file past the limit takes no memory. */
const KEPT_AT_ONCE = 64 * MIB;
const SLICE = 2 ** 14;

export function checkUnpackedSize(bytes: number): void {
  if (bytes > MAX_UNPACKED) {
    throw new InputError(`found more than ${MAX_UNPACKED / MIB} MiB unpacked, which is the limit; take a smaller part`);
  }
}

/** The contents of a gzip file, whose checksum must be right. Bytes after its end are ignored. */
export async function gunzip(file: Uint8Array): Promise<Uint8Array> {
  let result = await unpack(file);
  if (typeof result === 'number' && result < file.length) {
    // Browsers fail on the first byte after the end, and drop their output. Find that byte, and stop short of it.
    const { failedAt } = await inflate(file, () => {}, result);
    result = await unpack(file.subarray(0, failedAt));
  }
  if (typeof result !== 'number') return result;
  throw new InputError('the file is damaged: its gzip data is cut short or corrupt; download or save it again');
}

/** The contents, or else where in the file unpacking failed. */
async function unpack(file: Uint8Array): Promise<Uint8Array | number> {
  const kept: [chunk: Uint8Array, at: number][] = [];
  const { length, failedAt } = await inflate(file, (chunk, at) => at < KEPT_AT_ONCE && kept.push([chunk, at]));
  if (failedAt !== undefined) return failedAt;
  const contents = new Uint8Array(length);
  if (length > KEPT_AT_ONCE) await inflate(file, (chunk, at) => contents.set(chunk, at));
  else for (const [chunk, at] of kept) contents.set(chunk, at);
  return contents;
}

/** Hands `take` the output in chunks. The input goes in by slices, and the slice at `suspect` byte by byte. */
async function inflate(file: Uint8Array, take: (chunk: Uint8Array, at: number) => void, suspect = file.length) {
  const { readable, writable } = new DecompressionStream('gzip');
  let accepted = 0;
  let length = 0;

  async function feed() {
    const writer = writable.getWriter();
    while (accepted < file.length) {
      const step = accepted >= suspect && accepted < suspect + SLICE ? 1 : SLICE;
      await writer.write(new Uint8Array(file.subarray(accepted, accepted + step)));
      accepted += step;
    }
    await writer.close();
  }
  function write(chunk: Uint8Array) {
    checkUnpackedSize(length + chunk.length);
    take(chunk, length);
    length += chunk.length;
  }

  try {
    await Promise.all([readable.pipeTo(new WritableStream({ write }), { preventCancel: true }), feed()]);
    return { length };
  } catch (error) {
    if (error instanceof InputError) throw error;
    return { length, failedAt: accepted };
  }
}
