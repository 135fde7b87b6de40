import assert from 'node:assert/strict';
import { positionFinder } from '../../../src/format/text/span';
import { analyse } from '../../../src/language/analyse';

/** Removes a template's first line break and its common indentation. */
function dedent(template) {
  const lines = template.replace(/^\n/, '').replace(/ *$/, '').split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join('\n');
}

/** The text with a line of carets under each problem. */
function annotate(text, options) {
  const positionOf = positionFinder(text);
  const lines = text.split('\n').map((line) => [line]);
  for (const { span, severity, code, message } of analyse(text, options).problems) {
    const { line, column } = positionOf(span.start);
    const width = Math.max(1, Math.min(span.end - span.start, lines[line][0].length - column));
    lines[line].push(`${' '.repeat(column)}${'^'.repeat(width)} ${severity} ${code}: ${message}`);
  }
  return lines.flat().join('\n');
}

/** Checks that a text has exactly the problems marked under its lines as `^^^ severity code: message`. */
export function expectProblems(template, options = {}) {
  const marked = dedent(template);
  assert.equal(annotate(marked.replace(/^ *\^+ .*\n/gm, ''), options), marked);
}
