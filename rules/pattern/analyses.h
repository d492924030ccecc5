#pragma once

#include "rules/pattern/emit.h"

namespace assay::patterns {

/// What LLVM's analyses answer at an instruction, as a constant of the node's type. They only
/// choose where a rule applies: the change is still checked.
llvm::Constant* analyse(const Node& node, llvm::ArrayRef<llvm::Value*> values, llvm::Type& type,
                        const llvm::Instruction& where);

} // namespace assay::patterns
