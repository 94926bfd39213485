// Turns esbuild's chunks, which are ES modules, into functions that load synchronously, and gathers them into files.
import {readFileSync} from 'node:fs';
import path from 'node:path';
import {lazyFolderOf} from './lazy-imports.js';

const importStatement = /\bimport ?([\w$]+)?,?(?:\* ?as ([\w$]+)|\{([\w$, ]*)\})? ?(?:from)?"([\w$:./-]+)";/g;
/** The names that loader.cjs hands to a pack. */
const scope = 'require,importMeta,performance,chunkAt,lazyModule';
const exportStatement = /\bexport\{([\w$, ]*)\};\s*$/;

/** A chunk hands over the values of its exports once, so none may change afterwards. */
function refuseLiveBindings({inputs}) {
	for (const [file, {imports}] of Object.entries(inputs)) {
		const required = imports.find(each => each.kind === 'require-call' && inputs[each.path]?.format === 'esm');
		if (required) throw new Error(`${file} requires the ES module ${required.path}, and must import it instead.`);
		if (file.startsWith('source/') && /^export (let|var) /m.test(readFileSync(file, 'utf8')))
			throw new Error(`${file} exports a variable, and may export only constants.`);
	}
}

function functionOf(code, placeOf, isAsync) {
	const body = code
		.replace(/\blazyModule\("([^"]+)"\)/g, (_, file) => `lazyModule(${placeOf(file)})`)
		.replace(/\bimport\("([^"]+)"\)/g, (_, file) => `(async()=>${loading(file)})()`)
		.replace(importStatement, (_, whole, namespace, names, file) => {
			const patterns = [whole, namespace, names && `{${names.replaceAll(' as ', ':')}}`].filter(Boolean);
			if (patterns.length === 0) return placeOf(file) ? `${loading(file)};` : '';
			return patterns.map(pattern => `const ${pattern}=${loading(file)};`).join('');
		})
		.replace(exportStatement, (_, names) => `return{${names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1')}}`);
	return `${isAsync ? 'async ' : ''}function(){${body}}`;

	function loading(file) {
		return placeOf(file) ? `chunkAt(${placeOf(file)})` : `require("${file}")`;
	}
}

function sourcesOf({entryPoint, inputs}) {
	const files = [entryPoint ?? [], Object.keys(inputs)].flat().filter(file => !file.includes(':'));
	return [...new Set(files.map(file => file.replace(/^.*node_modules\/((@[^/]+\/)?[^/]+).*/, '$1')))];
}

/** A lazy folder is one pack. Anything else that a launch leaves out is named after its first file. */
function packNameOf(sources) {
	const name = sources.map(lazyFolderOf).find(Boolean) ?? sources[0]?.replace(/^(source|scripts)\/|\.\w+$/g, '');
	return name?.replace(/\W+/g, '-') ?? 'links';
}

/** What a launch imports goes in "game", or in "core" if the worker needs it too. Only `cli` may await at its top level. */
export function packsOf({metafile, outputFiles}, {cli, play, worker}) {
	refuseLiveBindings(metafile);
	const chunks = new Map(Object.entries(metafile.outputs).map(([file, chunk]) => [path.basename(file), chunk]));
	const fileOf = entry => [...chunks].find(([, {entryPoint}]) => entryPoint === entry)[0];
	const importedBy = entries => {
		const reached = new Set(entries.map(fileOf));
		for (const file of reached) {
			for (const each of chunks.get(file).imports)
				if (each.kind === 'import-statement' && !each.external) reached.add(path.basename(each.path));
		}
		return reached;
	};
	const [atLaunch, inWorker] = [importedBy([cli, play]), importedBy([worker])];
	const launchPackOf = file => (inWorker.has(file) ? 'core' : 'game');

	const members = new Map();
	const places = new Map();
	for (const [file, chunk] of chunks) {
		const name = atLaunch.has(file) ? launchPackOf(file) : packNameOf(sourcesOf(chunk));
		const files = members.get(name) ?? [];
		for (const key of [`./${file}`, chunk.entryPoint]) places.set(key, `"${name}",${files.length}`);
		members.set(name, [...files, file]);
	}

	/** A chunk's pack and index as code, by the chunk's file or by its entry. */
	const placeOf = key => places.get(key);
	const codes = new Map(outputFiles.map(output => [path.basename(output.path), output.text]));
	const textOf = files => {
		const sources = new Set(files.flatMap(file => sourcesOf(chunks.get(file))));
		const functions = files.map(file => functionOf(codes.get(file), placeOf, file === fileOf(cli)));
		const head = `// ${[...sources].join(' ')}\n(function(scope){"use strict";const{${scope}}=scope;`;
		return `${head}return[\n${functions.join(',\n')}]})\n`;
	};
	return {
		packs: new Map([...members].map(([name, files]) => [name, textOf(files)])),
		placeOf,
	};
}
