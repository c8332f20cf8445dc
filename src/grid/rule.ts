/**
 * The article's rule on 32 cells at once: given which cells have water on each side, those with it on two or more.
 * Hot loops hold it in a constant of their own, since the engine checks an imported name again at every call.
 */
export const twoOrMore = (north: number, south: number, west: number, east: number): number =>
  (north & south) | (west & east) | ((north | south) & (west | east));
