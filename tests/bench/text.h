#pragma once

#include <fmt/format.h>

#include <string>

namespace assay::bench {

/// The texts for 0 to `count` - 1, joined.
std::string repeat(std::size_t count, const auto& textOf, const char* separator = "") {
  std::string text;
  for (std::size_t index = 0; index < count; ++index)
    text.append(index == 0 ? "" : separator).append(textOf(index));
  return text;
}

} // namespace assay::bench
