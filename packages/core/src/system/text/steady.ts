/** What differs from run to run, the longest kinds first. */
const GENERATED = [
  // A path in a run's temporary folder.
  /\/[^\s'"]*?\/\d+\/(?=(?:work|home|tmp)\b)/g,
  // A UUID, and an id in groups of capitals.
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b[A-Z\d]{5,}(?:-[A-Z\d]{5,}){3,}\b/g,
  // Hex digits, a number, and a long word that holds a digit.
  /(?<![a-z\d])(?:[\da-f]{6,}|\d[a-z\d]*|(?=[a-z]*\d)[a-z\d]{7,})(?![a-z\d])/gi,
];

/** A text without its ids, ports, times and generated names. It errs on the side of hiding too much. */
export function steady(text: string): string {
  const masked = GENERATED.reduce((rest, pattern) => rest.replace(pattern, '…'), text.slice(0, 2000));
  return masked.replace(/…(?:[-.:]?…)+/g, '…').replace(/\s+/g, ' ');
}
