import { isAbsolute } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terserPlugin from '@rollup/plugin-terser';
import esbuild from 'rollup-plugin-esbuild';
import { BROWSERS } from './scripts/browsers.mjs';
import { bundledFirebase } from './scripts/rollup/bundled-firebase.mjs';
import { classicLoader } from './scripts/rollup/classic-loader.mjs';
import { copiedModules } from './scripts/rollup/copied-modules.mjs';
import { inlineCss } from './scripts/rollup/inline-css.mjs';
import { inlineIcons } from './scripts/rollup/inline-icons.mjs';
import { inlineWorker } from './scripts/rollup/inline-worker.mjs';
import { licenceNotices } from './scripts/rollup/licence-notices.mjs';
import { ownArrayFrom } from './scripts/rollup/own-array-from.mjs';
import { preactAnywhere } from './scripts/rollup/preact-anywhere.mjs';
import { privateNanostores } from './scripts/rollup/private-nanostores.mjs';
import { reactAsPreact } from './scripts/rollup/react-as-preact.mjs';
import { SHARED_CHUNKS } from './scripts/rollup/shared-chunks.mjs';

const ICON_SETS = ['lucide', '@tabler/icons'];

/** @returns {import('rollup').Plugin[]} */
function browserPlugins() {
  return [
    reactAsPreact(),
    preactAnywhere(),
    inlineCss(BROWSERS),
    inlineWorker(),
    nodeResolve({ browser: true, ignoreSideEffectsForRoot: true }),
    esbuild({
      target: 'es2022',
      jsx: 'automatic',
      sourceMap: false,
      // nanostores asks, to leave out its development checks.
      include: [/\.tsx?$/, /nanostores/],
      exclude: [],
      define: { 'process.env.NODE_ENV': '"production"' },
    }),
    ownArrayFrom(),
  ];
}

/** @type {import('rollup').RollupOptions} What a script tag loads. */
const embed = {
  input: { embed: 'widgets/loader/embed.ts' },
  plugins: [
    bundledFirebase(BROWSERS),
    copiedModules(),
    privateNanostores(),
    ...browserPlugins(),
    classicLoader(),
    inlineIcons(),
    licenceNotices('embed/licences.txt', ICON_SETS),
    terserPlugin({
      ecma: 2020,
      compress: { passes: 2, pure_getters: true },
      format: { comments: false, wrap_func_args: false },
      maxWorkers: 2,
    }),
  ],
  output: {
    dir: 'dist/embed',
    chunkFileNames: 'embed/[name]-[hash:6].js',
    ...SHARED_CHUNKS,
  },
};

/** @type {import('rollup').RollupOptions} What the server writes into each frame's page. */
const frame = {
  input: 'widgets/frame/frame.ts',
  plugins: [esbuild({ target: 'es2022', minify: true })],
  output: { file: 'dist/frame/frame.js', format: 'iife' },
};

/** @type {import('rollup').RollupOptions} The npm entry points, which the site uses too. */
const library = {
  input: {
    index: 'sdk/index.ts',
    widgets: 'widgets/index.ts',
    react: 'widgets/react/index.ts',
    vue: 'widgets/vue/index.ts',
    vision: 'sdk/vision/index.ts',
    firebase: 'sdk/firebase/index.ts',
  },
  external: ['nanostores', 'eventsource-parser', /^firebase\//],
  plugins: [...browserPlugins(), licenceNotices('licences.txt', ICON_SETS)],
  output: {
    dir: 'dist/lib',
    chunkFileNames: 'chunks/[name]-[hash].js',
    // Bundlers drop an import that takes nothing, because the package declares no side effects.
    hoistTransitiveImports: false,
    banner: ({ name, isEntry }) => (isEntry && name === 'react' ? "'use client';" : ''),
  },
};

/** @type {import('rollup').RollupOptions} The `storylens` command, and the Cloud Functions. */
const server = {
  input: { cli: 'server/cli/main.ts', functions: 'server/firebase/functions.ts' },
  external: (id) => !id.startsWith('.') && !isAbsolute(id),
  plugins: [esbuild({ target: 'node20' })],
  output: {
    dir: 'dist/server',
    chunkFileNames: 'chunks/[name]-[hash].js',
    banner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
    sourcemap: true,
  },
};

export default [embed, frame, library, server];
