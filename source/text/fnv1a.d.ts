// The package's own types promise an `exports.default` that it overwrites.
declare module 'fnv1a' {
	const fnv1a: {(text: string, hash?: number): number; readonly BASE: number};
	export default fnv1a;
}
