/** What a judgement consists of: a verdict, and the mistakes that led to it. */
import type { Placement } from '../../core/placement';
import { counted } from '../../core/wording';
import type { Span } from '../../format/text/span';

export type MistakeKind =
  | 'zero-based'
  | 'one-based'
  | 'swapped'
  | 'reversed'
  | 'direction'
  | 'later-placement'
  | 'missing'
  | 'extra'
  | 'format'
  | 'other';

export interface Mistake {
  /** The puzzle's place in the input, from 1. */
  readonly puzzle: number | null;
  readonly word: string | null;
  /** The line of the output, counted from 1. For something missing, it is the line where that belongs. */
  readonly line: number;
  readonly kind: MistakeKind;
  readonly message: string;
  /** The range in the output. It is empty where something is missing. */
  readonly span: Span;
  /** The word's index in the puzzle's list. */
  readonly wordIndex?: number;
  /** The whole puzzle is missing from the output. */
  readonly isWholePuzzle?: boolean;
  /** Where the word is. */
  readonly expected?: Placement;
  /** Where the output says it is, if that is a path in the grid. */
  readonly claimed?: Placement;
}

export type UnnumberedMistake = Omit<Mistake, 'line'>;

export interface Judgement {
  /** `format` means that every answer is right, and only spacing or line ends differ. */
  readonly verdict: 'accepted' | 'format' | 'wrong';
  /** These are in the order of the output. */
  readonly mistakes: readonly Mistake[];
  /** It is wrong only because it has other text, such as prompts or debugging lines, among the right lines. */
  readonly hasOnlyExtraText?: boolean;
}

export function describeVerdict({ verdict, mistakes, hasOnlyExtraText }: Judgement): string {
  const count = counted(mistakes.length, 'mistake');
  if (hasOnlyExtraText)
    return `Wrong answer: ${count}. Every answer is right, but there is other text too: print prompts and debugging lines on standard error.`;
  if (verdict === 'wrong') return `Wrong answer: ${count}.`;
  return verdict === 'format'
    ? `Wrong format: every answer is right, with ${count} of spacing.`
    : 'Accepted.';
}
