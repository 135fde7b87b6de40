import { counted } from '../../core/wording';
import type { Judgement } from './mistake';

export function describeVerdict({ verdict, mistakes, hasOnlyExtraText }: Judgement): string {
  const count = counted(mistakes.length, 'mistake');
  if (hasOnlyExtraText)
    return `Wrong answer: ${count}. Every answer is right, but there is other text too: print prompts and debugging lines on standard error.`;
  if (verdict === 'wrong') return `Wrong answer: ${count}.`;
  return verdict === 'format'
    ? `Wrong format: every answer is right, with ${count} of spacing.`
    : 'Accepted.';
}
