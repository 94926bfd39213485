import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import path from 'node:path';
import * as real from '@alcalzone/ansi-tokenize';
import {build} from 'esbuild';
import {expect, onTestFinished, test} from 'vitest';
import {functionOf} from '../scripts/build/chunk-function.js';
import {licencesOf} from '../scripts/build/licences.js';
import {patching} from '../scripts/build/patches.js';
import * as shim from '../scripts/shims/ansi-tokenize.js';

test('a chunk becomes a function, and text that looks like an import is left alone', async () => {
	const code = `import{a as b,c}from"./x.js";import p from"node:path";const s='import{z}from"./y.js";import("./y.js")';
		const later=()=>import("./y.js"),sum=b+c+p.sep;export{s,later,sum as default};`;
	const modules = {'./x.js': {a: 1, c: 2}, 'node:path': {sep: '/'}};
	const run = new Function('require', 'importChunk', `return (${functionOf(code)})()`);
	const exported = run(
		name => modules[name],
		async name => `chunk ${name}`,
	);
	expect(exported).toMatchObject({default: '3/', s: 'import{z}from"./y.js";import("./y.js")'});
	expect(await exported.later()).toBe('chunk ./y.js');
});

test.each([
	['an edit whose text has gone', {from: 'no such text'}, {}],
	['an edit whose file has gone', {file: 'meow/build/gone.js'}, {}],
	['a replacement that nothing imports', {}, {name: 'gone'}],
])('%s fails the build', async (_, edit, replacement) => {
	const bundle = (edit, replacement) => {
		const edits = [{file: 'meow/build/index.js', from: 'process.title', to: 'process.name', ...edit}];
		const replacements = [{library: 'meow', name: 'node:process', by: 'unused', ...replacement}];
		const options = {bundle: true, platform: 'node', write: false, logLevel: 'silent'};
		return build({...options, entryPoints: ['meow'], plugins: [patching({replacements, edits})]});
	};
	await bundle({}, {});
	await expect(bundle(edit, replacement)).rejects.toThrow('no longer matches');
});

test.each(['plain', '\u001B[1mbold \u001B[38;2;1;2;3mand dark\u001B[22m ─\u001B[39m.', '\u001B[31m漢é\u001B[39m'])(
	"the quick tokeniser gives Ink the real one's characters for %j",
	text => {
		const characters = library => library.styledCharsFromTokens(library.tokenize(text));
		expect(characters(shim)).toEqual(characters(real));
		expect(shim.styledCharsToString(characters(shim))).toBe(real.styledCharsToString(characters(real)));
	},
);

test.each([
	['yoga-layout/dist/src/index.js', /Meta Platforms.*Permission is hereby granted/s],
	['meow/build/dependencies.js', /Sindre Sorhus.*Name: yargs-parser/s],
	['es-toolkit/dist/compat/function/debounce.mjs', /Viva Republica.*Lodash copyright notice/s],
])('the licences hold every notice for %s', (file, notices) => {
	expect(licencesOf([`node_modules/${file}`])).toMatch(notices);
});

test('a library whose licence is empty fails the build', () => {
	const scratch = mkdtempSync(path.join(tmpdir(), 'minedelve-'));
	onTestFinished(() => rmSync(scratch, {recursive: true}));
	const root = `${scratch}/node_modules/bare`;
	mkdirSync(root, {recursive: true});
	writeFileSync(`${root}/package.json`, '{"name": "bare"}');
	writeFileSync(`${root}/LICENSE`, '\n');
	expect(() => licencesOf([`${root}/index.js`])).toThrow('bare is bundled, but ships no licence');
});
