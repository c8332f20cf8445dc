// Makes the README's animation and screenshot with the built product: npm run build && node scripts/readme-images.js
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createMap, plan, shape, withWater } from 'sourcewater';
import { mapScene, toGif } from 'sourcewater/picture';
import { button, launch, PAGE } from '../test/support/browser.js';

const folder = new URL('../docs/images/', import.meta.url);
mkdirSync(folder, { recursive: true });

const circle = shape('circle:37');
const oval = createMap(37, 19, (x, z) => circle.get(x, 2 * z));
writeFileSync(new URL('steps.gif', folder), toGif(mapScene(withWater(oval, plan(oval).buckets))));

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1200, height: 780 } });
await page.goto(`${PAGE}#shape=ring:29,6&depth=3&origin=-134,61,-360&v=1`);
await button(page, 'Plan buckets').click();
await page.getByRole('checkbox', { name: /^34 x/ }).check();
await page.getByText('After 34 of').waitFor();
await page.evaluate(() => document.querySelector('.panel').scrollTo(0, 0));
await page.mouse.move(0, 0);
await page.screenshot({ path: fileURLToPath(new URL('page.png', folder)) });
await browser.close();
