import {type Art, drawing} from '../art.js';

export const faceIcons: Readonly<Record<string, Art>> = {
	squire: drawing(`
		...rrR..
		..sssSR.
		.swsssS.
		.wssssS.
		.kkkkkk.
		.ssskSS.
		..sskS..
		bbbbbbBB
	`),
	rogue: drawing(`
		...CC...
		..CccC..
		.CCkkCC.
		.CkkkkC.
		CkykkykC
		CkkkkkkC
		CCRrrRCC
		CCCrrCCC
	`),
	scholar: drawing(`
		..BbbB..
		BbbbbbbB
		y.BBBB..
		yWffffW.
		.ckyyck.
		.WwffwW.
		.BwwwwB.
		BbbwwbbB
	`),
	witch: drawing(`
		....PP..
		...PpP.P
		..YyyY..
		PPppppPP
		.oggggo.
		okyggyko
		oogRRgoo
		oOPggPOo
	`),
	monk: drawing(`
		..yyyy..
		..ffff..
		.ffffff.
		fkkffkkf
		.ffffff.
		..fFFf..
		OooFFooO
		oonffnoo
	`),
};
