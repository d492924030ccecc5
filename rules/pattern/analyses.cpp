#include "rules/pattern/analyses.h"

#include "rules/pattern/match.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>
#include <llvm/Support/KnownBits.h>

namespace assay::patterns {

llvm::Constant* analyse(const Node& node, llvm::ArrayRef<llvm::Value*> values, llvm::Type& type,
                        const llvm::Instruction& where) {
  const llvm::Value* first = values[node.operands.front()];
  const llvm::Value* last = values[node.operands.back()];
  const llvm::SimplifyQuery query(where.getDataLayout(), &where);
  const auto known = [&](const llvm::Value* value) { return llvm::computeKnownBits(value, query); };
  const auto answer = [&](bool yes) { return llvm::ConstantInt::getBool(&type, yes); };
  const auto never = [&](llvm::OverflowResult result) {
    return answer(result == llvm::OverflowResult::NeverOverflows);
  };
  using enum Analysis;
  switch (node.analysis) {
  case OneUse: return answer(!llvm::isa<llvm::Constant>(first) && first->hasOneUse());
  case IsConstant: return answer(isPlainConstant(*first));
  case NoUndef: return answer(llvm::isGuaranteedNotToBeUndefOrPoison(first));
  case PowerOfTwo: return answer(llvm::isKnownToBeAPowerOfTwo(first, /*OrZero=*/false, query));
  case PowerOfTwoOrZero: return answer(llvm::isKnownToBeAPowerOfTwo(first, /*OrZero=*/true, query));
  case MaskedZero: return answer((known(first) & known(last)).isZero());
  case NoSignedAddWrap: return never(llvm::computeOverflowForSignedAdd(first, last, query));
  case NoUnsignedAddWrap: return never(llvm::computeOverflowForUnsignedAdd(first, last, query));
  case NoSignedSubWrap: return never(llvm::computeOverflowForSignedSub(first, last, query));
  case NoUnsignedSubWrap: return never(llvm::computeOverflowForUnsignedSub(first, last, query));
  case NoSignedMulWrap: return never(llvm::computeOverflowForSignedMul(first, last, query));
  case NoUnsignedMulWrap: return never(llvm::computeOverflowForUnsignedMul(first, last, query));
  case KnownZeros: return llvm::ConstantInt::get(&type, known(first).Zero);
  case KnownOnes: return llvm::ConstantInt::get(&type, known(first).One);
  case SignBits: return llvm::ConstantInt::get(&type, llvm::ComputeNumSignBits(first, query.DL));
  }
  llvm_unreachable("unknown analysis");
}

} // namespace assay::patterns
