export function counted(count: number, one: string, many = `${one}${/(?:s|ch|sh|x)$/.test(one) ? 'es' : 's'}`): string {
	return `${count} ${count === 1 ? one : many}`;
}

export function listed(words: readonly string[], last = 'and'): string {
	return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

export function capitalised(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
