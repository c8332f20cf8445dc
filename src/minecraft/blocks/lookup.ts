import { type Block, DRY, FULL_FACE, type Kind } from './block.js';

/** The block for a name and its properties. */
export function lookUp(given: string, properties: Block['properties'] = {}): Block {
  const name = given.includes(':') ? given : `minecraft:${given}`;
  const is = (pattern: string) => new RegExp(`^minecraft:(${pattern})$`).test(name);
  let kind: Kind = 'solid';
  if (is('(cave_|void_)?air')) kind = 'air';
  else if (is('water')) kind = 'water';
  else if (is('structure_void')) kind = 'missing';
  else if (is('kelp|kelp_plant|seagrass|tall_seagrass|bubble_column')) kind = 'plant';
  else if (is('torch|short_grass|snow|.*_carpet')) kind = 'washable';
  else if (is('ladder|.*_(slab|stairs|fence|leaves|sign)') || 'waterlogged' in properties) kind = 'waterloggable';
  const wet = kind === 'plant' || properties.waterlogged === 'true';
  const faces = Array(6).fill(kind === 'solid' || kind === 'missing' || is('.*_leaves') ? FULL_FACE : 0);
  if (is('.*_slab')) {
    faces.fill(properties.type === 'top' ? ~1 : 1, 2);
    faces[properties.type === 'top' ? 1 : 0] = FULL_FACE;
  }
  return {
    name,
    properties,
    kind,
    known: name.startsWith('minecraft:'),
    level: kind === 'water' ? Number(properties.level ?? 0) : wet ? 0 : DRY,
    supports: kind === 'solid' || kind === 'missing' || (kind === 'waterloggable' && !is('ladder')),
    clickable: kind !== 'air' && kind !== 'water',
    faces,
  };
}

/** The block for a state as commands write it, such as `minecraft:oak_slab[type=top]`. */
export function parseBlock(state: string): Block {
  const [name, list = ''] = state.split(/[[\]]/, 2);
  const pairs = list.split(',').map((pair) => pair.split('=', 2).map((word) => word.trim()));
  return lookUp(name, Object.fromEntries(pairs.filter((pair) => pair.length === 2)));
}

/** Stands in every cell that a file leaves out. */
export const MISSING = lookUp('structure_void');
