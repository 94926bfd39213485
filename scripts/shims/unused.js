// Stands in for packages that the game never calls. Ink's error page makes a stack cleaner as it loads, and no more.
export default function Unused() {}
Unused.nodeInternals = () => [];

export const Ajv2020 = Unused;
