#!/usr/bin/env node
// Loads the packs beside this file as they are needed. The build adds a last line, which starts the program.
// It is CommonJS, because starting Node's loader of ES modules takes longer than drawing the first frame.
const {existsSync, readFileSync, writeSync} = require('node:fs');
const {join} = require('node:path');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');
const zlib = require('node:zlib');

/** What a pack is given. Of `performance` it gets only the clock, as the real one brings a dozen of Node's modules. */
const scope = {
	require,
	importMeta: {url: pathToFileURL(__filename).href},
	performance: {now: () => process.uptime() * 1000},
	chunkAt,
	lazyModule,
};
const packs = new Map();

/** Before Node 20.15, the only CRC on offer is the one at the end of a gzip stream. */
function checksum(bytes) {
	return zlib.crc32?.(bytes) ?? zlib.gzipSync(bytes, {level: 0}).subarray(-8).readUInt32LE();
}

/** The first line of a cache. V8 checks little but the code's length, and crashes on a damaged cache. */
function sealOf(code, cache) {
	const {version, versions, platform, arch} = process;
	return `${version} ${versions.v8} ${platform} ${arch} ${checksum(code)} ${checksum(cache)}\n`;
}

function cacheFor(code, file) {
	try {
		if (!existsSync(file)) return undefined;
		const sealed = readFileSync(file);
		const start = sealed.indexOf('\n') + 1;
		const cache = sealed.subarray(start);
		return sealed.toString('latin1', 0, start) === sealOf(code, cache) ? cache : undefined;
	} catch {
		return undefined;
	}
}

function loadPack(name) {
	const stem = join(__dirname, 'packs', name);
	const code = readFileSync(`${stem}.js`);
	const cachedData = cacheFor(code, `${stem}.cache`);
	const script = new Script(code.toString('latin1'), {filename: `${stem}.js`, cachedData});
	return {script, chunks: script.runInThisContext()(scope), exported: new Map()};
}

function chunkAt(name, index) {
	if (!packs.has(name)) packs.set(name, loadPack(name));
	const {chunks, exported} = packs.get(name);
	if (!exported.has(index)) exported.set(index, chunks[index]());
	return exported.get(index);
}

/** A name falls through to the prototype only once. After that it is an ordinary property, and as quick as any. */
function lazyModule(name, index) {
	const get = (_target, key, receiver) => {
		if (key === '__esModule') return undefined;
		const value = chunkAt(name, index)[key];
		Object.defineProperty(receiver, key, {value});
		return value;
	};
	return Object.create(new Proxy({}, {get}));
}

/**
 * Ends the program with one line, where Node would print the minified line that threw. It is here so that it also
 * covers a pack that cannot be loaded.
 */
function fail(error) {
	try {
		const cause = String(error).split('\n')[0];
		writeSync(2, `Minedelve stopped on an error. ${cause.slice(0, 200).replace(/\p{Cc}/gu, '?')}\n`);
		require('node:util').debuglog('minedelve')('%s', error?.stack);
		process.exit(1);
	} finally {
		// Reached only if the above or a listener for the exit threw. Listeners are not called twice.
		process.exit(1);
	}
}

Object.assign(exports, {packs, sealOf, fail});
