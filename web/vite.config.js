import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

export default defineConfig({
  plugins: [viteSingleFile()],
  logLevel: 'warn',
  build: {
    outDir: '../dist',
    emptyOutDir: false,
    modulePreload: false,
    license: { fileName: 'sourcewater.licences.md' },
    rolldownOptions: { input: `${import.meta.dirname}/sourcewater.html` },
  },
});
