#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace assay {

/// The engine's stages, cheapest first. A result names the dearest one that it needed.
enum class Stage : std::uint8_t { Identity, Witnesses, Split, Run, Abstract, Solve };

constexpr std::string_view nameOf(Stage stage) {
  constexpr std::array<std::string_view, 6> names{"identity", "witnesses", "split",
                                                  "run",      "abstract",  "solve"};
  return names[static_cast<unsigned>(stage)];
}

} // namespace assay
