#pragma once

#include <cstddef>
#include <cstdint>

/// The limits on input that docs/limits.md states. Each is far above what compilers make.
namespace assay::limits {

// Past these a file is refused, since a parser would already pay for it.

constexpr std::size_t fileMebibytes = 512;
/// Of brackets, of types through their names, and of operators in one affine expression.
constexpr unsigned nesting = 1000;
/// Parsers take quadratic time over a number.
constexpr unsigned digits = 20'000;
/// LLVM's parser spells out each lane of a splat and of a shuffle's mask.
constexpr std::uint64_t speltLanes = 1U << 24;
/// What parsers and verifiers may use to follow chains of metadata and attributes. Linux leaves
/// 128 MiB free below the stack.
constexpr std::size_t stackMebibytes = 120;

// The same for rules in Alive's language.

constexpr unsigned ruleNesting = 100;
constexpr unsigned ruleDigits = 320;
constexpr unsigned ruleIntegerBits = 4096;
/// Merging widths recurses, and listing the typings takes more than linear time.
constexpr std::size_t ruleNodes = 2000;

/// The JSON parser that `merge` uses recurses.
constexpr std::size_t reportNesting = 100;

// Past these one function is `unknown`.

constexpr unsigned integerBits = 16'384;
/// Of a value in LLVM IR, and of the members of its type at any depth.
constexpr unsigned lanes = 65'536;
constexpr unsigned typeDepth = 32;
constexpr unsigned constantExpressionDepth = 8;
constexpr unsigned loopDepth = 64;
constexpr unsigned rank = 256;
/// Of MLIR's regions and calls, into which encoding recurses.
constexpr unsigned regionDepth = 64;
/// Reading an element recurses through the operations that it comes from.
constexpr unsigned tensorChain = 1000;
constexpr std::uint64_t elementsOneByOne = 500'000;

} // namespace assay::limits
