import { expect, test } from 'vitest';
import { parseMap } from '../../src/index.ts';
import { zh } from '../../web/strings/zh.ts';
import { seeded } from '../support/random.js';

test('what is wrong with a pasted map is said in Chinese', () => {
  const random = seeded(3);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const maps = ['2 3\n1 2 1\n2 2 0\n', '3 2\n*.*\n..-\n', '*.*\n..-\n', '1,2\n2,2\n', '99999 99999\n', '4', ''];
  const messages = new Set();
  for (let round = 0; round < 3000; round++) {
    const map = pick(maps);
    const at = Math.floor(random() * map.length);
    try {
      parseMap(map.slice(0, at) + pick([...'0127*.,`水?\0\n ', '']) + map.slice(at + pick([0, 1])));
    } catch ({ message }) {
      messages.add(zh.libraryError(message));
    }
  }
  expect(messages.size).toBeGreaterThan(100);
  expect([...messages].filter((message) => /[a-z]{2}/.test(message))).toEqual([]);
});
