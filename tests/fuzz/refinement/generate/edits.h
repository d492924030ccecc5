#pragma once

#include "maker.h"

namespace assay::fuzz {

/// Makes one small change at a random place, and keeps the function valid.
void edit(llvm::Function& function, Dice& dice, const Style& style);

/// Another way to compute an instruction, written at the maker's place; null if there is none. It
/// is right on numbers, but may be wrong on undef or poison.
llvm::Value* restate(llvm::Instruction& instruction, Maker& maker);

/// `value` by a detour, of which the same is true.
llvm::Value* disguise(llvm::Value* value, Maker& maker);

} // namespace assay::fuzz
