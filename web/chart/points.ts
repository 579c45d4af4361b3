// Chooses the rows worth drawing: at most one for each pixel column.
import type { Column } from '../engine/column.ts';
import type { Output, View } from '../engine/output.ts';

/** Outcomes from the first to the second, both included. */
export type Range = readonly [low: number, high: number];

const BLOCK = 512;

/** For each block of rows, its highest row plus one; 0 until first needed. */
const blockPeaks = new WeakMap<Column, Int32Array>();

function isHigher(column: Column, row: number, other: number): boolean {
  const [a, b] = [column.scaled(row), column.scaled(other)];
  if (a.exponent === b.exponent) return a.mantissa > b.mantissa;
  return column.log10(row) > column.log10(other);
}

function scan(column: Column, start: number, end: number): number {
  let peak = start;
  for (let row = start + 1; row < end; row++) if (isHigher(column, row, peak)) peak = row;
  return peak;
}

/** The highest row in [start, end). Remembering whole blocks keeps zooming cheap. */
function peakRow(column: Column, start: number, end: number): number {
  if (end - start < 2 * BLOCK) return scan(column, start, end);
  const peaks = blockPeaks.get(column) ?? new Int32Array(Math.ceil(column.length / BLOCK));
  blockPeaks.set(column, peaks);
  let peak = start;
  for (let from = start; from < end; ) {
    const block = Math.floor(from / BLOCK);
    const to = Math.min(end, (block + 1) * BLOCK);
    const isWhole = to - from === BLOCK;
    if (isWhole) peaks[block] ||= scan(column, from, to) + 1;
    const candidate = isWhole ? peaks[block] - 1 : scan(column, from, to);
    if (isHigher(column, candidate, peak)) peak = candidate;
    from = to;
  }
  return peak;
}

/** The rows in `range`; of those that share a pixel column, the highest. */
export function visibleRows(output: Output, view: View, range: Range, pixels: number): number[] {
  const [low, high] = range;
  const [start, end] = [output.indexAtLeast(low), output.indexAtLeast(high + 1)];
  if (end - start <= pixels) return Array.from({ length: end - start }, (_, i) => start + i);
  const column = output.column(view);
  const rows: number[] = [];
  for (let pixel = 1, from = start; pixel <= pixels; pixel++) {
    const to = pixel === pixels ? end : output.indexAtLeast(low + ((high - low) * pixel) / pixels);
    if (to > from) rows.push(peakRow(column, from, to));
    from = to;
  }
  // The ends are where a log scale reaches furthest.
  return [...new Set([start, ...rows, end - 1])];
}

function union(ranges: Range[]): Range {
  if (ranges.length === 0) return [0, 1];
  return ranges.reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]);
}

export function fullRange(outputs: readonly Output[]): Range {
  return union(outputs.filter(({ size }) => size > 0).map(({ min, max }) => [min, max]));
}

/** A range this short is shown whole, however thin its tails. */
const SHORT_RANGE = 40;

/** Where the probability is: without the tails that are too thin to see. */
export function likelyRange(outputs: readonly Output[]): Range {
  const ranges = outputs
    .filter(({ size }) => size > 0)
    .map((output): Range => {
      const { min, max, cut } = output;
      if (!cut && max - min <= SHORT_RANGE) return [min, max];
      const tail = cut ? 1e-3 : 5e-5;
      const [low, high] = [output.quantile(tail), output.quantile(1 - tail)];
      return high - low > 0.8 * (max - min) ? [min, max] : [low, high];
    });
  return union(ranges);
}

/** The smallest gap between neighbouring outcomes, judged from the first few in `range`. */
export function spacing(outputs: readonly Output[], [low, high]: Range): number {
  const seen = new Set<number>();
  for (const output of outputs) {
    const start = output.indexAtLeast(low);
    for (let row = start; row < start + 400 && output.outcome(row) <= high; row++)
      seen.add(output.outcome(row));
  }
  const sorted = Float64Array.from(seen).sort();
  let gap = Infinity;
  for (let i = 1; i < sorted.length; i++) gap = Math.min(gap, sorted[i] - sorted[i - 1]);
  return gap === Infinity ? 1 : gap;
}
