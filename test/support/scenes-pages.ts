export const pageScenes = {
	codex: [app => app.do({type: 'menu'}, {type: 'open', screen: 'codex'}), 'Codex', 'PAGE >', 'BACK'],
};
