export const motto = 'Minedelve: sweep above, delve below';

export const story = [
	'The war ended a hundred years ago. Nobody told the mines.',
	'They lie under the fields still, and in the halls below, where the last sapper hid an amulet and chalked a number on every stone.',
	'You are a rogue with a lamp, a bundle of flags, and a head for counting.',
];

export const invitation = 'Press any key, or tap';
