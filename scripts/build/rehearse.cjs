// One launch of warm-up.js. It runs a built program, and adds what V8 has compiled to the cache of each chunk that it loaded.
const {readFileSync, writeFileSync} = require('node:fs');
const {PassThrough} = require('node:stream');
const {setTimeout: pause} = require('node:timers/promises');
const threads = require('node:worker_threads');

const {program, keys} = JSON.parse(process.argv.splice(2, 1));

// With no thread to be had, jobs run here. The chunks that they warm are the ones that the worker loads.
threads.Worker = undefined;

async function play() {
	const stdin = Object.assign(new PassThrough(), {isTTY: true, setRawMode() {}});
	Object.defineProperty(process, 'stdin', {value: stdin});
	Object.assign(process.stdout, {isTTY: true, columns: 80, rows: 24});
	for (const key of [...keys, '\u0003']) {
		await pause(10);
		stdin.write(key);
	}
}

if (keys) void play();
const {scripts, sealOf, hurry} = require(`../../dist/${program}.js`);

process.on('exit', () => {
	hurry(false);
	for (const [file, script] of scripts) {
		const cache = script.createCachedData();
		writeFileSync(`${file}.cache`, Buffer.concat([Buffer.from(sealOf(readFileSync(file), cache)), cache]));
	}
});
