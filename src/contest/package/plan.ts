/**
 * Works out what to write and what to remove, so that a folder is a Kattis package for its rules. It touches no disk,
 * and the editor runs it in a worker.
 *
 * A record in the package holds a checksum of each file as it was written. A file that still has that checksum is ours
 * to replace or remove. Any other file is the setter's, and is left alone.
 */
import { inContestCase, type Contest } from '../../core/contest';
import { solve, type Puzzle } from '../../core/puzzle';
import { UserError } from '../../core/user-error';
import { writeContest } from '../../format/layouts/contest/layout';
import { hasErrors } from '../../format/problems/problem';
import { writeReport, type Solution } from '../../format/reports/report';
import { decodeText } from '../../format/text/decode';
import { analyse } from '../../language/analyse';
import { solvedAmong } from '../../language/analysis';
import { packageData } from '../package-data';
import { asTestInput } from '../test-input';
import {
  searchFor,
  writeCppSolution,
  writePythonSolution,
  writeValidator,
  type ProgramSources,
} from './programs';
import { FIGURE_NAME, lacksGlyphs, writeProblemYaml, writeStatement } from './statement';
import { defeatedBugs } from './wrong-solutions';

/** Kattis's checker refuses a hidden file and warns of an unknown folder, but ignores a plain file like this one. */
export const RECORD_FILE = 'wsp-package.json';

const SAMPLE = 'data/sample/1.in';
const STATEMENT = 'problem_statement/problem.en.tex';
/** Kattis takes this name for English too, and refuses two statements in one language. */
const UNMARKED_STATEMENT = 'problem_statement/problem.tex';
/** A larger sample gets no figure, since nobody could read it. */
const LARGEST_FIGURE = { cells: 2500, words: 100 };

/** Paths in a package are relative to its folder, with `/` on every system. */
export interface PackageRecord {
  readonly seed: number;
  /** Judges identify a problem by its UUID, so it is kept when the rules change. */
  readonly uuid: string;
  readonly checksums: Readonly<Partial<Record<string, string>>>;
}

export interface PlanRequest {
  readonly contest: Contest;
  readonly seed: number;
  readonly sources: ProgramSources;
  readonly record?: PackageRecord;
  /** The files that are there now. One that can't be read has no bytes. */
  readonly existing: ReadonlyMap<string, Uint8Array | undefined>;
}

export interface LeftFile {
  readonly path: string;
  /** The rest of a sentence that starts "Left NAME as it is: ". */
  readonly reason: string;
}

export interface PackagePlan {
  readonly writes: ReadonlyMap<string, Uint8Array>;
  readonly removals: readonly string[];
  readonly left: readonly LeftFile[];
  readonly notes: readonly string[];
  readonly record: PackageRecord;
}

interface PackageTest {
  readonly solutions: readonly Solution[];
  readonly answers: string;
}

/** Only the shells may import the PDF writer, so they pass it in. */
export type DrawFigure = (
  puzzle: Solution,
) => Promise<{ readonly content: Uint8Array } | { readonly refusal: string }>;

export async function planPackage(request: PlanRequest, drawFigure: DrawFigure): Promise<PackagePlan> {
  const { contest, seed, record } = request;
  const changes = new Changes(request);
  const { generated, all } = planData(request, changes);
  const tests = [...all.values()].filter((test) => test !== undefined);
  planPrograms(request, changes, generated, tests);
  const [firstSample] = [...all.keys()].filter((path) => path.startsWith('data/sample/')).sort();
  const notes = await planStatement(request, changes, all.get(firstSample)?.solutions.at(0), drawFigure);

  const uuid = record?.uuid ?? uuidOf(contest, seed);
  const largestAnswer = tests.reduce((most, { answers }) => Math.max(most, bytesOf(answers).length), 0);
  changes.offer('problem.yaml', writeProblemYaml(contest, uuid, largestAnswer));
  const removals = changes.removals();
  const { writes, left, checksums } = changes;
  return { writes, removals, left, notes, record: { seed, uuid, checksums } };
}

/** Plans the test data. `all` has every test that the package will have, including the setter's, by the input's path. */
function planData(
  request: PlanRequest,
  changes: Changes,
): { generated: PackageTest[]; all: Map<string, PackageTest | undefined> } {
  const { sample, secret } = packageData(request.contest, request.seed);
  const digits = Math.max(2, String(secret.length).length);
  const files: [string, readonly Puzzle[]][] = [
    [SAMPLE, sample],
    // A judge runs the tests in the order of their names.
    ...secret.map(({ name, puzzles }, index): [string, readonly Puzzle[]] => [
      `data/secret/${String(index + 1).padStart(digits, '0')}-${name}.in`,
      puzzles,
    ]),
  ];
  const wanted = new Map(files.map(([path, puzzles]) => [path, { puzzles, input: writeContest(puzzles) }]));
  const all = planSettersTests(request, changes, wanted);
  // Kattis warns of two inputs that are the same.
  const inputs = new Set(
    [...all.keys()].map((path) => decodeText(request.existing.get(path) ?? new Uint8Array())),
  );
  const hasOwnSample = [...all.keys()].some((path) => path.startsWith('data/sample/'));
  const generated: PackageTest[] = [];
  for (const [path, { puzzles, input }] of wanted) {
    // The statement needs a sample, even if the setter has copied it to the secret data.
    const isOnlySample = path === SAMPLE && !hasOwnSample;
    if (all.has(path) || (inputs.has(input) && !isOnlySample)) continue;
    inputs.add(input);
    const test = testOf(
      puzzles.map((puzzle, index) => ({
        ...puzzle,
        number: index + 1,
        words: puzzle.words.map((word) => inContestCase(request.contest, word)),
        matches: solve(puzzle, 1),
      })),
    );
    changes.offer(path, input);
    changes.offer(answerPathOf(path), test.answers);
    all.set(path, test);
    generated.push(test);
  }
  return { generated, all };
}

/**
 * Plans the tests whose input or answers the setter wrote or changed. Such an input always stays, and its answers are added
 * or updated unless they are the setter's too. Returns the tests by the input's path, with `undefined` for one that has
 * errors.
 */
function planSettersTests(
  { contest, existing }: PlanRequest,
  changes: Changes,
  generated: ReadonlyMap<string, { readonly input: string }>,
): Map<string, PackageTest | undefined> {
  const tests = new Map<string, PackageTest | undefined>();
  for (const [path, bytes] of existing) {
    if (!/^data\/(?:sample|secret)\/.*\.in$/.test(path)) continue;
    const answerPath = answerPathOf(path);
    const replacement = generated.get(path)?.input;
    if (replacement !== undefined && changes.holds(path, replacement)) continue;
    if (!changes.isSetters(path) && !changes.isSetters(answerPath)) continue;
    const test = readTest(bytes, contest);
    // `wsp answers` may have been run since the rules changed.
    if (test && changes.holds(answerPath, test.answers)) changes.adopt(answerPath);
    if (!changes.isSetters(path) && !changes.isSetters(answerPath)) continue;

    tests.set(path, test);
    if (!test?.isStrict)
      changes.leave(path, 'it breaks the rules, so the judge will refuse it. A strict check says why');
    else if (!changes.isSetters(path)) changes.leave(path, 'you changed its answers');
    else changes.leave(path, replacement === undefined ? undefined : 'you wrote or changed it');

    if (!test) changes.leave(answerPath);
    else if (changes.isSetters(answerPath))
      changes.leave(answerPath, `it is yours, but is not the right output for ${path}`);
    else changes.offer(answerPath, test.answers);
  }
  return tests;
}

function planPrograms(
  { contest, sources }: PlanRequest,
  changes: Changes,
  generated: readonly PackageTest[],
  tests: readonly PackageTest[],
): void {
  const search = searchFor(
    contest,
    tests.map(({ solutions }) => solutions),
  );
  changes.offer('input_validators/validate.py', writeValidator(sources, contest));
  changes.offer('submissions/accepted/solution.py', writePythonSolution(sources, contest, search));
  changes.offer('submissions/accepted/solution.cpp', writeCppSolution(sources, contest, search));
  const quickestFirst = generated.toSorted((a, b) => a.answers.length - b.answers.length);
  for (const bug of defeatedBugs(contest, search, quickestFirst))
    changes.offer(`submissions/wrong_answer/${bug}.py`, writePythonSolution(sources, contest, search, bug));
}

/** Plans the statement and its figure, and returns notes for the setter. */
async function planStatement(
  { contest, existing }: PlanRequest,
  changes: Changes,
  sample: Solution | undefined,
  drawFigure: DrawFigure,
): Promise<string[]> {
  const isReadable =
    sample && sample.grid.cells.length <= LARGEST_FIGURE.cells && sample.words.length <= LARGEST_FIGURE.words;
  const figure = `problem_statement/${FIGURE_NAME}`;
  if (isReadable) {
    const drawn = await drawFigure(sample);
    if ('refusal' in drawn) throw new UserError(`Can't draw the sample. ${drawn.refusal}`);
    changes.offer(figure, drawn.content);
  } else if (changes.isSetters(STATEMENT) && existing.has(figure)) {
    changes.leave(figure, 'your statement may need it, but it shows an earlier sample');
  }

  if (existing.has(UNMARKED_STATEMENT)) changes.leave(UNMARKED_STATEMENT, 'you wrote it');
  else changes.offer(STATEMENT, writeStatement(contest, isReadable ? sample.grid : undefined));
  if (!changes.writes.has(STATEMENT)) return [];
  const notes: string[] = [];
  if (!isReadable)
    notes.push(
      `The statement has no figure, since the sample ${sample ? 'is too large to draw' : 'has errors'}.`,
    );
  if (lacksGlyphs(contest))
    notes.push(
      'LaTeX lacks some characters of the wording, so the statement shows them by their codes, such as [U+0418].',
    );
  return notes;
}

/** Collects the changes to one package. Every file goes through `offer`, which alone decides whether it may be written. */
class Changes {
  readonly writes = new Map<string, Uint8Array>();
  readonly left: LeftFile[] = [];
  readonly checksums: Record<string, string> = {};
  private readonly recorded: Map<string, string | undefined>;
  private readonly present: Map<string, string | undefined>;
  private readonly settled = new Set<string>();

  constructor({ record, existing }: PlanRequest) {
    this.recorded = new Map(Object.entries(record?.checksums ?? {}));
    this.present = new Map([...existing].map(([path, bytes]) => [path, bytes && checksumOf(bytes)]));
  }

  /** Whether the file exists and the setter wrote or changed it. One that can't be read counts as theirs. */
  isSetters(path: string): boolean {
    const checksum = this.present.get(path);
    return this.present.has(path) && (checksum === undefined || checksum !== this.recorded.get(path));
  }

  holds(path: string, content: string): boolean {
    return this.present.has(path) && this.present.get(path) === checksumOf(bytesOf(content));
  }

  /** Treats a changed file as ours again, because it holds nothing that we could not write again. */
  adopt(path: string): void {
    this.recorded.set(path, this.present.get(path));
  }

  offer(path: string, content: string | Uint8Array): void {
    const bytes = bytesOf(content);
    const checksum = checksumOf(bytes);
    if (this.present.get(path) !== checksum && this.isSetters(path)) {
      const original = this.recorded.get(path);
      if (original === undefined) this.leave(path, 'you wrote it');
      else if (original === checksum) this.leave(path, 'you changed it');
      else this.leave(path, 'you changed it, and it may be out of date. Delete it to get a new one');
      return;
    }
    if (this.present.get(path) !== checksum) this.writes.set(path, bytes);
    this.checksums[path] = checksum;
    this.settled.add(path);
  }

  /** Leaves a file alone. The setter is told only if there is a `reason`. */
  leave(path: string, reason?: string): void {
    if (reason !== undefined) this.left.push({ path, reason });
    const original = this.recorded.get(path);
    if (original !== undefined && this.present.has(path)) this.checksums[path] = original;
    this.settled.add(path);
  }

  /** Call it last. It returns our files that the package no longer has, and leaves those that the setter changed. */
  removals(): string[] {
    const spare = [...this.present.keys()].filter(
      (path) => this.recorded.has(path) && !this.settled.has(path),
    );
    for (const path of spare.filter((path) => this.isSetters(path)))
      this.leave(path, 'you changed it, though the package no longer needs it');
    return spare.filter((path) => !this.settled.has(path));
  }
}

function testOf(solutions: readonly Solution[]): PackageTest {
  return { solutions, answers: writeReport(solutions, 'contest') };
}

/** Solves one of the setter's inputs. It returns `undefined` if the input has errors under the rules. */
function readTest(
  bytes: Uint8Array | undefined,
  contest: Contest,
): (PackageTest & { isStrict: boolean }) | undefined {
  if (!bytes) return undefined;
  const text = decodeText(bytes);
  const read = (strict: boolean): ReturnType<typeof analyse> =>
    asTestInput(analyse(text, { contest, layout: 'contest', strict }));
  const strictly = read(true);
  const analysis = hasErrors(strictly) ? read(false) : strictly;
  return hasErrors(analysis)
    ? undefined
    : { ...testOf(solvedAmong(analysis)), isStrict: analysis === strictly };
}

function answerPathOf(input: string): string {
  return input.replace(/\.in$/, '.ans');
}

/** The UUID is derived rather than random, so that the same rules and seed give exactly the same package. */
function uuidOf(contest: Contest, seed: number): string {
  const digits = checksumOf(bytesOf(JSON.stringify([contest, seed])));
  return digits.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, '$1-$2-4$3-8$4-$5');
}

/** A 128-bit hash, from four passes like FNV with different multipliers. It detects edits, and is not cryptographic. */
function checksumOf(bytes: Uint8Array): string {
  return [0x01000193, 0x5bd1e995, 0x2c1b3c6d, 0x297a2d39]
    .map((multiplier) => {
      let bits = 0x811c9dc5;
      for (let index = 0; index < bytes.length; index++) {
        bits = Math.imul(bits ^ bytes[index], multiplier);
        bits ^= bits >>> 15;
      }
      return (bits >>> 0).toString(16).padStart(8, '0');
    })
    .join('');
}

function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

export function writeRecord({ seed, uuid, checksums }: PackageRecord): string {
  const about = 'The files that wsp package wrote. It replaces only those that still have these checksums.';
  const sorted = Object.fromEntries(Object.entries(checksums).sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ about, seed, uuid, checksums: sorted }, null, 2)}\n`;
}

export function readRecord(text: string): PackageRecord {
  try {
    const { seed, uuid, checksums } = JSON.parse(text.replace(/^\ufeff/, '')) as Record<string, unknown>;
    const isUuid = typeof uuid === 'string' && /^[\da-f-]{36}$/i.test(uuid);
    if (Number.isSafeInteger(seed) && isUuid && typeof checksums === 'object' && checksums !== null)
      return { seed: Number(seed), uuid, checksums: checksums as PackageRecord['checksums'] };
  } catch {
    // Text that is not JSON gets the same message.
  }
  throw new UserError(
    `${RECORD_FILE} is damaged, so it can't be told which files are yours. Restore it, or delete it to keep every file as it is.`,
  );
}
