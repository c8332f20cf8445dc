import type { Cell } from '../../src/grid/map.js';
import { drawingOf, drawingOfShape } from './drawing.js';
import type { Drawing } from './work.js';

function drawn(symbols: string): Drawing {
  const rows = symbols.trim().split(/\s+/);
  return drawingOf({ width: rows[0].length, height: rows.length, get: (x, z) => '-*.'.indexOf(rows[z][x]) as Cell });
}

const EXAMPLES = {
  pond: () =>
    drawn(`
      --------------------------
      -------...*...------------
      -----...........----------
      ----......*......---------
      ---...............---...--
      --.........*.............-
      --.......................-
      -......*.*.*.............-
      -.....*.---.*..*.*.*.*...-
      -*.*.*.-----.*..........--
      -......-----............--
      --....*.---.*..........---
      --.....*.*.*......--..----
      ---..............---------
      ---......*......----------
      ----..........------------
      ------...*..--------------
      --------------------------`),
  moat: () => drawingOfShape('ring:41,5', 3),
  diagonal: () => drawingOf({ width: 16, height: 16, get: (x, z) => (x === z ? 1 : 2) }),
  // The two maps in the article that defines the problem.
  article: () => drawn('----- -*.*- -*..- -----'),
  articleInput: () => drawn('**.-- ----- --*-- ----- -----'),
};

type ExampleName = keyof typeof EXAMPLES;
export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as ExampleName[];
export const example = (name: ExampleName): Drawing => ({ ...EXAMPLES[name](), example: name });
