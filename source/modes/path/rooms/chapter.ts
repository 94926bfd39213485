/** A move that a room asks for, after giving its reason. A note is the number that the letter in that cell stands for. */
export type LessonStep = readonly [
	verb: 'reveal' | 'flag' | 'chord' | 'suspect' | 'note',
	cell: string,
	/** The open tiles that it names are lit. */
	reason: string,
	note?: number,
];

export type Chapter = {
	/** A rule's chapter has the rule's id, name and line. Its rooms are ID-1, ID-2 and so on. */
	readonly id: string;
	readonly name?: string;
	readonly line?: string;
	/** What lies ahead, said once the chapter is cleared. */
	readonly sequel?: string;
	/** An idea is a way of reasoning that its room calls for, and is said once the steps are made. */
	readonly rooms: readonly (readonly [name: string, idea: string, ...steps: LessonStep[]])[];
};
