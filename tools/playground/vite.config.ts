import { defaultClientConditions, type UserConfig } from 'vite';

const config: UserConfig = {
  // Relative addresses let the folder be served from any path.
  base: './',
  resolve: { conditions: ['kelma-source', ...defaultClientConditions] },
  build: {
    license: { fileName: 'licences.txt' },
    // An inlined font would break the page's content security policy.
    assetsInlineLimit: 0,
    // A model is one file of some megabytes, fetched only when it is used.
    chunkSizeWarningLimit: 4000,
  },
};

export default config;
