import {withLatinDigits} from '../../text/digits.js';

const qwerty = 'qwertyuiopasdfghjklzxcvbnm';

/** What the letter keys give, in the order of `qwerty`. A blank is a key that gives no single letter. */
const layouts = {
	russian: 'йцукенгшщзфывапролдячсмить',
	ukrainian: 'йцукенгшщзфівапролдячсмить',
	belarusian: 'йцукенгшўзфывапролдячсміть',
	greek: ';ςερτυθιοπασδφγηξκλζχψωβνμ',
	hebrew: "/'קראטוןםפשדגכעיחלךזסבהנמצ",
	arabic: 'ضصثقفغعهخحشسيبلاتنمئءؤر ىة',
	persian: 'ضصثقفغعهخحشسیبلاتنمظطزرذدپ',
	thai: 'ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท',
	korean: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ',
	turkish: '       ı',
} as const;

export function isLatin(key: string): boolean {
	return key < '\u0080';
}

/** The key of a QWERTY keyboard that lies where this one does, in the same case; any other as it is. */
export function latinKey(key: string): string {
	if (isLatin(key)) return key;
	const small = key.toLowerCase();
	const letter = qwerty[layoutOf(key)?.indexOf(small) ?? -1];
	if (letter) return small === key ? letter : letter.toUpperCase();
	// Full-width letters, and digits of any script.
	const plain = withLatinDigits(key.normalize('NFKC'));
	return plain.length === 1 && isLatin(plain) ? plain : key;
}

function layoutOf(letter: string): string | undefined {
	return Object.values(layouts).find(layout => layout.includes(letter.toLowerCase()));
}

/** Greek and Hebrew have punctuation where q is. It is known for a letter's key only by the letter typed before it. */
export function keyAfter(lastLetter: string, key: string): string {
	if (isLatin(lastLetter) || !isLatin(key) || key.length > 1) return key;
	return qwerty[layoutOf(lastLetter)?.indexOf(key) ?? -1] ?? key;
}
