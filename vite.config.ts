import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  plugins: [react()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy refuses fonts and scripts in data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
  },
  // `npx vite` serves the pages with hot reloading, in front of a running `wordkeep serve`.
  server: { proxy: { '/api/v1': { target: 'http://127.0.0.1:8080', ws: true } } },
});
