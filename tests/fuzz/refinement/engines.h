#pragma once

#include "encoders/semantics/techniques.h"

#include <array>
#include <string_view>

namespace assay::fuzz {

/// One choice of the engine's parts.
struct Engine {
  std::string_view name;
  Techniques techniques;
  unsigned period; ///< It gets one failing pair in so many, since some are slow.
};

constexpr Techniques alone(Finder finder) {
  return {.simplify = false, .split = false, .finder = finder};
}

/// On such small values, running would decide nearly all before a later stage had its turn. Where
/// the source has choices, all but the last need the witnesses too.
constexpr std::array<Engine, 11> engines{{
    {"all", {}, 1},
    {"identity", {.split = false, .finder = Finder::None}, 1},
    {"split", {.simplify = false, .finder = Finder::Circuits}, 1},
    {"cuts", {.alwaysCuts = true}, 1},
    {"run", alone(Finder::Run), 2},
    {"abstract", alone(Finder::Abstract), 2},
    {"cases", alone(Finder::Cases), 4},
    {"circuits", alone(Finder::Circuits), 4},
    {"integers", alone(Finder::Integers), 8},
    {"z3", alone(Finder::Z3), 32},
    {"quantifiers",
     {.simplify = false, .split = false, .witnesses = false, .finder = Finder::Z3},
     32},
}};

} // namespace assay::fuzz
