/** The cells of word `i` that have water on their west side, if the word itself holds `wet`. */
export const wetWest = (water: Int32Array, i: number, pitch: number, wet: number): number =>
  (wet << 1) | (water[i - pitch] >>> 31);

export const wetEast = (water: Int32Array, i: number, pitch: number, wet: number): number =>
  (wet >>> 1) | (water[i + pitch] << 31);

/** The article's rule on 32 cells at once: those of word `i` that have water on two or more sides. */
export function fedTwice(water: Int32Array, i: number, pitch: number): number {
  const north = water[i - 1];
  const south = water[i + 1];
  const west = wetWest(water, i, pitch, water[i]);
  const east = wetEast(water, i, pitch, water[i]);
  return (north & south) | (west & east) | ((north | south) & (west | east));
}
