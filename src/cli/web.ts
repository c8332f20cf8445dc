import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { print } from './output.js';

const PAGE = new URL('../sourcewater.html', import.meta.url);
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

export function run(): void {
  print([`${fileURLToPath(PAGE)}\n`]);
  if (!process.stdout.isTTY) return;
  spawn(OPENERS[process.platform] ?? 'xdg-open', [fileURLToPath(PAGE)], { detached: true, stdio: 'ignore' })
    .on('error', () => console.error('Open that file in a browser.'))
    .unref();
}
