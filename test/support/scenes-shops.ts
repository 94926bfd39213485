export const shopScenes = {
	'delve heroes': [app => app.do({type: 'plan-delve', step: 'heroes'}), 'Rogue', 'Squire', 'Monk'],
};
