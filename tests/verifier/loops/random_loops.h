#pragma once

#include <string>
#include <vector>

namespace assay {

/// How many numbers `randomLoops` reads at most.
constexpr std::size_t geneCount = 120;

/// The text of a function `i2 (i2, i2)` with one loop, two in a row, or one in another. `shape`
/// decides the blocks, and each gene one opcode, flag or operand.
std::string randomLoops(const std::string& name, unsigned shape,
                        const std::vector<unsigned>& genes);

} // namespace assay
