import type { Block } from '../blocks/block.js';
import { lookUp } from '../blocks/lookup.js';
import { type Build, checkStates } from '../build.js';
import { asCompound, asList, asString, damaged } from './tags.js';

/** The data version at which 1.13 renamed the blocks. */
export const FLATTENING = 1451;

export const notInPalette = (index: number) => damaged(`a cell holds state ${index}, which is not in the palette`);

/** The palette of a litematic's region or of a structure. `old` says that it was saved before 1.13. */
export function readStates(tag: unknown, name: string, old: boolean): Block[] {
  const entries = asList(tag, name);
  checkStates(entries.length);
  return entries.map((entry) => {
    // From 26.3 on an entry may be a bare name, a name under an empty key, or `id` and `properties`.
    const state = typeof entry === 'string' ? { id: entry } : asCompound(entry, name);
    const id = asString(state.Name ?? state.id ?? state[''], 'Name');
    const properties = Object.entries(asCompound(state.Properties ?? state.properties ?? {}, 'Properties'));
    // The one old name that `lookUp` cannot tell from today's.
    if (old && id === 'minecraft:snow') return lookUp('snow_block');
    return lookUp(id, Object.fromEntries(properties.map(([key, value]) => [key, asString(value, key)])));
  });
}

/** The data version to write beside the build's block states, which are never older than 1.13.2 once they are read. */
export const dataVersionFor = (build: Build): number => Math.max(build.dataVersion ?? 0, 1631);
