// What released versions wrote. Players still hold these, so never change one: add another.

export const LINKS = {
  shape: '#shape=ring:41,5&depth=3&origin=-120,61,-340&v=1',
  map: '#map=4x5&cells=H4sIAAAAAAAAA2NgAAFGJkYQwQTmMAAAyIHiqxQAAAA&depth=1&origin=0,0,0&v=1',
};

const SCHEMATIC =
  'H4sIAAAAAAAEA0XOuwrCQBSE4T+7JDEr6vtYioWFAUHQ+pAc3cVcIDmFjy8B0Sk/hmEC1bWJ2oulxlPedJrTOADOsz6KyU+25sjvqbVI7ihOmp7RcI7irMPTIllgVatJKyZ4wkU6NdNa3stcoPyCZ9enQZtJHrafbRwUwLP5q6QJyCipDt3YvJYjQFiKZEv4ALCFIiC5AAAA';

export const SAVED = {
  version: 1,
  writer: '1798873200000-0.5',
  work: {
    source: {
      kind: 'build',
      name: 'trench.schem',
      bytes: new Uint8Array(Buffer.from(SCHEMATIC, 'base64')),
      pool: [0, 1, 0],
    },
    origin: [-10, 63, 7],
    plan: { buckets: Int32Array.of(0, 1, 0, 2, 1, 0, 4, 1, 0), lowerBound: 3 },
    poured: 2,
  },
  earlier: [
    {
      source: { kind: 'map', width: 3, height: 1, depth: 1, cells: Uint8Array.of(1, 2, 1) },
      origin: [0, 0, 0],
      poured: 0,
    },
  ],
};
