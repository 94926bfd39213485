/** The line mode's help for a game, and for when nothing is being played. */
export const gameHelp = [
	'hint: where to look; again for the move. odds: the chance of a mine.',
	'pause, restart, save: stop an unranked clock; the same board again; write a file.',
	'copy, export, replay: after a game, its ID; a file of it; its moves.',
	'review, speed: after a game, its mistakes and figures; its pace and shorter ways.',
	'play from 12: go on from move 12.',
	'Marks: . hidden, F flag, ? question, * mine, X blown, ! wrong flag.',
];
