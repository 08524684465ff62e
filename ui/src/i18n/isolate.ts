const LONGEST = 40;
const READS_LEFT_TO_RIGHT = /^[\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]*$/u;

/** A player's own text, fit to stand in a sentence: one short line that cannot turn the rest. */
export function isolate(text: string, longest = LONGEST): string {
  const plain = text
    // No letter takes more room than this, and a save may hold a name of any length.
    .slice(0, 16 * longest)
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const short = plain.length > longest ? shorten(plain, longest) : plain;
  return READS_LEFT_TO_RIGHT.test(short) ? short : `\u2068${short}\u2069`;
}

function shorten(text: string, longest: number): string {
  const letters = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : text;
}
