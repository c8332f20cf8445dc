/** What holds a file's contents, as far as its first bytes tell. */
export type Container = 'gzip' | 'nbt' | 'zip' | 'bedrock' | 'region';

/** Needs the first 4,096 bytes. No text is taken for a container, whether it is in UTF-8, UTF-16 or UTF-32. */
export function containerOf(bytes: Uint8Array): Container | undefined {
  const startsWith = (...start: number[]) => start.every((byte, at) => bytes[at] === byte);
  if (startsWith(0x1f, 0x8b)) return 'gzip';
  if (startsWith(0x50, 0x4b, 3, 4)) return 'zip';
  // Bedrock's level.dat: a small version, a length, and then an unnamed compound.
  if (bytes[0] < 32 && startsWith(bytes[0], 0, 0, 0) && bytes[4] + bytes[5] > 0 && bytes[8] === 10 && bytes[11] > 0) {
    return 'bedrock';
  }
  return startsAsNbt(bytes) ?? (startsAsRegion(bytes) ? 'region' : undefined);
}

/** A compound's code is also a line feed, so look on past its name to its first tag: a type, and a short name. */
function startsAsNbt(bytes: Uint8Array): Container | undefined {
  if (bytes[0] !== 10 || bytes[1] !== 0) return undefined;
  const name = bytes.subarray(3, 3 + bytes[2]);
  const [type, high, low] = bytes.subarray(3 + name.length);
  if (name.some((byte) => byte < 32) || !(type >= 1 && type <= 12)) return undefined;
  // Bedrock writes the name's length little-endian.
  return high === 0 ? 'nbt' : low === 0 ? 'bedrock' : undefined;
}

/** A region file opens with 1,024 entries, each zero or a chunk's place (from sector 2 on) and its length. */
function startsAsRegion(bytes: Uint8Array): boolean {
  const table = bytes.subarray(0, 4096);
  if (table.length < 4096) return false;
  const places = new Set<number>();
  for (let at = 0; at < table.length; at += 4) {
    const place = (table[at + 1] << 8) | table[at + 2];
    const length = table[at + 3];
    if (table[at] + place + length === 0) continue;
    // No two chunks share a place, whereas text repeats itself.
    if (table[at] > 0 || place < 2 || length === 0 || places.has(place)) return false;
    places.add(place);
  }
  return places.size > 0;
}

/** Whether a file is one for `readBuild`, to read or to refuse with advice, and not a map. Give it 4,096 bytes or all. */
export const isBuildFile = (bytes: Uint8Array): boolean => containerOf(bytes) !== undefined;
