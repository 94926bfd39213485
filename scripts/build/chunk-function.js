// esbuild splits only ES modules, and V8's code cache takes only scripts. So each chunk is made a function, for loader.cjs.
// esbuild's own CommonJS would do, but its getters on every export make a launch half as long again.
import {parse, tokTypes} from 'acorn';

function requiring({source, specifiers}) {
	const module = `require(${source.raw})`;
	const named = specifiers.filter(each => each.imported).map(each => `${each.imported.name}:${each.local.name}`);
	// Only Node's own modules are imported whole or by default, and for those the two are the same.
	const patterns = specifiers.filter(each => !each.imported).map(each => each.local.name);
	if (named.length > 0) patterns.push(`{${named}}`);
	if (patterns.length > 0) return patterns.map(pattern => `const ${pattern}=${module};`).join('');
	// An import of one of Node's own with no names is what is left of code that was dropped as unused.
	return source.value.startsWith('./') ? `${module};` : '';
}

/** A function that runs the chunk and returns its exports. */
export function functionOf(code) {
	const tokens = [];
	const {body} = parse(code, {ecmaVersion: 'latest', sourceType: 'module', onToken: tokens});
	const exported = body.filter(node => node.type === 'ExportNamedDeclaration' && !node.declaration && !node.source);
	const isImportCall = (token, at) =>
		token.type === tokTypes._import &&
		tokens[at + 1].type === tokTypes.parenL &&
		tokens[at + 2].type === tokTypes.string;
	const edits = [
		...body.filter(node => node.type === 'ImportDeclaration').map(node => [node, requiring(node)]),
		...exported.map(node => [node, '']),
		...tokens.filter(isImportCall).map(token => [token, ' importChunk']),
	].sort(([a], [b]) => a.start - b.start);
	const pieces = edits.map(([{start}, text], at) => code.slice(edits[at - 1]?.[0].end ?? 0, start) + text);
	const rest = code.slice(edits.at(-1)?.[0].end ?? 0);
	const names = exported.flatMap(node => node.specifiers).map(each => `${each.exported.name}:${each.local.name}`);
	return `function(){${pieces.join('')}${rest}return{${names}}}`;
}
