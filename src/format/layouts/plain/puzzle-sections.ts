/** A line of dashes parts two puzzles, but people also draw borders and underline titles with one. */
import type { Directive } from '../../directives';
import { gridTest } from '../../grid/grid-test';
import { outlineList } from '../../list/outline-list';
import { isSentence } from '../../list/prose';
import { caseOf } from '../../text/line-shapes';
import type { Line } from '../../text/lines';
import { lastIndexFrom } from '../../text/span';
import { splitSections, type Section } from '../sections';
import { outlinePlain } from './outline';
import type { PlainOutline } from './plain-outline';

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

export function puzzleSections(
  text: string,
  content: readonly Line[],
  directives: readonly Directive[],
): PlainSection[] {
  const marks = directives.filter(({ name }) => name === 'words');
  const sections = splitSections(content);
  const outlined = ({ divider, lines }: Section, next: Section | undefined): PlainSection => {
    const mark = marks[lastIndexFrom(marks, (divider?.start ?? 0) - 1, ({ start }) => start) + 1] as
      Directive | undefined;
    const isOwn = mark !== undefined && mark.start < (next?.divider?.start ?? Infinity);
    return { divider, lines, outline: outlinePlain(text, lines, isOwn ? mark : undefined) };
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
  return outline !== undefined && outline.rows.length > 1;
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
  const isSeparated = outline?.items[outline.found.from].shape?.isSeparated === true;
  if (divider?.text !== '---') {
    if (!isEvidentGrid(outline) || !isEvidentGrid(above.outline)) return false;
    return isSeparated || (above.hasWords && gridTest(outline.rows)(outline.list.entries));
  }
  const lastMark = marks[lastIndexFrom(marks, divider.start, ({ start }) => start)] as Directive | undefined;
  const isClosed =
    above.hasWords || (lastMark !== undefined && lastMark.start > above.pieces[0].lines[0].start);
  if (!outline)
    return isClosed && outlineList(text, lines, () => false).entries.length > 0 && !lines.every(isSentence);
  // Under a grid that has no words yet, a rule may only set its list apart.
  const isUnlikeGrid =
    outline.found.ambiguity !== undefined ||
    caseOf(outline.rows[0].packed) !== caseOf(above.outline.rows[0].packed);
  return isClosed || isSeparated || !isUnlikeGrid || !gridTest(above.outline.rows)(lines);
}
