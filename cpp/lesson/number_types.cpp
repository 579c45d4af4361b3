#include "lesson/number_types.hpp"

#include <cstdint>
#include <limits>

#include "lesson/table.hpp"
#include "lesson/window.hpp"

namespace pipsum::lesson {
namespace {

template <class Count>
Overflow firstOverflow(int sides) {
  constexpr int kBits = std::numeric_limits<Count>::digits;
  Tally tally;
  for (int dice = 1;; ++dice) {
    const int middle = dice * (sides + 1) / 2;
    const BigInt count = byWindow<BigInt>(dice, sides, tally)[middle];
    if (count < power(BigInt(2), kBits)) continue;
    // A double that has just passed 2^53 still fits in 64 bits.
    const Count held = byTable<Count>(dice, sides, tally)[middle];
    return {kBits, dice, middle, count, static_cast<std::uint64_t>(held)};
  }
}

std::vector<double> probabilities(const Row<double>& counts, int dice, int sides) {
  std::vector<double> result(counts.begin() + dice, counts.end());
  const double rolls = wholePower(sides, dice);
  for (double& value : result) value /= rolls;
  return result;
}

}  // namespace

std::vector<Overflow> overflows(int sides) {
  return {firstOverflow<std::uint32_t>(sides), firstOverflow<double>(sides),
          firstOverflow<std::uint64_t>(sides)};
}

Rounding rounding(int dice, int sides) {
  Tally tally;
  return {probabilities(byTable<double>(dice, sides, tally), dice, sides),
          probabilities(byWindow<double>(dice, sides, tally), dice, sides)};
}

}  // namespace pipsum::lesson
