import assert from 'node:assert/strict';
import { test } from 'node:test';
import { messageIn } from '../../dist/lib/index.js';
import { assertClose, engine, refusal, refusalOf, roll } from './support/engine.js';

test('3d6 has its outcomes, counts, chances and statistics', () => {
  const output = roll('3d6 # Strength', { exact: true });
  const counts = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
  assert.equal(output.name, 'Strength');
  assert.equal(output.reading, '3 dice with 6 sides');
  assert.deepEqual(
    output.outcomes,
    Float64Array.from(counts, (_, i) => i + 3),
  );
  assert.deepEqual(
    output.probabilities,
    Float64Array.from(counts, (count) => count / 216),
  );
  assert.deepEqual(
    counts.map((_, i) => output.count(i)),
    counts.map(BigInt),
  );
  assert.equal(output.total, 216n);
  assert.equal(output.scientific(7), '1.25000000000000e-1');
  assert.deepEqual(
    [output.atLeast(16), output.atMost(4), output.between(10, 11), output.exactly(2)].map(
      (chance) => chance.count,
    ),
    [10n, 4n, 54n, 0n],
  );
  assert.equal(output.between(9.5, 11.5).probability, 0.25);
  const { mean, variance, min, max, lowerQuartile, median, upperQuartile, mode, modeCount } =
    output;
  assert.deepEqual(
    [mean, variance, min, max, lowerQuartile, median, upperQuartile, mode, modeCount],
    [10.5, 8.75, 3, 18, 8, 10, 13, 10, 2],
  );
  assert.deepEqual(
    [0, 0.5, 0.51, 1].map((p) => output.quantile(p)),
    [3, 10, 11, 18],
  );
});

test('one outcome is read without the column, however long the range', () => {
  for (const source of ['3d6', 'd{1,5,100}', '(d8 - 4) * 2251799813685247', 'd1']) {
    const output = roll(source);
    const alone = Array.from({ length: output.size }, (_, row) => output.outcome(row));
    assert.deepEqual(alone, [...output.outcomes]);
    assert.deepEqual([output.outcome(-1), output.outcome(output.size)], [NaN, NaN]);
  }
});

test('only what cannot fail is certain', () => {
  assert.equal(roll('100d6').atLeast(101).probability, 1);
  assert.equal(roll('100d6').atLeast(101).certain, false);
  assert.equal(roll('100d6').atLeast(100).certain, true);
});

test('what lies past a cut explosion is rare, not impossible', () => {
  const output = roll('d6!');
  assertClose(output.atLeast(1000).below, 6 ** -16);
  assert.equal(output.atMost(1000).certain, false);
  assert.equal(output.atMost(0).below, undefined);
  assertClose(roll('-2d6!').atMost(-1000).below, 2 * 6 ** -16);
  assertClose(roll('d6! > 1000').exactly(1).below, 6 ** -16);
});

test('each line is an output, and variables reach both languages', () => {
  const variables = { n: 2, sides: 4 };
  const { outputs, language } = engine.evaluate('($n)d$sides\n\n# a remark\nd6 + $n', {
    variables,
  });
  assert.equal(language, 'notation');
  assert.deepEqual(
    outputs.map(({ name, mean }) => [name, mean]),
    [
      ['($n)d$sides', 5],
      ['d6 + $n', 5.5],
    ],
  );
  assert.equal(roll('output $n d$sides', { variables }).mean, 5);
  assert.match(refusal('$n').message, /\$n has no value/);
});

test('the language is told from the text unless it is given', () => {
  const languageOf = (source, options) => engine.evaluate(source, options).language;
  assert.equal(languageOf('output 4d6d1'), 'anydice');
  assert.equal(languageOf('2d6[output] # loop X: output'), 'notation');
  assert.equal(languageOf('OUTPUT: 4d6kh3\nOutput 4dF'), 'notation');
  assert.equal(refusal('3d6', { language: 'anydice' }).code, 'syntax');
  assert.equal(refusal('output 3d6', { language: 'notation' }).code, 'syntax');
});

test('a refusal has a code, a place and both languages, and the engine goes on', () => {
  const error = refusal('\ufeff3d6\r\n\r\nd4[🎲] + d0');
  assert.deepEqual([error.code, error.line, error.column], ['evaluation', 3, 10]);
  assert.equal(error.message, 'A die needs at least one side.');
  assert.equal(messageIn(error, 'zh'), '骰子至少要有一个面。');
  assert.equal(roll('2d6').mean, 7);
});

test('misuse by the calling program is not a refusal', () => {
  assert.throws(() => engine.evaluate('d6', { language: 'klingon' }), TypeError);
  assert.throws(() => engine.evaluate('d6', { variables: { n: 1.5 } }), TypeError);
  assert.throws(() => engine.evaluate('d6', { timeLimitMs: -1 }), TypeError);
  assert.throws(() => engine.evaluate(6), TypeError);
  assert.throws(() => roll('d6').count(0), TypeError);
  assert.throws(() => roll('d6').scientific(6), RangeError);
  assert.equal(roll('d6', { timeLimitMs: Infinity }).mean, 3.5);
});

test('a duel gives Project Euler 205, and says which side is wrong', () => {
  const { win, tie, lose, margin } = engine.duel('9d4', '6d6', { exact: true, margin: true });
  assert.equal(win.count * 84934656n, win.total * 48679795n);
  assert.equal(win.count + tie.count + lose.count, 4n ** 9n * 6n ** 6n);
  assert.equal(margin.atLeast(1).count, win.count);
  const error = refusalOf(() => engine.duel('d6', 'd6\nd8'));
  assert.deepEqual([error.side, error.line], ['b', 2]);
});
