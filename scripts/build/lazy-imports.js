// Makes some static imports lazy: the file is read, compiled and evaluated when one of its names is first used.
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';

const lazyFolder =
	/^source\/(run|room|solver\/ruled|board\/rules|(modes\/(delve|dungeon|rooms|coach)|app\/run)\/\w+)\//;
/** Ranges and defaults, which the flags, the settings and the records need on every launch. */
const neededAtLaunch = new Set([
	'source/run/settings.ts',
	'source/modes/dungeon/graveyard.ts',
	'source/room/grades.ts',
]);
/** Only imports by name can be lazy: whoever takes all of a module's names needs it there to list them. */
const namedImport = /^(?:import|export) \{[^}]*\} from '(\.[^']+)\.js'/gm;

/** The folder around this file that is entered lazily, if there is one. Paths are from the project's root. */
export function lazyFolderOf(file) {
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
function findLazyImports(folders) {
	const found = new Map();
	const files = folders.flatMap(top => readdirSync(top, {recursive: true}).map(name => `${top}/${withSlashes(name)}`));
	for (const importer of files.filter(name => /\.[jt]sx?$/.test(name))) {
		for (const [, stem] of readFileSync(importer, 'utf8').matchAll(namedImport)) {
			const file = ['.ts', '.tsx', '.js'].map(end => path.posix.join(importer, '..', stem + end)).find(existsSync);
			if (file && isLazy(file, importer)) found.set(`${importer} ${stem}.js`, file);
		}
	}
	return found;
}

/** Each lazy file is an entry of its own, and its importers get a stand-in: the loader's `lazyModule`. */
export function lazyImports(folders) {
	const found = findLazyImports(folders);
	const setup = bundler => {
		bundler.onResolve({filter: /^\.\.?\//}, ({path: specifier, importer, kind}) => {
			const file =
				kind === 'import-statement' && found.get(`${withSlashes(path.relative('.', importer))} ${specifier}`);
			return file ? {path: file, namespace: 'lazy'} : undefined;
		});
		bundler.onLoad({filter: /./, namespace: 'lazy'}, ({path: file}) => ({
			contents: `module.exports = lazyModule('${file}');`,
		}));
	};
	return {entries: [...new Set(found.values())], plugin: {name: 'lazy-imports', setup}};
}
