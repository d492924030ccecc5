#pragma once

#include "rules/pattern/typing.h"

#include <llvm/IR/Instruction.h>

namespace assay::patterns {

/// Makes the IR of a pattern's nodes at one typing, for proofs and for rewrites alike.
struct Emitter {
  llvm::Module& module;
  Typing typing;
  /// If not zero, each scalar stands for a vector of so many lanes.
  llvm::ElementCount lift = llvm::ElementCount::getFixed(0);

  llvm::Type* typeOf(const NodeType& type) const;

  /// Makes a literal or an instruction, and folds nothing. `values` holds the operands, by node.
  llvm::Value* emit(const Node& node, llvm::ArrayRef<llvm::Value*> values,
                    llvm::InsertPosition where) const;
};

} // namespace assay::patterns
