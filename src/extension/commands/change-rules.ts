/** Change Rules: picks a puzzle's directions or wrapping, and writes the choice as a directive. */
import * as vscode from 'vscode';
import { arrowsOf, DIRECTIONS, STEPS, type Direction } from '../../core/direction';
import { describeRules, DIRECTION_SETS, inStandardOrder, sameDirections, type Rules } from '../../core/rules';
import { UserError } from '../../core/user-error';
import type { RuleChoices } from '../../format/directives';
import type { Command } from '../command';
import { editPuzzle } from '../documents/edits';

interface RuleItem extends vscode.QuickPickItem {
  /** It is absent for "Choose directions...", which opens a second picker. */
  readonly choices?: RuleChoices;
}

export const changeRules: Command = async ({ targets, rules: rulesFiles }, argument) => {
  const puzzle = targets.resolve(argument);
  const rules = (await puzzle.ask.describePuzzle())?.rules;
  if (!rules) throw new UserError('There is no puzzle in this file yet.');
  const item = await vscode.window.showQuickPick(itemsFor(rules), {
    title: `Rules of puzzle ${puzzle.index + 1}: ${describeRules(rules)}`,
    placeHolder:
      rules.contest && !(await rulesFiles.fileAbove(puzzle.uri))
        ? "A change adds a line such as @wrap off, and the contest's limits are then no longer checked"
        : 'A change adds a line such as @wrap off above the puzzle',
  });
  const choices = item && (item.choices ?? (await pickDirections(rules.directions)));
  if (!choices) return;
  await editPuzzle(puzzle, async (snapshot, index) => ({
    edits: await snapshot.ask.editsToSetRules(index, choices),
  }));
};

function itemsFor(rules: Rules): RuleItem[] {
  const tick = (isCurrent: boolean): string => (isCurrent ? '$(check)' : '$(blank)');
  const sets = Object.entries(DIRECTION_SETS).map(([name, directions]) => ({
    label: `${tick(sameDirections(directions, rules.directions))} ${name[0].toUpperCase()}${name.slice(1)}`,
    description: arrowsOf(directions),
    choices: { directions },
  }));
  const isCustom = !sets.some(({ choices }) => sameDirections(choices.directions, rules.directions));
  return [
    { label: 'Directions', kind: vscode.QuickPickItemKind.Separator },
    ...sets,
    {
      label: `${tick(isCustom)} Choose directions...`,
      description: isCustom ? arrowsOf(rules.directions) : '',
    },
    { label: 'Edges', kind: vscode.QuickPickItemKind.Separator },
    { label: `${tick(rules.wrap)} Words wrap round the edges`, choices: { wrap: true } },
    { label: `${tick(!rules.wrap)} Words stop at the edges`, choices: { wrap: false } },
  ];
}

async function pickDirections(current: readonly Direction[]): Promise<RuleChoices | undefined> {
  const items = DIRECTIONS.map((direction) => ({
    label: `${STEPS[direction].arrow} ${STEPS[direction].name}`,
    picked: current.includes(direction),
    direction,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    canPickMany: true,
    title: 'Which ways may words run?',
  });
  return picked?.length
    ? { directions: inStandardOrder(picked.map(({ direction }) => direction)) }
    : undefined;
}
