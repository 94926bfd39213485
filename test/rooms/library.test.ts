import {expect, test} from 'vitest';

test('the built library deals a room, and clears it from the view alone', async () => {
	const {easiestDig, enterRoom, playRoom, seededRoom, viewOfRoom} = await import('minedelve/engine');
	let play = enterRoom(seededRoom(['liar', 'pairs'], 2, 'library').room);
	while (play.status === 'playing') {
		({play} = playRoom(play, {type: 'dig', cell: easiestDig(viewOfRoom(play).sight).cell}));
	}
	expect(play).toMatchObject({status: 'won', digs: {guess: 0}});
	expect(play.digs.leap).toBeGreaterThan(0);
});
