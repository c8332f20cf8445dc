import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';

// On a small map, loading modules one by one takes Node longer than the job does. So the command line ships as
// a few CommonJS files, which also spares the start of Node's ES module loader.
export default defineConfig({
  logLevel: 'warn',
  // npm marks the command executable only when it links it, and a rebuild makes a new file.
  plugins: [{ name: 'executable', writeBundle: ({ dir }) => chmodSync(`${dir}/sourcewater.cjs`, 0o755) }],
  build: {
    ssr: 'main.ts',
    target: 'node20.19',
    outDir: '../../dist/bin',
    emptyOutDir: true,
    minify: true,
    rolldownOptions: {
      output: { format: 'cjs', topLevelVar: false, entryFileNames: 'sourcewater.cjs', chunkFileNames: '[name].cjs' },
    },
  },
});
