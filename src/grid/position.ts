/** A cell's place, as in the game. On a map x is the column, z is the row and y is 0. */
export type Position = [x: number, y: number, z: number];

export const moved = ([x, y, z]: Position, by: Position): Position => [x + by[0], y + by[1], z + by[2]];

export const movedBack = ([x, y, z]: Position, by: Position): Position => [x - by[0], y - by[1], z - by[2]];
