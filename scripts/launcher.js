#!/usr/bin/env node
// Runs the bundle from V8's code cache, which the build made. V8 passes over a cache from another version of itself.
import {createRequire} from 'node:module';

// Importing a built-in would evaluate all its lazy exports; requiring it does not.
const require = createRequire(import.meta.url);
const {existsSync, readFileSync} = require('node:fs');
const {Script} = require('node:vm');

const [bundle, cache] = ['game.js', 'game.cache'].map(name => new URL(name, import.meta.url));
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
export const script = new Script(readFileSync(bundle, 'latin1'), {filename: bundle.href, cachedData});
await script.runInThisContext()(require, import.meta);
