// Decides where everything in a chart goes. `draw.ts` turns that into SVG.
import { scaleLinear } from 'd3-scale';
import type { Output, View } from '../engine/output.ts';
import { FONT_SIZE, linearAxis, logAxis, outcomeTicks, type Tick } from './axes.ts';
import { formatNumber } from './format.ts';
import { fullRange, likelyRange, type Range, spacing, visibleRows } from './points.ts';
import { textWidth, truncate } from './svg.ts';
import { oddsAt } from './table.ts';

export type Marks = 'bars' | 'lines';

/** How often each row of an output has come up in `rolls` rolls. */
export interface Tally {
  rolls: number;
  hits: ReadonlyMap<number, number>;
}

export interface LayoutOptions {
  width: number;
  height: number;
  /** Default: `'exactly'`. */
  view?: View;
  /** Default: bars for one output, lines for several. */
  marks?: Marks;
  log?: boolean;
  /** Default: where the probability is, or everything on a log scale. */
  range?: Range;
  /** Draw each output's normal approximation; in the "exactly" view only. */
  normal?: boolean;
  /** Shade these outcomes. */
  highlight?: Range;
  /** Colour the bars by the outcome's sign: the first series' colour above 0, the second's below. */
  signed?: boolean;
  /** Put the outputs along the x axis, with a line for each outcome. */
  transposed?: boolean;
  /** In place of the outputs' own names. */
  names?: readonly string[];
  /** The indexes of the series to leave out. */
  hidden?: readonly number[];
  /** Rolled results to draw over the outputs, by index. */
  tallies?: readonly (Tally | undefined)[];
}

/** `y` is a probability, or its logarithm on a log scale. */
export interface Point {
  x: number;
  y: number;
}

/** Values to pixels. Spelled out so that the package's types need none of d3's. */
interface Scale {
  (value: number): number;
  invert(pixel: number): number;
  domain(): number[];
}

export interface Series {
  /** Picks the colour, and stays the same when others are hidden. */
  index: number;
  points: Point[];
  curve?: Point[];
  rolled?: Point[];
}

export interface Layout {
  series: Series[];
  marks: Marks;
  range: Range;
  highlight?: Range;
  signed?: boolean;
  /** The width of one outcome, in pixels. */
  slot: number;
  x: Scale;
  y: Scale;
  xTicks: Tick[];
  yTicks: Tick[];
  box: { left: number; right: number; top: number; bottom: number };
}

const MAX_TRANSPOSED_LINES = 32;
const SIGNS: Record<View, string> = { exactly: '', 'at-least': '≥ ', 'at-most': '≤ ' };

/** The outcomes that a transposed chart follows: all of them, or an even spread. */
export function transposedOutcomes(outputs: readonly Output[], range?: Range): number[] {
  if (outputs.every(({ isCondition }) => isCondition)) return [1];
  const bounds = range ?? likelyRange(outputs);
  const seen = new Set<number>();
  for (const output of outputs)
    for (const row of visibleRows(output, 'exactly', bounds, 200)) seen.add(output.outcome(row));
  const stride = Math.ceil(seen.size / MAX_TRANSPOSED_LINES);
  return [...seen].sort((a, b) => a - b).filter((_, i) => i % stride === 0);
}

/** The name of each series, for a legend. */
export function seriesNames(outputs: readonly Output[], options: Partial<LayoutOptions>): string[] {
  if (options.transposed)
    return transposedOutcomes(outputs, options.range).map(
      (outcome) => SIGNS[options.view ?? 'exactly'] + formatNumber(outcome),
    );
  return outputs.map(({ name }, index) => options.names?.[index] ?? name);
}

function normalCurve(output: Output, [low, high]: Range, log?: boolean): Point[] | undefined {
  const { mean, standardDeviation: deviation } = output;
  if (!(deviation > 0)) return undefined;
  const peak = Math.log10(spacing([output], [low, high]) / (deviation * Math.sqrt(2 * Math.PI)));
  return Array.from({ length: 161 }, (_, i) => {
    const x = low + ((high - low) * i) / 160;
    const log10 = peak - (((x - mean) / deviation) ** 2 / 2) * Math.LOG10E;
    return { x, y: log ? log10 : 10 ** log10 };
  });
}

/** The share of the rolls at each drawn row, averaged over the rows it stands for. */
function rolledPoints(output: Output, rows: number[], tally: Tally, options: LayoutOptions) {
  const { view = 'exactly', log } = options;
  const hits = [...tally.hits].sort((a, b) => a[0] - b[0]);
  let [next, passed] = [0, 0];
  const passUpTo = (end: number) => {
    while (next < hits.length && hits[next][0] < end) passed += hits[next++][1];
    return passed;
  };
  return rows.map((row, i): Point => {
    const end = view === 'exactly' ? (rows[i + 1] ?? row + 1) : row + 1;
    const [before, through] = [passUpTo(row), passUpTo(end)];
    const count = {
      exactly: (through - before) / (end - row),
      'at-least': tally.rolls - before,
      'at-most': through,
    }[view];
    const share = count / tally.rolls;
    return { x: output.outcome(row), y: log ? Math.log10(share) : share };
  });
}

function outputSeries(output: Output, index: number, range: Range, options: LayoutOptions): Series {
  const { view = 'exactly', log, normal } = options;
  const column = output.column(view);
  const rows = visibleRows(output, view, range, Math.ceil(options.width));
  const tally = options.tallies?.[index];
  return {
    index,
    points: rows.map((row) => ({
      x: output.outcome(row),
      y: log ? column.log10(row) : column.value(row),
    })),
    curve: normal && view === 'exactly' ? normalCurve(output, range, log) : undefined,
    rolled: tally?.rolls ? rolledPoints(output, rows, tally, options) : undefined,
  };
}

/** The scales and margins that fit `series`. */
function frame(series: Series[], [low, high]: Range, step: number, options: LayoutOptions) {
  let [lowest, highest] = [0, -Infinity];
  for (const { points } of series)
    for (const { y } of points) {
      if (y > -Infinity) lowest = Math.min(lowest, y);
      highest = Math.max(highest, y);
    }
  if (highest === -Infinity) highest = options.log ? 0 : 1;
  // The first few rolls would swamp the scale, so they get only some headroom.
  const hasOverlay = series.some(({ rolled, curve }) => rolled || curve);
  const top = Math.min(1, highest * (hasOverlay ? 1.15 : 1));
  const count = Math.max(3, Math.round(options.height / 75));
  const axis = options.log ? logAxis(lowest, highest, count) : linearAxis(top, count);
  const labelWidth = Math.max(...axis.ticks.map(({ label }) => textWidth(label, FONT_SIZE)));
  const box = {
    left: labelWidth + 12,
    right: options.width - 4,
    top: 10,
    bottom: options.height - 26,
  };
  const x = scaleLinear([low - step * 0.6, high + step * 0.6], [box.left, box.right]);
  const y = scaleLinear(axis.domain, [box.bottom, box.top]);
  return { series, box, x, y, yTicks: axis.ticks, slot: x(low + step) - x(low) };
}

function layoutTransposed(outputs: readonly Output[], options: LayoutOptions): Layout {
  const { view = 'exactly', log, hidden = [] } = options;
  const series = transposedOutcomes(outputs, options.range)
    .map((outcome, index) => ({
      index,
      points: outputs.map((output, x) => {
        const odds = oddsAt(output, view, outcome);
        return { x, y: log ? odds.log10 : odds.probability };
      }),
    }))
    .filter(({ index }) => !hidden.includes(index));
  const range: Range = [0, outputs.length - 1];
  const framed = frame(series, range, 1, options);
  const names = outputs.map(({ name }, index) => options.names?.[index] ?? name);
  const widest = names.reduce((most, name) => Math.max(most, textWidth(name, FONT_SIZE)), 0);
  const stride = Math.ceil((Math.min(widest, 72) + 12) / framed.slot);
  const xTicks = names
    .map((name, value) => ({ value, label: truncate(name, stride * framed.slot - 8, FONT_SIZE) }))
    .filter(({ value }) => value % stride === 0);
  return { ...framed, range, xTicks, marks: options.marks ?? 'lines' };
}

export function layoutChart(outputs: readonly Output[], options: LayoutOptions): Layout {
  if (options.transposed) return layoutTransposed(outputs, options);
  const indexes = [...outputs.keys()].filter((index) => !options.hidden?.includes(index));
  const shown = indexes.map((index) => outputs[index]);
  const range = options.range ?? (options.log ? fullRange(shown) : likelyRange(shown));
  const series = indexes.map((index) => outputSeries(outputs[index], index, range, options));
  const step = spacing(shown, range);
  const framed = frame(series, range, step, options);
  const first = series.reduce((x, { points }) => Math.min(x, points[0]?.x ?? x), range[1]);
  return {
    ...framed,
    range,
    highlight: options.highlight,
    signed: options.signed,
    xTicks: outcomeTicks(range, step, first, framed.box.right - framed.box.left),
    marks: options.marks ?? (outputs.length > 1 ? 'lines' : 'bars'),
  };
}
