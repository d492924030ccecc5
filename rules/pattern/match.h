#pragma once

#include "rules/pattern/emit.h"

namespace assay::patterns {

/// What the nodes and widths of a pattern stand for at one place in a function.
class Match {
public:
  /// The pattern's source, with its root at this instruction. Operands are matched in the order
  /// written, and the instruction may have more flags than the pattern. Constant expressions and
  /// the precondition are left for the caller.
  static std::optional<Match> find(const Pattern& pattern, llvm::Instruction& root);

  /// Binds a node and all below it, and returns whether that agrees with what was bound before.
  bool bind(NodeId node, llvm::Value& value);

  std::vector<llvm::Value*> values; ///< By node.
  /// The constants that the source's literals and constant expressions must turn out to be.
  std::vector<std::pair<NodeId, llvm::Value*>> expected;
  Typing typing; ///< Zero where nothing has been seen.
  llvm::ElementCount lift = llvm::ElementCount::getFixed(0);

private:
  explicit Match(const Pattern& pattern);
  bool bindType(const NodeType& type, const llvm::Type& actual);

  const Pattern* pattern_;
};

/// Whether it is a number, or a vector of numbers: no expression, undef or poison.
bool isPlainConstant(const llvm::Value& value);

/// The mask of a shuffle, or the indices of an `extractvalue`.
std::vector<int> indicesOf(const llvm::Instruction& instruction);

} // namespace assay::patterns
