#include "verifier/refine/counterexample/pointers.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {

PointerNames::PointerNames(const Obligation& obligation, const Model& run) {
  Evaluator evaluate(run);
  // A pointer from outside may have the provenance of a block with a name.
  for (const bool hasName : {true, false})
    for (const NamedBlock& block :
         llvm::concat<const NamedBlock>(obligation.source.blocks, obligation.target.blocks))
      if (block.name.empty() != hasName)
        byProvenance_.try_emplace(evaluate(block.provenance).getZExtValue(),
                                  Shown{block.name, evaluate(block.start), evaluate(block.size)});
}

const std::string& PointerNames::nameOf(Shown& block) {
  if (std::exchange(block.isListed, true))
    return block.name;
  if (block.name.empty())
    block.name = fmt::format("block{}", ++unnamed_);
  const std::uint64_t size = block.size.getZExtValue();
  lines_.push_back(
      fmt::format("{}: {} byte{} at {:#x}", block.name,
                  llvm::isUInt<16>(size) ? fmt::to_string(size) : fmt::format("{:#x}", size),
                  size == 1 ? "" : "s", block.start.getZExtValue()));
  return block.name;
}

std::string PointerNames::format(const llvm::APInt& bits) {
  const unsigned width = bits.getBitWidth() - Type::provenanceWidth;
  const llvm::APInt address = bits.trunc(width);
  const std::uint64_t provenance = bits.lshr(width).getZExtValue();
  if (width == 8)
    return fmt::format("{:#04x}{}", address.getZExtValue(),
                       provenance == 0 ? "" : " (of a pointer)");
  if (provenance == 0)
    return address.isZero() ? "null" : fmt::format("{:#x} (in no block)", address.getZExtValue());
  const auto found = byProvenance_.find(provenance);
  if (found == byProvenance_.end() || found->second.start.getBitWidth() != width)
    return fmt::format("{:#x} (provenance {})", address.getZExtValue(), provenance);
  const std::int64_t offset = (address - found->second.start).getSExtValue();
  const std::string& name = nameOf(found->second);
  return llvm::isInt<17>(offset) ? fmt::format("{}{:+}", name, offset)
                                 : fmt::format("{}{:+#x}", name, offset);
}

} // namespace assay
