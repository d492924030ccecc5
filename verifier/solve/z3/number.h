#pragma once

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/StringRef.h>
#include <z3++.h>

namespace assay {

/// A value from one of Z3's models: a Boolean, or a number that fits the width unsigned.
inline llvm::APInt numberIn(const z3::expr& value, unsigned width) {
  if (value.is_true() || value.is_false())
    return {1, value.is_true() ? 1U : 0U};
  std::string digits;
  if (!value.is_numeral(digits))
    throw z3::exception("a model's value is not a number");
  return {width, digits, 10};
}

} // namespace assay
