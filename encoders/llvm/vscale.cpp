#include "encoders/llvm/vscale.h"

#include "encoders/semantics/not_modelled.h"

#include <llvm/IR/Function.h>

namespace assay {
namespace {

/// Only `vscale_range` promises a power of two.
VscaleRange rangeOf(const llvm::Function& function) {
  const llvm::Attribute range = function.getFnAttribute(llvm::Attribute::VScaleRange);
  if (!range.isValid())
    return {};
  return {range.getVScaleRangeMin(), range.getVScaleRangeMax(), true, std::nullopt};
}

bool includes(const VscaleRange& outer, const VscaleRange& inner) {
  return outer.min <= inner.min && (!outer.max || (inner.max && *inner.max <= *outer.max)) &&
         (inner.powersOfTwo || !outer.powersOfTwo);
}

} // namespace

VscaleRange legalVscales(const llvm::Function& source, const llvm::Function& target) {
  const VscaleRange range = rangeOf(source);
  if (!includes(rangeOf(target), range))
    throw NotModelled("a `vscale_range` that is narrower in the target");
  return range;
}

} // namespace assay
