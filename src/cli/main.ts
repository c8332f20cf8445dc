#!/usr/bin/env node
import { InputError, printable } from '../grid/errors.js';
import { hasNoInput } from './input.js';
import { type Command, type Options, parseArguments } from './options.js';

/** Each is loaded only when it is used, since on a small map loading is most of the time. */
const COMMANDS: Record<Command, () => Promise<{ run(options: Options): Promise<void> }>> = {
  fill: () => import('./fill.js'),
  check: () => import('./check.js'),
  steps: () => import('./steps.js'),
  plan: () => import('./plan.js'),
  info: () => import('./info.js'),
  web: () => import('./web.js'),
};

try {
  const options = parseArguments(process.argv.slice(2));
  if (options.command && !options.help && !options.version && !hasNoInput(options)) {
    await (await COMMANDS[options.command]()).run(options);
  } else {
    await (await import('./help.js')).run(options);
  }
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  // A closed pipe means that the reader has all it wants.
  if (code !== 'EPIPE') {
    console.error(`sourcewater: ${error instanceof InputError ? '' : 'could not finish: '}${printable(message)}`);
    process.exitCode = 2;
  }
}
