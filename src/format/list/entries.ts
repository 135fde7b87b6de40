/** Cuts one line of a word list into its entries. */
import { LIMITS } from '../problems/limits';
import { partOf } from '../text/line-shapes';
import type { Line } from '../text/lines';

const ONE_WORD = /^[A-Za-z]+$/;

/** Between entries: punctuation, a wide gap, a table's border, or the bullet or number that starts the next. */
const SEPARATOR = new RegExp(
  [
    /\s{2,}|[\t;|，、；،؛\u2500-\u257f]/,
    // The one comma of a quoted phrase is part of it. Quotes round more commas hold a list.
    /,(?!(?<=(?:^|\s)["“„«]\s?[^\s,][^"“”„«»,]{0,80},) [^\s,][^"“”„«»,]{0,80}["”“»](?!\w))/,
    /[•‣⁃◦∙\u25a0-\u25ff\u2605\u2606\u2610-\u2612\u2713-\u2718\u274f-\u2752\u2705\u2b1c\uf0a7\uf0a8\uf0b7]\ufe0f?/,
    /(?<!\S)(?:[*+>·/]|\[[ xX]?\]|\( ?\)|\(\d{1,7}\)|_{2,})(?!\S)/,
    /(?<!\S)\d{1,7}(?:[.)]|\s?[-:–](?!\S))|^[-–—]|^[a-z]\)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Quotes, emphasis, brackets, blanks to tick, and what is left of a bullet. */
const OPENING = /^(?:["“„«*_`[{]|[-–—]\s|\d{1,3}\s|\s){1,40}/;
const CLOSING = /["”“»*_`\]}\s]/;

function unwrapped(piece: Line): Line {
  const from = OPENING.exec(piece.text)?.[0].length ?? 0;
  let to = piece.text.length;
  while (to > from && CLOSING.test(piece.text[to - 1])) to--;
  const hasApostrophes = to - from > 2 && /['‘]/.test(piece.text[from]) && /['’]/.test(piece.text[to - 1]);
  return hasApostrophes ? partOf(piece, from + 1, to - 1) : partOf(piece, from, to);
}

function splitAt(line: Line, separator: RegExp): Line[] {
  const pieces: Line[] = [];
  let from = 0;
  for (const match of line.text.matchAll(separator)) {
    if (match.index > from) pieces.push(unwrapped(partOf(line, from, match.index)));
    from = match.index + match[0].length;
    // One more than a list may have is enough to refuse it.
    if (pieces.length > LIMITS.listWords) return pieces;
  }
  pieces.push(unwrapped(partOf(line, from)));
  return pieces.filter(({ text }) => !/^[-–—]*$/.test(text));
}

/** `a, b, and c.` ends as a sentence does. */
function withoutSentenceEnd(last: Line): Line {
  const from = /^and\s/.test(last.text) ? 'and '.length : 0;
  return unwrapped(partOf(last, from, /^[^.]+[.!?]$/.test(last.text) ? -1 : undefined));
}

/** Whether the line has separators or a bullet, so that a single space in it joins a phrase. */
export function isMarked({ text }: Line): boolean {
  return text.search(SEPARATOR) >= 0 || /^["“„«][^"”“»]*["”“»]$/.test(text);
}

export function isOneWord({ text }: Line): boolean {
  return ONE_WORD.test(text);
}

export function splitAtSpaces(line: Line): Line[] {
  return splitAt(line, /\s/g);
}

export function entriesOf(line: Line): Line[] {
  if (isOneWord(line)) return [line];
  // A number before a word is its place in the list. Any other stays, to be reported.
  const entries = splitAt(line, SEPARATOR).filter(
    ({ text }, index, all) => !(/^\d{1,3}$/.test(text) && /\p{L}/u.test(all.at(index + 1)?.text ?? '')),
  );
  const last = entries.at(-1);
  if (last && /,\s$/.test(line.text.slice(0, last.start - line.start)))
    entries[entries.length - 1] = withoutSentenceEnd(last);
  return entries;
}

/** The entries of a list that is this one line. With no other separator, spaces separate. */
export function entriesOfOnlyLine(line: Line): Line[] {
  return isMarked(line) ? entriesOf(line) : splitAtSpaces(line);
}
