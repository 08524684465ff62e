import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  server: { port: 1420, strictPort: true, fs: { allow: ['.', '../icons'] } },
  build: {
    // The oldest webviews. The minimum systems in src-tauri/tauri.*.conf.json follow from these.
    target: ['chrome108', 'safari15.4'],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
