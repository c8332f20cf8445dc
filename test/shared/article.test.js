import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fill, formatMap, parseMap } from '../../src/index.ts';
import { sandbox } from '../support/command.js';
import { randomRows, SIZES } from '../support/naive.js';

const ARTICLE = new URL('../../../shared/article.txt', import.meta.url);

test.skipIf(!existsSync(ARTICLE) || spawnSync('g++', ['--version']).error)(
  'the article’s own program agrees, byte for byte',
  () => {
    const [source] = readFileSync(ARTICLE, 'utf8').match(/#include <cstdio>.*\*\//s);
    const { shell, path, run } = sandbox({ 'article.cpp': source });
    expect(shell('g++ -O2 -w -o article article.cpp').status).toBe(0);
    for (const [seed, [width, height]] of [[503, 503], ...SIZES, ...SIZES, ...SIZES, ...SIZES].entries()) {
      const input = `${height} ${width}\n${randomRows(width, height, seed)
        .map((row) => row.join(' '))
        .join('\n')}\n`;
      const ours = seed % 100 ? formatMap(fill(parseMap(input))) : run('fill', input).stdout;
      expect(ours).toBe(spawnSync(path('article'), { input, encoding: 'utf8' }).stdout);
    }
  },
);
