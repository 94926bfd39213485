import {readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';
import {expect, test} from 'vitest';

/** From the top down. */
const layers = [
	['cli.tsx', 'engine.ts', 'worker.ts'],
	['commands'],
	['modes'],
	['lines', 'ui'],
	['app'],
	['cli'],
	['storage'],
	['terminal'],
	['formats'],
	['game', 'room', 'run'],
	['solver'],
	['board'],
	['text'],
];

const folderOf = (name: string) => name.split('/')[0];
const depthOf = (folder: string) => layers.findIndex(layer => layer.includes(folder));

const names = readdirSync('source', {recursive: true, encoding: 'utf8'})
	.map(name => name.replaceAll(path.sep, '/'))
	.filter(name => /\.tsx?$/.test(name));

/** Imports of types, and those that are made late, count like any other. */
const files = names.map(name => {
	const text = readFileSync(path.join('source', name), 'utf8');
	const targets = Array.from(text.matchAll(/(?:\bfrom |^import |\bimport\()'([^']+)'/gm), ([, target]) => target);
	const imports = targets
		.filter(target => target.startsWith('.'))
		.map(target => path.posix.join(path.posix.dirname(name), target).replace(/\.js$/, '.ts'))
		.map(target => (names.includes(target) ? target : `${target}x`));
	const types = Array.from(text.matchAll(/^(?:import|export) type [^;]* from '([^']+)'/gm), ([, target]) => target);
	const values = imports.filter((_, at) => !types.includes(targets.filter(target => target.startsWith('.'))[at]));
	return {
		name,
		text,
		imports,
		values,
		packages: targets.filter(target => !target.startsWith('.')),
		folder: folderOf(name),
	};
});

const fromDown = (top: string) => files.filter(({folder}) => depthOf(folder) >= depthOf(top));
const crossings = files.flatMap(({name, folder, imports}) =>
	imports.filter(target => folderOf(target) !== folder).map(target => [name, target]),
);
const crossingsThat = isBanned =>
	crossings.filter(pair => isBanned(...pair.map(folderOf))).map(pair => pair.join(' > '));

/** A way round for each import that closes a circle. */
function circlesIn(graph: Map<string, string[]>): string[] {
	const circles = [];
	const done = new Set();
	const visit = (name: string, trail: string[]) => {
		if (trail.includes(name)) circles.push([...trail.slice(trail.indexOf(name)), name].join(' > '));
		else if (!done.has(name)) {
			for (const target of graph.get(name) ?? []) visit(target, [...trail, name]);
			done.add(name);
		}
	};
	for (const name of graph.keys()) visit(name, []);
	return circles;
}

test('every file has its layer, and every import is followed', () => {
	expect(names.filter(name => depthOf(folderOf(name)) === -1)).toEqual([]);
	expect(files.flatMap(({imports}) => imports).filter(target => !names.includes(target))).toEqual([]);
	expect(crossings).toContainEqual(['solver/sums/position.ts', 'board/board.ts']);
});

test('imports point down the layers', () => {
	expect(crossingsThat((from, to) => depthOf(to) < depthOf(from))).toEqual([]);
});

const modeIn = (name: string) => /^modes\/([^/]+)\//.exec(name)?.[1];
const modeIds = [...new Set(names.map(modeIn).filter(Boolean))];

test("a mode's files are imported only by each other, the list and the library", () => {
	const strangers = files.filter(({name, imports}) =>
		imports.some(target => modeIn(target) && modeIn(target) !== modeIn(name)),
	);
	expect(strangers.map(({name}) => name).sort()).toEqual(['engine.ts', 'modes/list.ts']);
});

test('the list reaches each mode by import() alone, and nothing beneath the commands reaches the list', () => {
	const {text, imports} = files.find(({name}) => name === 'modes/list.ts');
	expect(imports.filter(modeIn).sort()).toEqual(modeIds.map(id => `modes/${id}/mode.ts`).sort());
	expect(text).not.toMatch(/^import \{/m);
	expect(
		files.filter(({name, imports}) => modeIn(name) && imports.includes('modes/list.ts')).map(({name}) => name),
	).toEqual([]);
});

test("the state's shape is declared once for each mode, beside its descriptor", () => {
	const blocks = files.flatMap(({name, text}) => (text.match(/^declare module '[^']*\/app\//gm) ?? []).map(() => name));
	expect(blocks.filter((name, at) => name !== `modes/${modeIn(name)}/mode.ts` || blocks.indexOf(name) !== at)).toEqual(
		[],
	);
	expect(
		files.filter(({name, text}) => !modeIn(name) && /^declare module '\./m.test(text)).map(({name}) => name),
	).toEqual([]);
});

test('the terminal knows no game', () => {
	expect(crossingsThat((from, to) => from === 'terminal' && to !== 'text')).toEqual([]);
});

// Types may: the state holds jobs and screens, whose functions take the state.
test('no file needs a value of its own, by however long a way', () => {
	expect(circlesIn(new Map(Object.entries({a: ['b'], b: ['c', 'd'], d: ['a']})))).toEqual(['a > b > d > a']);
	expect(circlesIn(new Map(files.map(({name, values}) => [name, values])))).toEqual([]);
});

test('React stays above the views, and conf in storage', () => {
	const using = (among, pattern: RegExp) =>
		among.filter(({packages}) => packages.some(name => pattern.test(name))).map(({name}) => name);
	// The descriptor only names the type of a component.
	expect(using(fromDown('app'), /^(react|ink)/)).toEqual(['app/mode.ts']);
	expect(fromDown('app').filter(({name}) => name.endsWith('.tsx'))).toEqual([]);
	expect(using(files, /^conf$/).map(folderOf)).toEqual(['storage']);
});

test('the rules have no clock, dice, file or terminal', () => {
	const impure = /Math\.random|Date\.now|new Date\(\)|performance\.|process\.|'node:(?!crypto)/;
	expect(
		fromDown('formats')
			.filter(({text}) => impure.test(text))
			.map(({name}) => name),
	).toEqual([]);
});
