#pragma once

#include "encoders/semantics/float/float_ops.h"

#include <optional>

namespace assay {

/// The name of the choice by which the source's result may be a neighbour of the nearest float.
inline constexpr const char* errorAtConstants = "error";

/// A C library function such as `sin` at constants, by this machine's library: the nearest float,
/// or a neighbour if that is inexact. Nothing for other operands or functions.
/// A verdict that uses it must say so, since no IR promises any accuracy.
std::optional<Lane> libraryValue(Execution& execution, const FloatOps& ops, const std::string& name,
                                 llvm::ArrayRef<Lane> operands);

/// The same for numbers, without flags or a choice of NaN, and stated with the verdict. May be
/// null.
Term libraryNumberAt(Execution& execution, FloatFormat format, const std::string& name,
                     llvm::ArrayRef<Term> numbers);

/// What a verdict that uses such a value says.
std::string accuracyOf(const std::string& name);

} // namespace assay
