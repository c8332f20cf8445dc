/** The sides of a block, in the game's order: each one's opposite is `side ^ 1`. */
export const SIDES = { down: 0, up: 1, north: 2, south: 3, west: 4, east: 5 } as const;
export type Side = (typeof SIDES)[keyof typeof SIDES];

export type Kind =
  | 'air'
  /** Plain water: a source, flowing or falling. */
  | 'water'
  /** Kelp, seagrass and bubble columns, which exist only in a source. */
  | 'plant'
  /** Water enters it as it does air, and destroys it: grass, torches, redstone. */
  | 'washable'
  /** Holds a source, from a bucket or by conversion, and is a dam to flowing water: slabs, fences, signs. */
  | 'waterloggable'
  /** Never holds water: stone, doors, and every block that the table does not know. */
  | 'solid'
  /** The file says nothing of the cell: a gap between regions, or structure void. It acts as stone. */
  | 'missing';

/** The `level` of a block that holds no water. */
export const DRY = -1;
/** A face that the collision shape covers whole. */
const FULL_FACE = -1;

/** What water needs to know of one block state. */
export interface Block {
  /** Today's name, such as `minecraft:oak_slab`. An unknown one comes from the file, so show it through `printable`. */
  readonly name: string;
  /** The properties that the file gave, such as `{ type: 'top' }`. */
  readonly properties: Readonly<Record<string, string>>;
  readonly kind: Kind;
  /** False for modded blocks and those newer than the table, which are taken to be solid. */
  readonly known: boolean;
  /** 0 for a source (waterlogged blocks and plants too), 1 to 7 flowing, 8 to 15 falling, or `DRY`. */
  readonly level: number;
  /** Whether the block itself lets a source form above it. Anything that holds a source does so as well. */
  readonly supports: boolean;
  /** Whether a bucket can be aimed at it. */
  readonly clickable: boolean;
  /**
   * By side, a bit mask of the parts of that face that hold water back: 0 for none, or up to `FULL_FACE`.
   * A waterloggable block's come from its collision shape. Solid blocks are cubes, and washable ones have no faces.
   */
  readonly faces: readonly number[];
}

/** Whether water cannot pass between `block` and the `neighbour` on its `side`: together they cover the face. */
export const sealed = (block: Block, neighbour: Block, side: Side): boolean =>
  (block.faces[side] | neighbour.faces[side ^ 1]) === FULL_FACE;
