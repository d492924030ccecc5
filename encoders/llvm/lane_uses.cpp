#include "encoders/llvm/lane_uses.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAArch64.h>
#include <llvm/IR/IntrinsicsARM.h>

namespace assay {
namespace {

namespace id = llvm::Intrinsic;

/// More uses than this are not followed for one result.
constexpr unsigned useLimit = 64;

bool enablesAllLanes(const llvm::CallBase& predicated) {
  const auto* predicate = llvm::dyn_cast<llvm::Constant>(predicated.getArgOperand(0));
  return predicate != nullptr && predicate->isAllOnesValue();
}

bool takesEachLaneOnce(const llvm::Use& use) {
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(use.getUser());
  switch (call != nullptr ? call->getIntrinsicID() : id::not_intrinsic) {
  case id::fma:
  case id::fmuladd:
  case id::sqrt:
  case id::aarch64_neon_vcadd_rot90:
  case id::aarch64_neon_vcadd_rot270:
  case id::arm_mve_vcaddq:
  case id::vector_reduce_fadd:
  case id::vector_reduce_fmul: return true;
  // The accumulators of complex products.
  case id::aarch64_neon_vcmla_rot0:
  case id::aarch64_neon_vcmla_rot90:
  case id::aarch64_neon_vcmla_rot180:
  case id::aarch64_neon_vcmla_rot270: return use.getOperandNo() == 0;
  case id::arm_mve_vcmlaq: return use.getOperandNo() == 1;
  case id::aarch64_sve_fcmla: return use.getOperandNo() == 1 && enablesAllLanes(*call);
  case id::aarch64_sve_fcadd: return enablesAllLanes(*call);
  default:
    return llvm::isa<llvm::BinaryOperator, llvm::FPExtInst, llvm::FPTruncInst>(use.getUser());
  }
}

std::int64_t minLanes(const llvm::Value* value) {
  const auto* type = llvm::dyn_cast<llvm::VectorType>(value->getType());
  return type != nullptr ? type->getElementCount().getKnownMinValue() : 1;
}

/// Where a user's result has the `count` lanes from `first` of an operand: nowhere, or in one
/// place. Nothing if it does anything else with them.
using Place = llvm::SmallVector<std::int64_t, 1>;
using Places = std::optional<Place>;

Places placesInShuffle(const llvm::ShuffleVectorInst& shuffle, std::int64_t first,
                       std::int64_t count) {
  const llvm::ArrayRef<int> mask = shuffle.getShuffleMask();
  const auto isOurs = [&](int entry) { return entry >= first && entry < first + count; };
  const std::int64_t picks = llvm::count_if(mask, isOurs);
  if (picks == 0)
    return Place();
  const auto* start = llvm::find_if(mask, isOurs);
  if (picks != count || !llvm::equal(llvm::ArrayRef(start, count), llvm::seq(first, first + count)))
    return std::nullopt;
  return Place{start - mask.begin()};
}

Places placesAfter(const llvm::Use& use, std::int64_t first, std::int64_t count) {
  const llvm::User* user = use.getUser();
  if (llvm::isa<llvm::UnaryOperator>(user))
    return Place{first};
  if (const auto* shuffle = llvm::dyn_cast<llvm::ShuffleVectorInst>(user);
      shuffle != nullptr && !shuffle->getType()->isScalableTy())
    return placesInShuffle(*shuffle, first + (use.getOperandNo() * minLanes(use.get())), count);

  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(user);
  const bool cuts = call != nullptr && call->getIntrinsicID() == id::vector_extract;
  if (!cuts && (call == nullptr || call->getIntrinsicID() != id::vector_insert))
    return std::nullopt;
  const llvm::Value* part = cuts ? call : call->getArgOperand(1);
  if (part->getType()->isScalableTy() != call->getArgOperand(0)->getType()->isScalableTy())
    return std::nullopt;
  const std::int64_t start =
      llvm::cast<llvm::ConstantInt>(call->getArgOperand(cuts ? 1 : 2))->getSExtValue();
  if (use.getOperandNo() == 1)
    return Place{start + first};
  if (first + count <= start || start + minLanes(part) <= first)
    return cuts ? Place() : Place{first};
  if (cuts && start <= first && first + count <= start + minLanes(part))
    return Place{first - start};
  return std::nullopt;
}

} // namespace

bool feedsOneOperation(const llvm::Instruction& instruction) {
  const std::int64_t count = minLanes(&instruction);
  llvm::SmallVector<std::pair<const llvm::Value*, std::int64_t>> holders{{&instruction, 0}};
  unsigned uses = 0;
  unsigned operations = 0;
  while (!holders.empty()) {
    const auto [holder, first] = holders.pop_back_val();
    for (const llvm::Use& use : holder->uses()) {
      if (++uses > useLimit ||
          llvm::cast<llvm::Instruction>(use.getUser())->getParent() != instruction.getParent())
        return false;
      if (const Places places = placesAfter(use, first, count)) {
        for (std::int64_t place : *places)
          holders.emplace_back(use.getUser(), place);
      } else if (!takesEachLaneOnce(use) || ++operations > 1) {
        return false;
      }
    }
  }
  return operations == 1;
}

} // namespace assay
