/** Counts a file's test apps, to give each its own seeds. It starts afresh for each file, whichever ran before. */
export const launches = {count: 0};
