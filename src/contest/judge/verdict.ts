import { counted } from '../../core/wording';
import type { Judgement } from './mistake';

export function describeVerdict({ verdict, mistakes }: Judgement): string {
  const count = counted(mistakes.length, 'mistake');
  if (verdict === 'wrong') return `Wrong answer: ${count}.`;
  return verdict === 'format'
    ? `Wrong format: every answer is right, with ${count} of spacing.`
    : 'Accepted.';
}
