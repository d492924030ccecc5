#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace assay {

/// How many numbers `randomLoops` reads at most.
constexpr std::size_t geneCount = 120;

/// Where a loop keeps one of the values that it carries. The global is `@kept`.
enum class Storage : std::uint8_t { Phi, Local, Global };

/// The text of a function `i2 (i2, i2)` with one loop, two in a row, or one in another. `shape`
/// decides the blocks, and each gene one opcode, flag or operand.
std::string randomLoops(const std::string& name, unsigned shape, Storage storage,
                        const std::vector<unsigned>& genes);

} // namespace assay
