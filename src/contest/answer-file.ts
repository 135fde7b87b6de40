/** The `.ans` file beside each input: whether it is right, and when it may be replaced. The editor and the command share this. */
import type { ReportForm } from '../format/reports/report';
import { decode } from '../format/text/decode';
import type { FileSystem } from './data-folder';
import { rightLineTests } from './judge/report-lines';

/** How an answer file compares with the right answers. */
export type AnswerFileComparison =
  | { readonly state: 'current' }
  /** The input has errors, so it has no right answers. */
  | { readonly state: 'invalid-input' }
  | {
      /**
       * `encoding`: the answers are right, but were saved with CRLF, a byte order mark or in another encoding.
       * `foreign`: the file is no report of ours, so it may be someone's only copy of something else.
       */
      readonly state: 'missing' | 'stale' | 'encoding' | 'foreign';
      /** The first line that differs, from 0. */
      readonly line: number;
      readonly rightAnswers: string;
    };

/** `taken`: the answer file belongs to another input, as `a.ans` does to `a.in` and not to `a.wsp`. */
export type AnswerStatus<Path> = AnswerFileComparison | { readonly state: 'taken'; readonly owner: Path };

/** When inputs differ only in their ending, the one whose ending comes first here owns the answer file. */
const OWNING_ENDINGS = ['.in', '.wsp'];

function withoutEnding(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, '');
}

/** The path of an input's answer file, such as `03.ans` for `03.in`. */
export function answerFileOf<Path>(files: Pick<FileSystem<Path>, 'join' | 'nameOf'>, input: Path): Path {
  return files.join(files.join(input, '..'), `${withoutEnding(files.nameOf(input))}.ans`);
}

export interface StoredAnswers {
  readonly name: string;
  readonly text: string;
}

/** The right output that lies beside an input. Kattis names it `1.ans`, many judges `1.out`, and Polygon `1.a`. */
export async function storedAnswersOf<Path>(
  files: FileSystem<Path>,
  input: Path,
): Promise<StoredAnswers | undefined> {
  for (const ending of ['.ans', '.out', '.a']) {
    const name = withoutEnding(files.nameOf(input)) + ending;
    const path = files.join(files.join(input, '..'), name);
    if (await files.exists(path))
      return { name, text: withPlainLineEnds(decode(await files.read(path)).text) };
  }
  return undefined;
}

/** Checks and updates the answer files of one batch of inputs. */
export class AnswerFiles<Path> {
  /** The input that first claimed each answer file: `input.1` and `input.2` would both write `input.ans`. */
  private readonly claims = new Map<string, Path>();

  /** `compare` solves an input and calls `compareAnswers`. The editor does that in a worker. */
  constructor(
    private readonly files: FileSystem<Path>,
    private readonly compare: (input: Path, saved: Uint8Array | undefined) => Promise<AnswerFileComparison>,
  ) {}

  async check(input: Path): Promise<AnswerStatus<Path>> {
    const path = answerFileOf(this.files, input);
    const saved = (await this.files.exists(path)) ? await this.files.read(path) : undefined;
    const comparison = await this.compare(input, saved);
    if (comparison.state === 'invalid-input') return comparison;
    const owner = (await this.owningNamesake(input)) ?? this.claims.get(String(path)) ?? input;
    this.claims.set(String(path), owner);
    const isOwn = String(owner) === String(input);
    return isOwn || comparison.state === 'current' ? comparison : { state: 'taken', owner };
  }

  /** Writes the right answers if that loses nothing, or with `force` even over a foreign file. Otherwise it returns the reason. */
  async update(input: Path, { force = false } = {}): Promise<AnswerStatus<Path> | { state: 'written' }> {
    const status = await this.check(input);
    if (!('rightAnswers' in status) || (status.state === 'foreign' && !force)) return status;
    await this.files.write(answerFileOf(this.files, input), status.rightAnswers);
    return { state: 'written' };
  }

  /** Finds an input of the same name that has a better claim to the answer file, such as `a.in` beside `a.wsp`. */
  private async owningNamesake(input: Path): Promise<Path | undefined> {
    const name = this.files.nameOf(input);
    for (const ending of OWNING_ENDINGS) {
      if (name.toLowerCase().endsWith(ending)) break;
      const namesake = this.files.join(this.files.join(input, '..'), withoutEnding(name) + ending);
      if (await this.files.exists(namesake)) return namesake;
    }
    return undefined;
  }
}

export function compareAnswers(
  saved: Uint8Array | undefined,
  rightAnswers: string,
  form: ReportForm,
): AnswerFileComparison {
  if (!saved) return { state: 'missing', line: 0, rightAnswers };
  const { text, encoding } = decode(saved);
  if (text === rightAnswers && encoding === 'utf-8') return { state: 'current' };
  const plain = withPlainLineEnds(text);
  if (plain === rightAnswers) return { state: 'encoding', line: 0, rightAnswers };
  let line = 0;
  for (let at = 0; at < plain.length && plain[at] === rightAnswers[at]; at++) if (plain[at] === '\n') line++;
  return { state: isEmptyOrReport(plain, form) ? 'stale' : 'foreign', line, rightAnswers };
}

/** Every line has to look like a report's, so that a report with someone's remarks in it is never overwritten. */
function isEmptyOrReport(text: string, form: ReportForm): boolean {
  const { heading, answers } = rightLineTests(form);
  const isAnswer = (line: string): boolean => answers.some((answer) => answer.test(line));
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
  if (lines.length === 0) return true;
  // Any word in small letters, such as `yes`, could be the grid of a `positions` report.
  const isUnmistakable = form.wording !== undefined || lines.some(isAnswer);
  const startsRight = !heading || heading.test(lines[0]);
  return isUnmistakable && startsRight && lines.every((line) => isAnswer(line) || heading?.test(line));
}

/** Converts to LF line ends and removes a byte order mark, which is how a judge stores text. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}
