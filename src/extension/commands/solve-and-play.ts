/** The commands that open a puzzle's answers, its preview or its game. */
import * as vscode from 'vscode';
import { UserError } from '../../core/user-error';
import type { Command } from '../command';
import { reveal } from '../documents/documents';
import { GO_TO_MISTAKE, problemIn, showProblem } from '../documents/targets';
import { inBackground } from '../failures';

export const solve: Command = async ({ targets, preview }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  if (puzzle) await preview.show(puzzle, { message: { type: 'solve' } });
};

export const showPreview: Command = async ({ targets, preview }, argument) => {
  await preview.show(targets.resolve(argument));
};

export const solveAll: Command = async ({ targets, reports }, argument) => {
  const { file } = targets.resolve(argument);
  const error = await problemIn(file, 'firstError');
  if ((await file.ask.describeFile()).validCount === 0) {
    if (error) return showProblem('No puzzle here can be solved', error);
    throw new UserError('There is no puzzle in this file yet.');
  }
  await reports.open(file);
  if (!error) return;
  const warning = `The input has errors, so the report may be incomplete. ${error.message}`;
  inBackground(
    vscode.window
      .showWarningMessage(warning, GO_TO_MISTAKE)
      .then((choice) => choice && reveal(error.location)),
  );
};

export const saveAnswers: Command = async ({ targets, reports }, argument) => {
  await reports.save(targets.resolve(argument).file);
};

export const findWords: Command = async ({ targets, preview }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  if (puzzle) await preview.show(puzzle, { message: { type: 'find' } });
};

export const play: Command = async ({ targets, games }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  if (puzzle) await games.play({ puzzle });
};

/**
 * Opens the game in hunt mode, so that the word list is never seen. Only a row of the library has a `kind`, and from
 * one, Next moves through the library.
 */
export const hunt: Command = async ({ targets, games }, argument) => {
  const puzzle = await targets.resolveValid(argument);
  if (puzzle) await games.play({ puzzle, isInLibrary: argument && 'kind' in argument }, 'hunt');
};
