import { askPython } from '../peers.js';
import { time, times } from '../report.js';
import { LIMIT_MS, listed, RUNS, runAll, sample } from '../saved-programs.js';

// A race is close unless Pipsum is this many times as fast.
const CLOSE = 2;
const SHORT_MS = 1;
const REMATCH_ROUNDS = 40;
const REMATCH_RUNS = 20;

const sum = (runs) => runs.reduce((total, { ms }) => total + ms, 0);

function sameMeans(ours, theirs) {
  if (!ours || !theirs) return !ours && !theirs;
  const same = (mean, i) =>
    mean === null
      ? Number.isNaN(ours[i])
      : Math.abs(ours[i] - mean) <= 1e-8 * Math.max(1, Math.abs(mean));
  return ours.length === theirs.length && theirs.every(same);
}

/** The programs that the peer finishes, each with both sides' results. */
function race(engine, programs, runs) {
  const sources = programs.map(({ source }) => source);
  const replies = askPython('anydyce_programs.py', { sources, limit_ms: LIMIT_MS, runs });
  const theirs = replies.filter(({ finished }) => finished);
  const finishedByPeer = programs.filter((_, i) => replies[i].finished);
  return runAll(engine, finishedByPeer, runs).map((ours, i) => ({
    ...ours,
    source: finishedByPeer[i].source,
    peer: theirs[i],
  }));
}

const isClose = ({ ms, peer }) => peer.ms < SHORT_MS && CLOSE * ms > peer.ms;
const isSlower = ({ ms, finished, overflowed, peer }) => !(finished || overflowed) || ms > peer.ms;

/**
 * Three runs of a few dozen microseconds cannot decide a close race: a shared machine runs at half
 * speed for seconds on end. So each side goes round the programs many times, and keeps its best.
 */
function rematch(engine, programs) {
  const results = race(engine, Array(REMATCH_ROUNDS).fill(programs).flat(), REMATCH_RUNS);
  const best = (rounds) => rounds.reduce((a, b) => (b.ms < a.ms ? b : a));
  return [...Map.groupBy(results, ({ id }) => id).values()].map((rounds) => ({
    ...best(rounds),
    peer: best(rounds.map(({ peer }) => peer)),
  }));
}

export function anydyce({ engine, report, cases, every }) {
  const all = sample(cases, every);
  const results = race(engine, all, RUNS);
  const peerTotal = sum(results.map(({ peer }) => peer));
  const ratio = peerTotal / sum(results);
  const unlike = results.filter(({ means, peer }) => !sameMeans(means, peer.means));
  const differing = unlike.filter(({ overflowed }) => !overflowed);
  const past64Bits = unlike.filter(({ overflowed }) => overflowed);

  const close = results.filter(isClose);
  const rematches = rematch(engine, close).sort((a, b) => b.ms / b.peer.ms - a.ms / a.peer.ms);
  const slower = [...results.filter((each) => !isClose(each)), ...rematches].filter(isSlower);

  report.note(
    `Peer: anydyce, which finished ${results.length} of ${all.length} programs in 5 s each. ` +
      `Best of up to ${RUNS} runs on both sides. The means of all outputs are compared. ` +
      `Pipsum was slower on ${results.filter(isSlower).length} in those runs; the ${close.length} ` +
      `short, close races were run again, ${REMATCH_ROUNDS * REMATCH_RUNS} times on each side.`,
  );
  report.table([
    {
      Pipsum: time(sum(results)),
      Peer: time(peerTotal),
      Ratio: times(ratio),
      Target: report.target('100×', ratio >= 100),
      'Slower on': `${slower.length} (${report.target('none', slower.length === 0)})`,
      Answers: `${differing.length} unlike (${report.answers(differing.length === 0)})`,
    },
  ]);
  const ratioOf = ({ id, ms, peer }) => `${id} (${time(ms)} against ${time(peer.ms)})`;
  if (close.length > 0) report.note(`Closest: ${rematches.slice(0, 10).map(ratioOf).join(', ')}`);
  listed(report, 'Slower', slower);
  listed(report, 'Unlike', differing);
  listed(report, 'Refused for a number past 64 bits, which the peer allows', past64Bits);
}
