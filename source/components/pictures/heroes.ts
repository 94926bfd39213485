import {type Art, drawing, mirrored} from './art.js';

/** Each is 18 pixels by 14. */
export const heroes: Readonly<Record<string, Art>> = {
	rogue: drawing(`
		.......CC.......o.
		.....CCCCCC....oyo
		....CCCccCCC...oyo
		...CCCkkkkCCC..ywy
		...CCkkkkkkCC...n.
		...CCkykkykCC...n.
		...CCkkkkkkCC...n.
		.w.CCCRrrRCCC..ff.
		.w..CCrrrrCC..CFn.
		.s.CCCCRrCCCCCC.n.
		YyYCCCCCrRCCCC....
		.fCCCNnnnynNC.....
		.n..CCCCCCCCC.....
		...CCCCC.CCCCC....
	`),
	squire: drawing(`
		........rrr.......
		.......rrRRr....w.
		......ssss.Rr...w.
		.....swssss.R...w.
		....swsssssS....w.
		....skkkkkkS....w.
		....sssskssS....w.
		.....ssskSS....YyY
		yyyyyyySSSsss...n.
		ybbwbbybbbBSssssf.
		ywwwwwybbbBB....n.
		ybbwbbynynnN......
		.ybwbyBbbbBB......
		..yyy.SS.SSS......
	`),
	scholar: mirrored(`
		......BBB
		...BBBbbb
		.BBBbbbbb
		.y...BBBB
		.y..Wffff
		.Y..yyyfy
		....yckyf
		....Wyyff
		....Wwwww
		...BBWwww
		..BbbBWww
		.Bbwwwwwn
		.BfwWWWwn
		.BBRRRRRN
	`),
	witch: drawing(`
		..........PPP.....
		........PPpP.P....
		.......PpppP......
		......PppppPP...c.
		......YYyyYYY..cwc
		..PPPPpppppPPPP.c.
		.....oggggggo...n.
		....ooykggkyoo..n.
		....oogggGggoo..n.
		...ooO.gRRg.Ooo.g.
		...oOPPPggPPPOPPn.
		....PPpppyppPP..n.
		...PPppppppppPP.n.
		..PPPpPppppPpPPPN.
	`),
	monk: mirrored(`
		......yyy
		....yy...
		...y..fff
		...y.ffff
		...y.ffff
		....FfkFf
		.....ffff
		......FfF
		....OooFF
		...OoonoO
		..OooOonf
		..OoooOff
		.OOOoooOO
		OooooOOoo
	`),
};
