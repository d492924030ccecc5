#pragma once

#include "rules/alive/draft.h"

namespace assay::alive {

/// A function or a predicate of the language, written as the instructions that compute it.
struct Function {
  enum class Gives : std::uint8_t {
    Number,    ///< From constants.
    Measure,   ///< A number, from any value.
    Condition, ///< From constants, or from any values if there is an analysis.
  };

  llvm::StringLiteral name;
  unsigned arity;
  Gives gives;
  /// Null for a question about the IR, which says nothing about the values.
  NodeId (*build)(Draft&, llvm::ArrayRef<NodeId>);
  /// What decides a predicate on values that are not constants.
  std::optional<patterns::Analysis> analysis = {};
};

llvm::ArrayRef<Function> functions();

/// An operation on constants. Unlike the instruction, a shift by the width or more shifts all out.
NodeId arithmetic(Draft& draft, unsigned opcode, NodeId left, NodeId right);

} // namespace assay::alive
