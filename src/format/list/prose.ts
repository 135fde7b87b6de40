/**
 * Recognises the text that people put around a word list: labels, instructions, fields to fill in, and footers.
 */
import { partOf, type Line } from '../text/lines';
import { entriesOf, hasSeparators, isOneWord } from './entries';

/** The word for `words` in several languages. */
const NAMES_A_LIST = vocabulary(`words wordlist wordbank vocabulary keywords palabras vocabulario mots wörter
  suchwörter wortliste begriffe parole palavras woorden woordenlijst słowa wyrazy slova sanat szavak cuvinte
  kelimeler слова слов λέξεις كلمات الكلمات מילים शब्द 単語 词语 单词 단어`);

/** The other words that a label such as `Find these words` may have. */
const FILLS_A_LABEL =
  vocabulary(`word list bank box find found search look for to the these this of all hidden
  following below can you spelling key lista liste de des à a las los les le la as estas ces busca buscar encuentra
  encontrar encontre trouver trouve trouvez chercher cachés finde die diese gesuchte versteckte da trova trovare
  zoek te deze список найди найдите`);

/** Words that suggest an instruction to the player. */
const INSTRUCTS = vocabulary(`find circle highlight hidden puzzle grid letters diagonally backwards forwards
  horizontally vertically busca encuentra trouve trouvez entoure finde suche trova encontre zoek найди найдите`);

/** Small words that a sentence has and a list of words does not. */
const JOINS_A_SENTENCE = vocabulary(`the these are can may each all las los les die alle le as de все`);

const FIELD =
  /^[\W_]{0,4}(?:name|date|class|period|grade|score|teacher|student|author|by|source|title|theme|topic|level|difficulty|time|rows|col(?:umn)?s|width|height|seed|notes?|hints?|tip|nombre|fecha|nom|prénom|classe|datum|klasse|nome|data|naam|имя|дата)[\s*]{0,3}(?::|_{3}|= \d)/iu;

const FOOTER = /©|\(c\) ?\d{4}|https?:\/\/|\bwww\.|^copyright\b.*\d|all rights reserved|^page \d/i;

/** Matches `Made with Puzzle Maker`, but not `made with love`, which may be a phrase to find. */
const CREDIT =
  /^(?:(?:Created|Generated|Printed|Powered) (?:by|with|on|at|using) |Made (?:by|with|on|at|using) \p{Lu})/u;
/** Matches a web address, but not `ASP.NET`. */
const SITE = /\w\.(?:com|org|edu)\b|\w{4}\.net\b/i;

const KEY_HEADING =
  /^[\W_]*(?:the |puzzle |word search )?(?:answers?|solutions?|solved|word (?:locations|positions|placements)|key|soluci[oó]n(?:es)?|respuestas|lösung(?:en)?|réponses|ответы)(?: (?:key|sheet|grid|page|puzzle))?(?:[\W_]*$|\s*:)/iu;
const NOTE_ON_DIRECTIONS =
  /\b(?:[Gg]o|goes|runs?|reads?|placed|hidden|appears?|[Dd]irections?)\b.*\b(?:[NS]?[EW]|[NS]|across|down|left|right|\w+wards?|(?:diagon|horizont|vertic)al\w*)\b/;
/** The start of a list that is written as code, such as `words = [`. */
const ASSIGNMENT = /^[\w\s<>[\].$:*]{1,80}=\s*(?:new\s[\w<>[\]]*\s*|\w+\.\w+)?(?:[[{(]|"+)/;

/** Longer lines are lists, whatever they hold. */
export const LONGEST_PROSE = 1000;

function vocabulary(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

export function wordsIn(text: string): string[] {
  return text.length > LONGEST_PROSE ? [] : (text.toLowerCase().match(/[\p{L}\p{M}'’]+/gu) ?? []);
}

/** Whether the line is a label such as `Word bank` or `Find these 5 words`, with or without a colon. */
export function namesList(line: Line): boolean {
  const { text } = line;
  const words = wordsIn(text);
  return (
    words.every((word) => NAMES_A_LIST.has(word) || FILLS_A_LABEL.has(word)) &&
    (words.some((word) => NAMES_A_LIST.has(word)) || /^word (?:list|bank|box)$/.test(words.join(' ')))
  );
}

/** Whether the line is a field such as `Name: ____`, a credit, a web address or a page number. */
export function isHeaderOrFooter(line: Line): boolean {
  const { text } = line;
  if (text.length > LONGEST_PROSE || isOneWord(line)) return false;
  if (FIELD.test(text) || FOOTER.test(text) || /:\s*_{3}/.test(text)) return true;
  return (CREDIT.test(text) || SITE.test(text)) && entriesOf(line).length < 3;
}

/**
 * Returns what follows a label, or the whole line if it has none. Text before a colon is a label only if it stands
 * alone, mentions words, or has several entries after it. So `mango: a fruit` keeps its word.
 */
export function afterLabel(line: Line): Line {
  const code = line.text.includes('=') ? ASSIGNMENT.exec(line.text) : null;
  if (code) return partOf(line, code[0].length, line.text.search(/"\.split\(|(?<![\]});,])[\]});,]*$/));
  const colon = line.text.search(/[:：]/);
  if (colon < 0) return line;
  const label = partOf(line, 0, colon);
  const rest = partOf(line, colon + 1);
  const entries = entriesOf(rest);
  if (speaksOfWords(label)) return rest;
  const isLabel = /\p{L}/u.test(label.text) && entriesOf(label).length === 1 && entries.length !== 1;
  return isLabel ? rest : line;
}

/** The label that starts a line, if any does. */
export function labelOf(line: Line): Line[] {
  const rest = afterLabel(line);
  return rest === line ? [] : [partOf(line, 0, rest.start - line.start)];
}

export function speaksOfWords({ text }: Line): boolean {
  return wordsIn(text).some((word) => NAMES_A_LIST.has(word) || INSTRUCTS.has(word) || word === 'word');
}

export function isBareLabel(line: Line): boolean {
  const rest = afterLabel(line);
  return rest !== line && entriesOf(rest).length === 0;
}

/** Whether the line only announces the list. */
export function isLabel(line: Line): boolean {
  return isBareLabel(line) || namesList(line) || headsTable(line);
}

/** Whether the line is text for the player to read, a field or a footer. */
export function isProse(line: Line): boolean {
  return isSentence(line) || isInstruction(line) || isNoteOnDirections(line) || isHeaderOrFooter(line);
}

export function headsTable({ text }: Line): boolean {
  return /^\W*(?:(?:no|#)\W+)?words?"?\s*[|,;\t][\s"]*(?:found|done|clue|hint|definition|length|$)/i.test(
    text,
  );
}

export function isKeyHeading({ text }: Line): boolean {
  return KEY_HEADING.test(text.slice(0, 80));
}

/** Whether the line is a note such as `Words can go NE, E, and S.` */
export function isNoteOnDirections({ text }: Line): boolean {
  return wordsIn(text).length > 4 && NOTE_ON_DIRECTIONS.test(text);
}

/**
 * Whether the line is a sentence, a remark with a number or a colon, or a row of an answer key. `Apollo 11` isn't.
 */
export function mayBeProse(line: Line): boolean {
  const isLong = (entry: Line): boolean =>
    wordsIn(entry.text).length > 4 && /\b(?:the|is|are|to|this|you|for|in|de|la|und)\b/i.test(entry.text);
  const hasNumber = (entry: Line): boolean =>
    /\s\d|\d\s/.test(entry.text) && (wordsIn(entry.text).length > 1 || /[:=]/.test(entry.text));
  const isRemark = afterLabel(line) === line && /^\p{Lu}[^:]*:\s/u.test(line.text);
  return isSentence(line) || isRemark || entriesOf(line).some((entry) => isLong(entry) || hasNumber(entry));
}

export function endsAsSentence(text: string): boolean {
  return /[.!?。！？][\s"”*_,;)]*$/.test(text.slice(-40));
}

/** Whether the line is a sentence that tells how to play. */
export function isInstruction(line: Line): boolean {
  const words = wordsIn(line.text);
  if (!words.some((word) => NAMES_A_LIST.has(word) || INSTRUCTS.has(word))) return false;
  const rest = afterLabel(line);
  if (!entriesOf(rest).some(({ text }) => wordsIn(text).length > 2)) return false;
  return (
    endsAsSentence(line.text) || (!hasSeparators(rest) && words.some((word) => JOINS_A_SENTENCE.has(word)))
  );
}

/** Whether the line is shaped like a sentence or a cheer, in any language. A phrase to find may be too. */
export function isSentence(line: Line): boolean {
  if (!endsAsSentence(line.text) || /^\p{Ll}/u.test(line.text)) return false;
  const fewest = /[!?]/.test(line.text) ? 2 : 4;
  return /[。！？]/.test(line.text) || entriesOf(line).some(({ text }) => wordsIn(text).length >= fewest);
}
