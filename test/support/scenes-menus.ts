export const menuScenes = {
	splash: [() => {}, 'Press any key'],
	'pointer question': [app => app.do({type: 'ask-pointer'}), 'Finger or mouse?'],
};
