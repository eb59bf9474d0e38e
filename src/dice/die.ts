/** Gives one face, from 1 to 10. */
export type D10 = () => number;

/** Every face that one die showed, in order: `[10, 4]` is 14, and with an emphasis `[1, 7]` is 7. */
export type Die = readonly number[];

/** What a roll came to: each die, or only the total that someone added up at the table. */
export type Throw = { readonly faces: readonly Die[] } | { readonly total: number };
