// Gathers the licences and notices of whatever is bundled.
import {existsSync, readdirSync, readFileSync} from 'node:fs';
import path from 'node:path';

const noticeName =
	/^(third[-_ ]?party[-_ ]?)?(licen[cs]es?|notices?|copying|copyright)\b(?!.*\.([cm]?[jt]s|json|map)$)/i;

function noticesIn(folder) {
	const entries = readdirSync(folder, {withFileTypes: true});
	return entries.filter(entry => entry.isFile() && noticeName.test(entry.name)).map(({name}) => `${folder}/${name}`);
}

/** A package that has inlined others, as meow has, keeps their notices beside its code. */
function sectionOf(root, folders) {
	const {name, version, license} = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
	const supplied = `scripts/licences/${name.replace('/', '-')}.txt`;
	const files = [...[...folders].flatMap(noticesIn), ...[supplied].filter(existsSync)];
	const texts = files.map(file => readFileSync(file, 'utf8').trim()).filter(Boolean);
	if (texts.length === 0) throw new Error(`${name} is bundled, but ships no licence. Put its text in ${supplied}.`);
	return `## ${name} ${version} (${license})\n\n${texts.join('\n\n---\n\n')}\n`;
}

/** The text of licenses.md, for these bundled files. */
export function licencesOf(inputs) {
	const packages = new Map();
	for (const input of inputs) {
		const root = /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
		if (!root) continue;
		if (!packages.has(root)) packages.set(root, new Set([root]));
		for (let folder = path.posix.dirname(input); folder.length > root.length; folder = path.posix.dirname(folder))
			packages.get(root).add(folder);
	}
	const sections = new Set([...packages].map(([root, folders]) => sectionOf(root, folders)));
	return ['# Licences of the libraries that are bundled\n', ...[...sections].sort()].join('\n');
}
