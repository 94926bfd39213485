// Makes some static imports lazy: the file is read, compiled and evaluated when one of its names is first used.
// Nothing else in the build knows of this. It can go once every mode is entered by import().
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';

const lazyFolder =
	/^source\/(run|room|solver\/ruled|board\/rules|(modes\/(delve|dungeon|rooms|coach)|app\/run)\/\w+)\//;
/** Ranges and defaults, which the flags, the settings and the records need on every launch. */
const neededAtLaunch = new Set([
	'source/run/settings.ts',
	'source/modes/dungeon/graveyard.ts',
	'source/room/grades.ts',
	'source/modes/delve/commands/request.ts',
]);
/** Only imports by name can be lazy: whoever takes all of a module's names needs it there to list them. */
const namedImport = /^(?:import|export) \{[^}]*\} from '(\.[^']+)\.js'/gm;

/** A name falls through to the prototype only once. After that it is an ordinary property, and as quick as any. */
function lazyModule(chunk) {
	const get = (_target, key, receiver) => {
		if (key === '__esModule') return undefined;
		const value = require(chunk)[key];
		Object.defineProperty(receiver, key, {value});
		return value;
	};
	return Object.create(new Proxy({}, {get}));
}

function lazyFolderOf(file) {
	return neededAtLaunch.has(file) ? undefined : lazyFolder.exec(file)?.[1];
}

function withSlashes(file) {
	return file.replaceAll(path.sep, '/');
}

function isLazy(file, importer) {
	const folder = lazyFolderOf(file);
	const isEntered = folder !== undefined && folder !== lazyFolderOf(importer);
	return isEntered || readFileSync(file, 'utf8').startsWith("'use lazy';");
}

/** The file that each lazy import leads to, by its importer and its specifier. */
function findLazyImports() {
	const found = new Map();
	const files = readdirSync('source', {recursive: true}).map(name => `source/${withSlashes(name)}`);
	for (const importer of files.filter(name => /\.tsx?$/.test(name))) {
		for (const [, stem] of readFileSync(importer, 'utf8').matchAll(namedImport)) {
			const file = ['.ts', '.tsx'].map(end => path.posix.join(importer, '..', stem + end)).find(existsSync);
			if (file && isLazy(file, importer)) found.set(`${importer} ${stem}.js`, file);
		}
	}
	return found;
}

/** Each lazy file is an entry of its own, and its importers get a stand-in. */
export const lazyImports = {
	name: 'lazy-imports',
	setup(bundler) {
		const found = findLazyImports();
		const chunkOf = file => file.replace(/\W/g, '-');
		for (const file of found.values()) bundler.initialOptions.entryPoints[chunkOf(file)] = file;
		bundler.onResolve({filter: /^\.\.?\//}, ({path: specifier, importer, kind}) => {
			const file =
				kind === 'import-statement' && found.get(`${withSlashes(path.relative('.', importer))} ${specifier}`);
			return file ? {path: file, namespace: 'lazy'} : undefined;
		});
		bundler.onResolve({filter: /^lazy-module$/}, () => ({path: 'lazy-module', namespace: 'lazy'}));
		bundler.onLoad({filter: /./, namespace: 'lazy'}, ({path: file}) => ({
			contents:
				file === 'lazy-module'
					? `module.exports = ${lazyModule}`
					: `module.exports = require('lazy-module')('./${chunkOf(file)}.js');`,
		}));
	},
};
