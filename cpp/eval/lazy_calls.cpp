// Calls whose pools have too many rolls to visit: which exploration to try, and running it.
#include <algorithm>

#include "eval/interpreter.hpp"
#include "eval/runs.hpp"
#include "eval/sweep.hpp"
#include "eval/tabulation.hpp"

namespace pipsum {
namespace {

// What odds may cost for each run that they might save: a small part of a cheap run, so that
// an attempt which fails loses little.
constexpr double kUnitsPerRun = 60;
constexpr double kLeastAllowance = 50'000;
// Odds get no more than this before a sweep has been tried.
constexpr double kBriefAllowance = 1'000'000;
// A swept turn costs about three plain ones, so failing from both ends loses a quarter.
constexpr double kSweptTurnsPerPlainTurn = 1.0 / 24;
// A sweep that is allowed fewer turns hardly ever finishes.
constexpr double kFewestSweptTurns = 500;

double mostDice(std::span<const Value> arguments) {
  std::int64_t most = 0;
  for (const Value& argument : arguments) {
    if (argument.isPool()) most = std::max(most, argument.pool().dice.count);
  }
  return static_cast<double>(most);
}

}  // namespace

[[gnu::noinline]] Value Interpreter::explore(Function& function, std::span<const Value> arguments) {
  const StackLevel level(stackLevels_);
  const double runs = Runs::count(arguments, function.types(), algebra_);
  const double allowance = kLeastAllowance + kUnitsPerRun * runs;
  const bool isForced = shortcuts_ == Shortcuts::sweepFirst;
  const double turns = runs * mostDice(arguments) * (isForced ? 100 : kSweptTurnsPerPlainTurn);
  if (function.loopVariables.empty() ||
      turns <= std::max(kFewestSweptTurns, 2 * function.failedSweep))
    return tabulate(function, arguments, allowance);
  const double brief = function.hasBeenSwept || isForced ? 0 : std::min(allowance, kBriefAllowance);
  Value result = brief > 0 ? tabulate(function, arguments, brief) : Value();
  if (result.isDefined()) return result;
  result = sweep(function, arguments, turns);
  function.hasBeenSwept = result.isDefined();
  if (result.isDefined()) return result;
  function.failedSweep = turns;
  return brief < allowance ? tabulate(function, arguments, allowance) : Value();
}

Value Interpreter::sweep(Function& function, std::span<const Value> arguments, double allowance) {
  Sweep sweep(allowance, context_.precision, context_.budget);
  for (bool needsWholeRolls = false;;) {
    Value result = attempt(function, arguments, sweep, &sweep, needsWholeRolls);
    if (result.isDefined() || needsWholeRolls || !sweep.revise()) return result;
  }
}

Value Interpreter::tabulate(Function& function, std::span<const Value> arguments,
                            double allowance) {
  if (function.needsWholeRolls) return {};
  Tabulation tabulation(allowance, context_.budget);
  return attempt(function, arguments, tabulation, nullptr, function.needsWholeRolls);
}

Value Interpreter::attempt(Function& function, std::span<const Value> arguments,
                           Exploration& exploration, Sweep* sweep, bool& needsWholeRolls) {
  const StackLevel level(stackLevels_);
  Runs runs(arguments, function.types(), Runs::Plan::inOrder, algebra_, &exploration);
  const std::size_t active = calls_.size();
  const std::size_t open = open_.size();
  const Span span = context_.span;
  const Scope::Mark mark = scope_.enter();
  Value result;
  try {
    result = mixRuns(function, runs, false, sweep);
  } catch (const ExplorationAbandoned& abandoned) {
    if (abandoned.exploration != &exploration) throw;
    needsWholeRolls = abandoned.needsWholeRoll;
    calls_.resize(active);
    open_.resize(open);
    context_.span = span;
  }
  scope_.leave(mark);
  return result;
}

Value Interpreter::runOneTurn(const Function& function, std::span<const Value> arguments,
                              Sweep& sweep) {
  const StackLevel level(stackLevels_);
  const Block& body = function.definition->body;
  Sweep::Paused& next = sweep.draft();
  const auto pausesAt = [&](std::size_t statement, const Value& sequence, Outcome turnsDone) {
    if (turnsDone == algebra_.apply(Prefix::length, sequence).number()) return false;
    // A paused run has no place for the chance that the depth limit has cut it short.
    if (reached_.cutChance > 0) throw ExplorationAbandoned(&sweep, true);
    next.statement = statement;
    next.sequence = sequence;
    next.turnsDone = turnsDone;
    next.variables.clear();
    for (const Slot slot : function.loopVariables[statement])
      next.variables.push_back(scope_[slot]);
    sweep.pause();
    return true;
  };
  std::size_t statement = 0;
  if (const Sweep::Paused* paused = sweep.start()) {
    statement = paused->statement;
    const Loop& loop = std::get<Loop>(body[statement].node);
    for (std::size_t i = 0; i < paused->variables.size(); ++i)
      scope_.assign(function.loopVariables[statement][i], paused->variables[i]);
    const Outcome turn = paused->turnsDone + 1;
    scope_.assign(loop.variable, algebra_.apply(Operator::select, Value(turn), paused->sequence));
    Value result = execute(loop.body);
    if (result.isDefined() || pausesAt(statement++, paused->sequence, turn)) return result;
  } else {
    bind(*function.definition, arguments);
  }
  for (; statement < body.size(); ++statement) {
    if (const auto* loop = body[statement].as<Loop>()) {
      if (pausesAt(statement, sequenceOf(*loop), 0)) return {};
    } else if (Value result = execute({&body[statement], 1}); result.isDefined()) {
      return result;
    }
  }
  return algebra_.emptyDie();
}

}  // namespace pipsum
