import {existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import path from 'node:path';
import {build} from 'esbuild';

const source = path.resolve('source');
const compiled = path.resolve('.compiled');

async function compile() {
	const {outputFiles} = await build({
		entryPoints: readdirSync(source, {recursive: true, encoding: 'utf8'})
			.filter(name => /(?<!\.d)\.tsx?$/.test(name))
			.map(name => path.join(source, name)),
		outdir: compiled,
		format: 'esm',
		target: 'node20',
		sourcemap: true,
		sourcesContent: false,
		write: false,
	});
	// Another run of the tests may be reading them, so those that are right are left alone.
	for (const file of outputFiles) {
		if (existsSync(file.path) && readFileSync(file.path).equals(file.contents)) continue;
		mkdirSync(path.dirname(file.path), {recursive: true});
		writeFileSync(file.path, file.contents);
	}
}

let compiling;

/**
 * Has Node itself load the source, compiled file for file by esbuild. Vitest takes many times as long to transform it,
 * and then reads every imported name through a getter. Only watch mode needs that, to know what to run again.
 */
export const compiledSource = {
	name: 'compiled-source',
	enforce: 'pre',
	config: () => ({test: {server: {deps: {external: [/\/\.compiled\//]}}}}),
	async resolveId(id, importer) {
		if (!importer || !id.startsWith('.') || this.environment.config.server.watch) return;
		const file = path.resolve(path.dirname(importer), id);
		if (!file.startsWith(source + path.sep)) return;
		compiling ??= compile();
		await compiling;
		return path.join(compiled, path.relative(source, file)).replaceAll(path.sep, '/');
	},
};
