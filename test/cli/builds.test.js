import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../support/command.js';
import { litematic, sponge } from '../support/schematics.js';

/** A stone basin, 5 by 4 inside and 2 deep, that holds what `inside` says. */
const basin = (inside) => [[7, 3, 6], (x, y, z) => `${x % 6 && y && z % 5 ? inside(x, y, z) : 'minecraft:stone'}`];
const full = basin(() => 'minecraft:water[level=0]');

test('a build is told by its content, and planned from dry into an overlay', async () => {
  const { json, run, path } = sandbox({ 'pond.txt': await litematic(...full) });
  const plan = json('plan pond.txt -o buckets.schem');
  expect(plan).toMatchObject({ lowerBound: 10, optimal: true, needBlock: [], notes: [] });
  expect(json('info buckets.schem').counts.source).toBe(10);
  run('plan pond.txt -o ice.litematic --ice');
  expect(json('info', readFileSync(path('ice.litematic'))).counts).toMatchObject({ source: 0, other: 10 });
  expect(run('plan pond.txt').stdout).toMatch(/^10 buckets fill 40 cells.*Layer y 1: 5 buckets.*Layer y 2: 5 buckets/s);
});

test('what info lists can be pasted into plan, at any origin', async () => {
  const { run } = sandbox({ 'dry.schem': await sponge(...basin(() => 'minecraft:air')) });
  expect(run('plan dry.schem')).toMatchObject({ status: 2, stderr: expect.stringContaining('info') });
  const [pasted] = run('info dry.schem --origin -100,-60,7').stdout.match(/--pool .*/);
  const { buckets } = JSON.parse(run(`plan dry.schem --json ${pasted}`).stdout);
  expect(buckets.map(([, y]) => y)).toEqual([...Array(5).fill(-59), ...Array(5).fill(-58)]);
});

test('check, fill and steps show a pool that only half fills', async () => {
  const water = (x, y, z) => (y === 1 && (x === 1 || z === 1) ? 'minecraft:water[level=0]' : 'minecraft:air');
  const { run, json } = sandbox({ 'half.schem': await sponge(...basin(water)) });
  const checked = run('check half.schem --pool 1,2,1');
  expect(checked.status).toBe(1);
  expect(checked.stdout).toContain('20 cells can never fill: too few neighbours');
  expect(json('check half.schem --pool 1,2,1').counts).toMatchObject({ water: 8, filled: 12, dry: 20 });
  expect(run('fill half.schem --pool 1,2,1').stdout).toBe(
    `Layer y 1, from x 1, z 1\n${'*****\n'.repeat(4)}Layer y 2, from x 1, z 1\n${'.....\n'.repeat(4)}`,
  );
  expect(json('steps half.schem --pool 1,2,1').filled.reduce((sum, cells) => sum + cells)).toBe(12);
});

test('names from a file stay text', async () => {
  const odd = basin((x, y, z) => (x + y + z === 3 ? 'mod:\x1bc\x07' : 'minecraft:water[level=0]'));
  const { stdout } = sandbox({ 'odd.litematic': await litematic(...odd) }).run('plan odd.litematic');
  expect(stdout).toContain('1 unknown block, taken as solid (mod:\\u{1b}c\\u{7})');
});

test('a damaged build is refused with its cause', async () => {
  const { status, stderr } = sandbox({ 'cut.schem': (await sponge(...full)).slice(0, 60) }).run('info cut.schem');
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^sourcewater: cut.schem: .*gzip.*\n$/),
  });
});

test('a lake’s flowing hole can be repaired without flooding the dry room beside it', async () => {
  const lake = basin((x, y, z) => {
    if (y === 2 || x > 3) return 'minecraft:air';
    return x === 1 && z === 1 ? 'minecraft:water[level=1]' : 'minecraft:water[level=0]';
  });
  const { run, json } = sandbox({ 'lake.schem': await sponge(...lake) });
  expect(run('check lake.schem').stdout).toMatch(/^The build has 11 sources and 1 cell of flowing water/);
  expect(json('check lake.schem --pool water').counts).toMatchObject({ water: 11, filled: 1, dry: 0 });
  expect(json('plan lake.schem --pool water').notes.map(({ kind }) => kind)).not.toContain('flooded');
  expect(json('plan lake.schem --pool 1,1,1').notes[0]).toMatchObject({ kind: 'flooded', count: 8 });
});
