/** Cyrillic and Greek letters, and below each the Latin one that it passes for in either case. */
const FOREIGN = 'авекмнорстухіјѕԁһԛԝαβεζηικμνορτυχ';
const LATIN = 'abekmhopctyxijsdhqwabezhikmnoptyx';

/**
 * The same for two names when one passes for the other: in another letter case, in wide, bold or
 * other compatibility forms, with characters that show nothing, or with another script's twins.
 */
export function likenessOf(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Through capitals, so that ß meets ss, and the Turkish ı and İ meet i.
  const folded = plain.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i');
  return folded.replace(/[\u0370-\u052f]/g, (letter) => LATIN[FOREIGN.indexOf(letter)] ?? letter);
}
