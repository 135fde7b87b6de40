/** A line of dashes parts two puzzles, but people also draw borders and underline titles with one. */
import type { Directive } from '../../directives';
import { gridTest, holdsMost } from '../../grid/grid-test';
import { commonWidth } from '../../grid/read-rows';
import { outlineList } from '../../list/outline-list';
import { isKeyHeading, isSentence } from '../../list/prose';
import type { Line } from '../../text/lines';
import { lastIndexFrom } from '../../text/span';
import type { CountedFile } from '../counted-cases';
import { type Section } from '../sections';
import { isKeyFor } from './other-grids';
import { outlinePlain, type PlainOutline } from './outline';

export interface PlainSection extends Section {
  /** Absent if it has no grid. */
  readonly outline: PlainOutline | undefined;
}

interface Group {
  readonly pieces: PlainSection[];
  /** Of the first piece that has a grid. */
  outline: PlainOutline | undefined;
  hasWords: boolean;
}

/** The lines of dashes that are rows of a grid whose empty cells are dashes. */
export function emptyRows(content: readonly Line[]): Set<Line> {
  const rows = new Set<Line>();
  for (let from = 0, to = 1; from < content.length; from = to++) {
    const { length } = content[from].text;
    while (to < content.length && content[to].text.length === length) to++;
    const dashed =
      to - from > 2 && length > '---'.length
        ? content.slice(from, to).filter(({ text }) => text.includes('-'))
        : [];
    const marked = dashed.filter(({ text }) => /\p{L}/u.test(text) && /^-\S|--|-$/.test(text));
    if (marked.length > 1) for (const line of dashed) rows.add(line);
  }
  return rows;
}

/** The numbers part the cases, so the divider of each is the empty text at the end of the one above. */
export function countedSections(text: string, { cases }: CountedFile): PlainSection[] {
  return cases.map(({ lines, rows, words }, index) => {
    const end = index > 0 ? (cases[index - 1].lines.at(-1)?.end ?? 0) : 0;
    return {
      divider: { start: end, end, text: '' },
      lines,
      outline: outlinePlain(
        text,
        lines,
        ({ start }) =>
          start > rows[rows.length - 1].start || (start >= words[0]?.start && start < rows[0].start),
      ),
    };
  });
}

export function puzzleSections(
  text: string,
  sections: readonly Section[],
  directives: readonly Directive[],
): PlainSection[] {
  const marks = directives.filter(({ name }) => name === 'words');
  const outlined = ({ divider, lines }: Section, next: Section | undefined): PlainSection => {
    const mark = marks[lastIndexFrom(marks, (divider?.start ?? 0) - 1, ({ start }) => start) + 1] as
      Directive | undefined;
    const isOwn = mark !== undefined && mark.start < (next?.divider?.start ?? Infinity);
    return {
      divider,
      lines,
      outline: outlinePlain(text, lines, isOwn ? ({ start }) => start > mark.start : undefined),
    };
  };

  const groups: Group[] = [];
  for (const [index, section] of sections.entries()) {
    const piece = outlined(section, sections.at(index + 1));
    const last = groups.at(-1);
    const group =
      last && !startsPuzzle(text, last, piece, marks)
        ? last
        : { pieces: [], outline: undefined, hasWords: false };
    if (group !== last) groups.push(group);
    group.pieces.push(piece);
    group.hasWords ||= group.outline !== undefined && !isEvidentGrid(piece.outline);
    if (!group.outline && !isUnderlinedTitle(piece, sections.at(index + 1))) group.outline = piece.outline;
    group.hasWords ||= group.outline !== undefined && (piece.outline?.list.entries.length ?? 0) > 0;
  }
  return groups.map(({ pieces }, index) =>
    pieces.length === 1
      ? pieces[0]
      : outlined(
          { divider: pieces[0].divider, lines: pieces.flatMap(({ lines }) => lines) },
          groups.at(index + 1)?.pieces[0],
        ),
  );
}

function isEvidentGrid(outline: PlainOutline | undefined): outline is PlainOutline {
  const rows = outline?.rows ?? [];
  const width = rows.length > 1 ? commonWidth(rows) : 0;
  return width > 0 && rows.filter((row) => row.width !== width).length <= rows.length / 3;
}

function isUnderlinedTitle({ lines }: Section, next: Section | undefined): boolean {
  const isWord = lines.length === 1 && /^\p{Lu}\p{Ll}+$/u.test(lines[0].text);
  return isWord || (lines.length === 1 && next?.divider?.text !== '---' && !/[\s,;|]/.test(lines[0].text));
}

function startsPuzzle(
  text: string,
  above: Group,
  { divider, lines, outline }: PlainSection,
  marks: readonly Directive[],
): boolean {
  if (!above.outline) return false;
  const isSeparated = outline?.reading.model.isSeparated === true;
  if (divider?.text !== '---') {
    if (!isEvidentGrid(outline) || !isEvidentGrid(above.outline)) return false;
    const { rows } = outline;
    const isKey =
      isKeyFor(above.outline.rows, rows) &&
      (rows[0].isShaped === true || lines.slice(0, 3).some(isKeyHeading));
    return !isKey && (isSeparated || (above.hasWords && holdsMost(gridTest(rows), outline.list.entries)));
  }
  const lastMark = marks[lastIndexFrom(marks, divider.start, ({ start }) => start)] as Directive | undefined;
  const isClosed =
    above.hasWords || (lastMark !== undefined && lastMark.start > above.pieces[0].lines[0].start);
  if (!outline)
    return isClosed && outlineList(text, lines, gridTest([])).entries.length > 0 && !lines.every(isSentence);
  if (isClosed || isSeparated) return true;
  // Under a grid that has no words yet, a rule may only set its list apart.
  const isUnlikeGrid =
    outline.runnerUp !== undefined ||
    (outline.list.entries.length > 0 && !holdsMost(gridTest(outline.rows), outline.list.entries)) ||
    outline.reading.model.letterCase !== above.outline.reading.model.letterCase;
  return !isUnlikeGrid || !holdsMost(gridTest(above.outline.rows), lines);
}
