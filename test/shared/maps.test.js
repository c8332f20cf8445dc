import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { check, parseMap, plan, withWater } from '../../src/index.ts';

const folder = new URL('../../../shared/maps/', import.meta.url);

describe.skipIf(!existsSync(folder))('the maps with known plans', () => {
  it('small and medium ones meet their targets with the default effort', () => {
    const lines = readFileSync(new URL('best-known.tsv', folder), 'utf8').trim().split('\n');
    const totals = { proved: 0, excess: 0, excessOfTss: 0 };
    for (const [name, , bound, best, , tss] of lines.filter((line) => /^[sm]-/.test(line)).map((l) => l.split('\t'))) {
      const map = parseMap(readFileSync(new URL(`${name}.txt`, folder)));
      const { buckets, lowerBound, optimal } = plan(map);
      expect(check(withWater(map, buckets)).fills, name).toBe(true);
      expect(lowerBound, name).toBeLessThanOrEqual(Number(best));
      expect(buckets.length, name).toBeGreaterThanOrEqual(Number(bound));
      if (name.startsWith('s-')) expect(optimal, name).toBe(true);
      totals.proved += optimal;
      totals.excess += Math.max(0, buckets.length - best);
      totals.excessOfTss += tss - best;
    }
    expect(totals.proved).toBeGreaterThanOrEqual(31);
    expect(totals.excess).toBeLessThanOrEqual(totals.excessOfTss / 10);
  });
});
