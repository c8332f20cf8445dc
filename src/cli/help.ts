import { readFileSync } from 'node:fs';
import { ACCEPTED, type Command, type OptionName, type Options } from './options.js';
import { print } from './output.js';

const COMMANDS: Record<Command, { summary: string; examples: string[] }> = {
  fill: { summary: 'the map once the water has stopped spreading', examples: ['map.txt', 'map.txt -o filled.png'] },
  check: {
    summary: 'whether it fills, and which cells stay dry',
    examples: ['map.txt', 'lake.schem --pool 12,62,9', 'map.txt --json'],
  },
  steps: {
    summary: 'the map after each step',
    examples: ['map.txt -o spread.gif', 'map.txt', 'map.txt --step 2'],
  },
  plan: {
    summary: 'the fewest buckets that fill it, in pouring order',
    examples: [
      '--shape ring:41,5 --depth 3 --origin -120,61,-35',
      '--shape 20x30 -o plan.png',
      'farm.litematic -o buckets.litematic',
      'lake.schem --pool water --time 30',
    ],
  },
  info: { summary: 'what a build holds, and its pools', examples: ['lake.schem'] },
  web: { summary: 'open the page, with a checklist of buckets', examples: [''] },
};

const OPTIONS: Partial<Record<OptionName, [string, string]>> = {
  shape: ['--shape SHAPE', 'as INPUT: 20x30 (rows x columns), circle:31 or ring:41,5'],
  depth: ['--depth N', 'make the map or shape a tank N layers deep'],
  pool: ['--pool x,y,z', 'the basin whose surface is here; or water (flowing too), all'],
  origin: ['--origin x,y,z', 'the world position of the low corner'],
  step: ['--step N', 'steps: only the map after step N'],
  time: ['--time SECONDS', 'plan: search this long; Ctrl-C gives the best so far'],
  output: ['-o, --output FILE', 'text, .json, .png, .svg, .gif; plan: .litematic, .schem'],
  ice: ['--ice', 'plan: ice in place of water in a .litematic or .schem'],
  json: ['--json', 'print one JSON object'],
};

const INPUT = `INPUT is a file, a pipe, or - to paste: a schematic (.litematic, .schem,
.schematic, .nbt) or a map. A map has one row a line, in symbols (- wall,
* water, . air) or numbers (0, 1, 2), and may start with "rows columns".
In a schematic the pool is its own sources, poured from dry, unless --pool says.`;

export function run({ command, help, version }: Options): void {
  if (version) {
    print([`${JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version}\n`]);
    return;
  }
  const names = command ? [command] : (Object.keys(COMMANDS) as Command[]);
  const options = (command ? ACCEPTED[command] : Object.keys(OPTIONS)) as OptionName[];
  const usage = (name: Command) => `sourcewater ${name.padEnd(5)} ${name === 'web' ? '       ' : '[INPUT]'}`;
  const examples = (name: Command) => COMMANDS[name].examples.slice(0, command ? undefined : 1);
  const sections = [
    ['In Minecraft, air with two or more water sources beside it becomes a source.'],
    names.map((name) => `  ${usage(name)}  ${COMMANDS[name].summary}`),
    options.length ? [INPUT] : [],
    options.map((name) => `  ${OPTIONS[name]?.[0].padEnd(17)} ${OPTIONS[name]?.[1]}`),
    ['Examples:', ...names.flatMap((name) => examples(name).map((args) => `  sourcewater ${name} ${args}`.trimEnd()))],
    ['Exit status: 0 success, 1 check found dry cells, 2 bad input or usage.'],
  ];
  // A command with nothing to work on was not a success.
  if (command && !help) process.exitCode = 2;
  print([`${sections.flatMap((lines) => (lines.length ? lines.join('\n') : [])).join('\n\n')}\n`]);
}
