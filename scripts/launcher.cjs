#!/usr/bin/env node
// Runs the bundle from V8's code cache, which the build made. V8 passes over a cache from another version of itself.
// This one file is CommonJS, because starting Node's loader of ES modules takes longer than drawing the first frame.
const {existsSync, readFileSync} = require('node:fs');
const {join} = require('node:path');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');

const [bundle, cache] = ['game.js', 'game.cache'].map(name => join(__dirname, name));
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
exports.script = new Script(readFileSync(bundle, 'latin1'), {filename: bundle, cachedData});
exports.started = exports.script.runInThisContext()(require, {url: pathToFileURL(__filename).href});
