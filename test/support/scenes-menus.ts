const section = (name: string) => app => app.do({type: 'menu'}, {type: 'section', section: name});
const picker = (rules: string[]) => app => app.do({type: 'menu'}, {type: 'pick-room', rules});

/** A win on Beginner, and a daily board, a room and a delve under way. */
function livedIn(app) {
	app.do({type: 'start-preset', name: 'beginner'}).press('space');
	for (const [cell, tile] of [...app.play.game.board.field.tiles].entries()) {
		if (tile === '.' && app.play.game.board.cover[cell] !== 'o')
			app.wait(700).do({type: 'move', move: {type: 'dig', cell}});
	}
	app.do({type: 'start-daily', mode: 'classic'}).press('tab f');
	app.do({type: 'start-daily', mode: 'delve'});
	return app.do({type: 'menu'});
}

export const menuScenes = {
	splash: [() => {}, 'Press any key'],
	'pointer question': [app => app.do({type: 'ask-pointer'}), 'Finger or mouse?'],
	'lived-in menu': [livedIn, 'Continue', 'As you left it', 'Hearts'],
	'classic records': [app => section('classic')(livedIn(app)), 'Beginner', 'Back'],
	dailies: [app => section('daily')(livedIn(app)), 'Daily board', 'begun', 'Streak', 'Back'],
	learning: [section('learn'), 'Codex', 'Drills', 'Back'],
	'more of the menu': [app => section('more')(livedIn(app)), 'Statistics', 'Quit', 'Back'],
	'kept games': [app => section('kept')(livedIn(app)), 'Hearts', 'Back'],
	'nothing kept': [section('kept'), 'Nothing is under way', 'Back'],
	'huge custom': [
		app =>
			app.do(
				{type: 'menu'},
				{type: 'set', patch: {customRows: 255, customColumns: 255, customMines: 13_000, customTimeLimit: 99_999}},
				{type: 'open', screen: 'custom'},
			),
		'13000',
		'27:46:39',
		'START',
	],
	'picker with three rules': [picker(['cipher', 'pairs', 'totals']), 'Cipher', 'SEED', 'RANDOM', 'BACK'],
	'typed seed': [app => picker(['liar'])(app).do({type: 'seed-pad', isTyped: true}), 'Seed:', 'DONE', 'BACK'],
	files: [app => app.do({type: 'menu'}, {type: 'browse', path: 'test/fixtures/1.0'}), 'Open a file', 'PATH', 'BACK'],
};
