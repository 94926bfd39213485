#!/usr/bin/env node
// Loads chunks from the packs beside this file as they are needed, with V8's code cache. The build adds `packOfChunk`,
// `tuning`, and a last line that starts the program.
// It is CommonJS, because Node 20 has no code cache for ES modules, and its loader of them is slow to start.
const {readFileSync, writeSync} = require('node:fs');
const {join} = require('node:path');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');
const zlib = require('node:zlib');

const importMeta = {url: pathToFileURL(__filename).href, hurry};
const scripts = new Map();
const packs = new Map();
const exported = new Map();
let isHurried = false;

/** Sets V8 for a short run, or back again: see tuning.js. Another V8 may not know these flags, and is left alone. */
function hurry(isOn) {
	if (isOn === isHurried || !process.versions.v8.startsWith(tuning.v8)) return;
	isHurried = isOn;
	require('node:v8').setFlagsFromString(isOn ? tuning.hurried : tuning.usual);
}

/** While any flag differs from its default, V8 refuses every code cache, Node's own too. */
function unhurried(compile) {
	const was = isHurried;
	hurry(false);
	const compiled = compile();
	hurry(was);
	return compiled;
}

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
		const sealed = readFileSync(file);
		const start = sealed.indexOf('\n') + 1;
		const cache = sealed.subarray(start);
		return sealed.toString('latin1', 0, start) === sealOf(code, cache) ? cache : undefined;
	} catch {
		return undefined;
	}
}

function chunksIn(pack) {
	const filename = join(__dirname, 'packs', `${pack}.js`);
	const code = readFileSync(filename);
	const script = new Script(code.toString('latin1'), {filename, cachedData: cacheFor(code, `${filename}.cache`)});
	scripts.set(filename, script);
	return script.runInThisContext()(load, async name => load(name), importMeta);
}

/** What a chunk exports, or one of Node's own modules. */
function load(name) {
	if (!exported.has(name)) {
		const pack = packOfChunk[name];
		if (pack && !packs.has(pack))
			packs.set(
				pack,
				unhurried(() => chunksIn(pack)),
			);
		exported.set(name, pack ? packs.get(pack)[name]() : unhurried(() => require(name)));
	}
	return exported.get(name);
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

// For rehearse.cjs, which writes the caches, and for the last line.
Object.assign(exports, {scripts, sealOf, hurry, fail});
