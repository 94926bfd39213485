// Stands in for modules that the game never calls. Two would also throw as they load: env-paths for a user with no home,
// and Ink's error page in a deleted folder.
export default function Unused() {}

export const Ajv2020 = Unused;
