// Explores rolls through the joint odds of everything asked of them, which suits a function
// that asks little.
#pragma once

#include <vector>

#include "eval/lazy_roll.hpp"

namespace pipsum {

class Tabulation final : public Exploration {
 public:
  // `allowance` bounds the budget units spent on working out odds.
  Tabulation(double allowance, Budget& budget) : allowance_(allowance), budget_(budget) {}

  std::shared_ptr<const LazyRoll> addRoll(const Dice& dice) override;
  [[nodiscard]] Weight weight() const override;
  bool advance() override;

 private:
  class Roll;

  struct Choice {
    std::size_t row;
    std::size_t end;
  };

  double allowance_;
  Budget& budget_;
  std::vector<std::shared_ptr<Roll>> rolls_;
  // A run repeats the previous run's choices up to the last one that has another answer left.
  std::vector<Choice> choices_;
  std::size_t made_ = 0;
};

}  // namespace pipsum
