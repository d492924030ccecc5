#pragma once

#include "rules/alive/widths.h"

#include <llvm/IR/InstrTypes.h>

namespace assay::alive {

using patterns::NodeId;

/// A pattern while it is being read. Each new node notes what it demands of the types, and is a
/// constant if all its operands are.
class Draft {
public:
  patterns::Pattern pattern;
  Widths widths;
  const char* at =
      nullptr; ///< The place to blame if the types do not agree, or the rule is too long.

  patterns::Node& operator[](NodeId id) { return pattern.nodes[id]; }
  WidthId widthOf(NodeId id) const { return pattern.nodes[id].type.width; }
  void unify(NodeId first, NodeId second) { widths.unify(widthOf(first), widthOf(second), at); }

  NodeId leaf(patterns::Kind kind, WidthId width);
  /// A literal that wraps if its type is too narrow.
  NodeId number(WidthId width, std::int64_t value, patterns::Base base = patterns::Base::Zero);
  NodeId numberLike(NodeId like, std::int64_t value) { return number(widthOf(like), value); }
  /// The width of `value`, as a number of its own type.
  NodeId bitsOf(NodeId value, std::int64_t plus = 0);

  NodeId binary(unsigned opcode, NodeId left, NodeId right);
  NodeId compare(llvm::CmpInst::Predicate predicate, NodeId left, NodeId right);
  NodeId select(NodeId condition, NodeId ifTrue, NodeId ifFalse);
  NodeId complement(NodeId value);
  /// `zext`, `sext` or `trunc`.
  NodeId convert(unsigned opcode, NodeId value);
  /// To any type: it zero-extends, truncates or does nothing.
  NodeId resize(NodeId value);
  NodeId instruction(unsigned opcode, WidthId width, llvm::ArrayRef<NodeId> operands);
  /// An intrinsic with the type of its first operand.
  NodeId call(llvm::Intrinsic::ID intrinsic, llvm::ArrayRef<NodeId> operands);
  NodeId analysis(patterns::Analysis analysis, WidthId width, llvm::ArrayRef<NodeId> operands);
};

} // namespace assay::alive
