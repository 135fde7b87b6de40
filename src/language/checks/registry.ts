import { blocked } from './blocked';
import type { Check } from './check';
import { contestRules } from './contest-rules';
import { duplicates } from './duplicates';
import { placements } from './placements';
import { strict } from './strict';

/** Problems at one place are listed in this order. */
export const CHECKS: readonly Check[] = [strict, contestRules, duplicates, placements, blocked];
