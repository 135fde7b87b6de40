/** Splits a plain or dash file at its lines of dashes, and gives each part its directives. */
import type { Directive } from '../directives';
import type { ReaderInput } from '../parsed';
import { error } from '../problems/problem';
import type { Line } from '../text/lines';
import { lastIndexFrom, type Span } from '../text/span';

/** The lines between two lines of dashes. */
export interface Section {
  /** The line of dashes above it. */
  readonly divider?: Line;
  readonly lines: readonly Line[];
}

function isDivider({ text }: Line): boolean {
  return text.startsWith('---') && /^-+$/.test(text);
}

/** Leaves out the sections that have no lines. Lines in `rows` divide nothing, however they look. */
export function splitSections(content: readonly Line[], rows?: ReadonlySet<Line>): Section[] {
  const sections: Section[] = [];
  let divider: Line | undefined;
  let from = 0;
  for (let index = 0; index <= content.length; index++) {
    if (index < content.length && (!isDivider(content[index]) || rows?.has(content[index]))) continue;
    if (index > from) sections.push({ divider, lines: content.slice(from, index) });
    // Of two dividers in a row, keep `---`, since a longer one may be only a border.
    if (index > from || divider?.text !== '---') divider = content.at(index);
    from = index + 1;
  }
  return sections;
}

/** The directives of each section. One below the last puzzle's closing `---` has none to apply to. */
export function directivesBySection(
  { lines, directives, problems }: ReaderInput,
  sections: readonly Section[],
): Directive[][] {
  const assigned = sections.map((): Directive[] => []);
  const last = lines.content.at(-1);
  for (const directive of directives) {
    if (last?.text === '---' && directive.start > last.start && directive.name !== 'layout') {
      const message = `@${directive.name} applies to the puzzle below it, but there is none. Move it above a grid.`;
      problems.add(error('directive', directive, message));
    } else {
      const index = lastIndexFrom(sections, directive.start, ({ divider }) => divider?.start ?? 0);
      assigned.at(Math.max(0, index))?.push(directive);
    }
  }
  return assigned;
}

export function sectionSpan({ lines }: Section, directives: readonly Directive[]): Span {
  return {
    start: Math.min(lines[0].start, directives.at(0)?.start ?? Infinity),
    end: Math.max(lines[lines.length - 1].end, directives.at(-1)?.end ?? 0),
  };
}

export function countSections(content: readonly Line[]): number {
  return content.reduce((count, line) => count + Number(line.text === '---'), 1);
}
