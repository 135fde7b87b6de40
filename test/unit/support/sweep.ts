/**
 * The parameters of a seeded sweep by fast-check. `npm test` keeps sweeps short. To search further, as after a change to
 * a reader, set SWEEP_SCALE to multiply the number of cases, and FUZZ_SEED to get other ones.
 */
export function sweep(cases: number) {
  return {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Math.ceil(cases * Number(process.env.SWEEP_SCALE ?? 1)),
  };
}
