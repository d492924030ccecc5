#pragma once

#include <initializer_list>
#include <iterator>
#include <random>

namespace assay::fuzz {

/// The random choices for one pair.
class Dice {
public:
  Dice(std::uint64_t seed, std::uint64_t pair) : engine_(seed << 32 ^ pair) {}

  unsigned below(std::size_t count) { return engine_() % count; }
  bool percent(unsigned chance) { return below(100) < chance; }

  template <class Range> auto pick(const Range& range) {
    return *std::next(std::begin(range), below(std::size(range)));
  }
  template <class Item> Item pick(std::initializer_list<Item> items) {
    return items.begin()[below(items.size())];
  }

private:
  std::mt19937_64 engine_;
};

} // namespace assay::fuzz
