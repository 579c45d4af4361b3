// The text formats. Each comes in pieces, so that a long table can be streamed or paused.
import type { Output } from '../engine/output.ts';
import type { Locale } from '../locales/locale.ts';
import { formatPercent } from './format.ts';
import { fullDigits, rowOdds, VIEWS } from './table.ts';
import { word } from './words.ts';

export type TextFormat = 'csv' | 'json' | 'markdown' | 'array';

export interface ExportOptions {
  /** CSV: mark as text what a spreadsheet would round or read as a date. */
  forSpreadsheets?: boolean;
  /** Markdown: the decimals of the percentages, and the language of the headings. */
  decimals?: number;
  locale?: Locale;
}

type Writer = (outputs: readonly Output[], options: ExportOptions) => Iterable<string>;

const SPREADSHEET_DIGITS = 15;

function csvLabel(label: string, { forSpreadsheets }: ExportOptions): string {
  const isFormula = /^[\t\r\n]|^\s*[=+\-@]/.test(label.normalize('NFKC'));
  const isDateLike = forSpreadsheets && /^[\d\s/:.,-]+$/.test(label);
  const text = isFormula || isDateLike ? `'${label}` : label;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function* csv(outputs: readonly Output[], options: ExportOptions): Iterable<string> {
  const counted = outputs.every((output) => output.total !== undefined);
  // Without the byte order mark, Excel reads the file in the local code page.
  yield `\uFEFFname,outcome,${counted ? 'count,' : ''}probability,at_least,at_most\r\n`;
  for (const output of outputs) {
    const label = csvLabel(output.name, options);
    for (let row = 0; row < output.size; row++) {
      const cells = [label, String(output.outcome(row))];
      if (counted) cells.push(String(output.count(row)));
      if (options.forSpreadsheets)
        for (let i = 1; i < cells.length; i++)
          if (cells[i].replace('-', '').length > SPREADSHEET_DIGITS) cells[i] = `'${cells[i]}`;
      yield `${[...cells, ...VIEWS.map((view) => fullDigits(output, view, row))].join(',')}\r\n`;
    }
  }
}

function* jsonList(output: Output, item: (row: number) => string): Iterable<string> {
  yield '[';
  for (let row = 0; row < output.size; row++) yield row === 0 ? item(row) : `, ${item(row)}`;
  yield ']';
}

function* json(outputs: readonly Output[]): Iterable<string> {
  yield '{\n  "outputs": [';
  for (const [index, output] of outputs.entries()) {
    const { name, mean, variance, standardDeviation, median, min, max, cut } = output;
    const total = output.total?.toString();
    const summary = { name, mean, variance, standardDeviation, median, min, max, cut, total };
    yield index === 0 ? '\n    {' : ',\n    {';
    for (const [key, value] of Object.entries(summary))
      if (value !== undefined) yield `\n      "${key}": ${JSON.stringify(value)},`;
    yield '\n      "outcomes": ';
    yield* jsonList(output, (row) => String(output.outcome(row)));
    yield ',\n      "probabilities": ';
    yield* jsonList(output, (row) => fullDigits(output, 'exactly', row));
    if (total !== undefined) {
      yield ',\n      "counts": ';
      yield* jsonList(output, (row) => `"${output.count(row)}"`);
    }
    yield '\n    }';
  }
  yield '\n  ]\n}\n';
}

/** Entities for what opens a tag, since not every Markdown dialect honours a backslash there. */
function markdownText(text: string): string {
  return text
    .replace(/[\\`*_{}[\]#|!~$]|:(?=\S)|(?<=www)\.|@/g, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/\s+/g, ' ');
}

function* markdown(outputs: readonly Output[], options: ExportOptions): Iterable<string> {
  const { decimals, locale = 'en' } = options;
  const line = (cells: string[]) => `| ${cells.join(' | ')} |\n`;
  for (const [index, output] of outputs.entries()) {
    const counted = output.total !== undefined;
    const headings = (['outcome', 'count', 'probability', 'at-least', 'at-most'] as const)
      .filter((key) => counted || key !== 'count')
      .map((key) => word(locale, key));
    yield `${index === 0 ? '' : '\n'}### ${markdownText(output.name)}\n\n`;
    yield line(headings) + line(headings.map(() => '--:'));
    for (let row = 0; row < output.size; row++)
      yield line([
        String(output.outcome(row)),
        ...(counted ? [String(output.count(row))] : []),
        ...VIEWS.map((view) => formatPercent(rowOdds(output, view, row), decimals)),
      ]);
  }
}

/** The probabilities from the lowest outcome up, one output a line. */
function* array(outputs: readonly Output[]): Iterable<string> {
  for (const output of outputs) {
    yield* jsonList(output, (row) => fullDigits(output, 'exactly', row));
    yield '\n';
  }
}

const writers: Record<TextFormat, Writer> = { csv, json, markdown, array };

export function exportText(
  format: TextFormat,
  outputs: readonly Output[],
  options: ExportOptions = {},
): Iterable<string> {
  return writers[format](outputs, options);
}
