// Text copied from a chat, a contact card or a PDF brings marks that no one can see or delete.

/** Where such a mark is part of what is seen. */
const SEEN = [
  // An emoji, with its skin tone, colour form or flag, and any that are joined to it.
  /\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0e|\ufe0f|[\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic})*/u,
  // The frame of a digit's emoji.
  /\ufe0f\u20e3/u,
  // Arabic and Indian scripts spell with joiners.
  /(?:[^\P{L}\p{Script=Latin}]|\p{Mn})(?:\u200c|\u200d)(?=[^\P{L}\p{Script=Latin}])/u,
];

const MARKS = new RegExp(
  `(${SEEN.map(({ source }) => source).join("|")})|\\p{Default_Ignorable_Code_Point}`,
  "gu",
);

const ODD_SPACES = /[^\P{Zs} ]/gu;

/** The text as it looks. Every kind of space becomes the plain one. */
export function withoutInvisibleMarks(text: string): string {
  const spaced = text.replace(ODD_SPACES, " ");
  return /\p{Default_Ignorable_Code_Point}/u.test(spaced) ? spaced.replace(MARKS, "$1") : spaced;
}

/** What a field of a form, a query or an API call is taken to hold. A password stays as typed. */
export function fieldText(name: string, sent: string): string {
  return /password/i.test(name) ? sent : withoutInvisibleMarks(sent);
}
