#pragma once

#include "encoders/semantics/techniques.h"

#include <array>
#include <string_view>

namespace assay::fuzz {

/// One choice of the engine's parts.
struct Engine {
  std::string_view name;
  Techniques techniques;
  unsigned period; ///< It gets one pair in so many, since some are slow.
};

constexpr Techniques alone(Finder finder) {
  return {.simplify = false, .split = false, .finder = finder};
}

/// On such small values, running would decide nearly all before a later stage had its turn. Where
/// the source has choices, all but the last need the witnesses too.
constexpr std::array<Engine, 10> engines{{
    {"all", {}, 1},
    {"identity", {.split = false, .finder = Finder::None}, 2},
    {"split", {.simplify = false, .finder = Finder::Circuits}, 4},
    {"run", alone(Finder::Run), 4},
    {"abstract", alone(Finder::Abstract), 4},
    {"cases", alone(Finder::Cases), 16},
    {"circuits", alone(Finder::Circuits), 8},
    {"integers", alone(Finder::Integers), 128},
    {"z3", alone(Finder::Z3), 128},
    {"quantifiers",
     {.simplify = false, .split = false, .witnesses = false, .finder = Finder::Z3},
     128},
}};

} // namespace assay::fuzz
