import * as vscode from 'vscode';
import type { Services } from '../services';
import { registerCodeActions } from './code-actions';
import { registerCompletion } from './completion';
import { registerFormatting } from './formatting';
import { registerHints } from './hints';
import { registerHover } from './hover';
import { registerManual } from './manual';
import { registerFolding, registerOutline } from './outline';
import { registerSkippedText } from './skipped-text';
import { registerWordCells } from './word-cells';

export function registerLanguageFeatures(services: Services): vscode.Disposable {
  const features = [
    registerCodeActions,
    registerCompletion,
    registerFolding,
    registerFormatting,
    registerHints,
    registerHover,
    registerManual,
    registerOutline,
    registerSkippedText,
    registerWordCells,
  ];
  return vscode.Disposable.from(...features.map((register) => register(services)));
}
