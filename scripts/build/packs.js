// Gathers esbuild's chunks into a few files, since each file that a launch reads costs it a fifth of a millisecond.
import {readFileSync} from 'node:fs';
import path from 'node:path';
import {Script} from 'node:vm';
import {functionOf} from './chunk-function.js';

/** A chunk hands over the values of its exports once, so none may change afterwards. */
function refuseLiveBindings({inputs}) {
	for (const [file, {imports}] of Object.entries(inputs)) {
		const required = imports.find(each => each.kind === 'require-call' && inputs[each.path]?.format === 'esm');
		if (required) throw new Error(`${file} requires the ES module ${required.path}, and must import it instead.`);
		if (file.startsWith('source/') && /^export (let|var) /m.test(readFileSync(file, 'utf8')))
			throw new Error(`${file} exports a variable, and may export only constants.`);
	}
}

/** A chunk with the chunks that it imports, other than by import(). */
function closureOf(entry, outputs) {
	const start = Object.keys(outputs).find(file => outputs[file].entryPoint === entry);
	if (!start) throw new Error(`${entry} is named as a stage of the launch, but nothing loads it by import().`);
	const reached = new Set([start]);
	for (const file of reached) {
		for (const each of outputs[file].imports)
			if (each.kind === 'import-statement' && !each.external) reached.add(each.path);
	}
	return reached;
}

/** The package, or up to two folders of the source, such as "modes-delve". */
function homeOf(source = '') {
	const [, home = 'other'] = /.*node_modules\/([^/]+)/.exec(source) ?? /^source((?:\/[^/]+){1,2})\//.exec(source) ?? [];
	return home.match(/\w+/g).join('-');
}

function textOf(chunks) {
	const members = chunks.map(({name, code}) => `${JSON.stringify(name)}:${code}`);
	const head = `// ${chunks.flatMap(({sources}) => sources).join(' ')}`;
	return `${head}\n(function(require,importChunk,importMeta){"use strict";return{\n${members.join(',\n')}}})\n`;
}

/** What several parts need, if it has fewer characters than this, is not worth a file of its own. */
const smallPack = 15_000;

function groupsOf(chunks, keyOf) {
	return chunks.reduce(
		(groups, chunk) => groups.set(keyOf(chunk), [...(groups.get(keyOf(chunk)) ?? []), chunk]),
		new Map(),
	);
}

/**
 * A chunk goes with the first of `stages` that needs it; or else with all that just the same `parts` need, so that no
 * part loads much of another's code; or else with its folder.
 * Returns each pack's text and its chunks' names.
 */
export function packsOf({metafile, outputFiles}, stages, parts) {
	refuseLiveBindings(metafile);
	const [stagesNeeding, partsNeeding] = [stages, parts].map(entries => {
		const closures = Object.entries(entries).map(([name, entry]) => [name, closureOf(entry, metafile.outputs)]);
		return file => closures.filter(([, files]) => files.has(file)).map(([name]) => name);
	});
	const texts = new Map(outputFiles.map(output => [output.path, output.text]));
	const chunks = Object.entries(metafile.outputs).map(([file, {inputs, entryPoint}]) => {
		const sources = Object.keys(inputs).filter(source => !source.includes(':'));
		const code = functionOf(texts.get(path.resolve(file)));
		// Throws if any syntax of modules is left, even in a chunk that no warm-up loads.
		new Script(`(${code})`, {filename: file});
		// For a file that is imported in both ways, esbuild makes a chunk that only passes on its exports.
		const holder = Object.keys(metafile.outputs).find(other => metafile.outputs[other].inputs[entryPoint]) ?? file;
		const pack = stagesNeeding(holder)[0] ?? (partsNeeding(holder).join('+') || homeOf(entryPoint ?? sources.at(-1)));
		return {name: `./${path.basename(file)}`, code, sources, pack};
	});
	const drafts = groupsOf(chunks, ({pack}) => pack);
	const isSmall = pack => drafts.get(pack).reduce((sum, {code}) => sum + code.length, 0) < smallPack;
	const packs = groupsOf(chunks, ({pack}) => (pack.includes('+') && isSmall(pack) ? 'shared' : pack));
	return [...packs].map(([name, members]) => ({name, text: textOf(members), chunks: members.map(chunk => chunk.name)}));
}
