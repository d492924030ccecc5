#include "rules/alive/draft.h"

#include "encoders/semantics/limits.h"
#include "rules/alive/cursor.h"

#include <fmt/format.h>

namespace assay::alive {

using namespace patterns;
using llvm::Instruction;

NodeId Draft::leaf(Kind kind, WidthId width) {
  if (pattern.nodes.size() == limits::ruleNodes)
    throw SyntaxError(
        at, fmt::format("a rule may have {} operations and operands at most", limits::ruleNodes));
  Node& node = pattern.nodes.emplace_back();
  node.kind = kind;
  node.type.width = width;
  node.isConstant = kind != Kind::Value;
  return pattern.nodes.size() - 1;
}

NodeId Draft::number(WidthId width, std::int64_t value, Base base) {
  const NodeId id = leaf(Kind::Literal, width);
  (*this)[id].number = llvm::APInt(64, value, /*isSigned=*/true);
  (*this)[id].base = base;
  return id;
}

NodeId Draft::bitsOf(NodeId value, std::int64_t plus) {
  const NodeId id = number(widthOf(value), plus, Base::Width);
  (*this)[id].widthOf = widthOf(value);
  return id;
}

NodeId Draft::instruction(unsigned opcode, WidthId width, llvm::ArrayRef<NodeId> operands) {
  const NodeId id = leaf(Kind::Instruction, width);
  Node& node = (*this)[id];
  node.opcode = opcode;
  node.operands.assign(operands);
  node.isConstant =
      llvm::all_of(operands, [&](NodeId operand) { return (*this)[operand].isConstant; });
  return id;
}

NodeId Draft::binary(unsigned opcode, NodeId left, NodeId right) {
  unify(left, right);
  return instruction(opcode, widthOf(left), {left, right});
}

NodeId Draft::compare(llvm::CmpInst::Predicate predicate, NodeId left, NodeId right) {
  unify(left, right);
  const NodeId id = instruction(Instruction::ICmp, widths.fixed(1), {left, right});
  (*this)[id].predicate = predicate;
  return id;
}

NodeId Draft::select(NodeId condition, NodeId ifTrue, NodeId ifFalse) {
  widths.unify(widthOf(condition), widths.fixed(1), at);
  unify(ifTrue, ifFalse);
  return instruction(Instruction::Select, widthOf(ifTrue), {condition, ifTrue, ifFalse});
}

NodeId Draft::complement(NodeId value) {
  return binary(Instruction::Xor, value, numberLike(value, -1));
}

NodeId Draft::convert(unsigned opcode, NodeId value) {
  const WidthId result = widths.variable();
  if (opcode == Instruction::Trunc)
    widths.requireNarrower(result, widthOf(value), at);
  else
    widths.requireNarrower(widthOf(value), result, at);
  return instruction(opcode, result, value);
}

NodeId Draft::resize(NodeId value) {
  return instruction(Instruction::ZExt, widths.variable(), value);
}

NodeId Draft::call(llvm::Intrinsic::ID intrinsic, llvm::ArrayRef<NodeId> operands) {
  const NodeId id = instruction(Instruction::Call, widthOf(operands[0]), operands);
  (*this)[id].intrinsic = intrinsic;
  (*this)[id].overloads = {(*this)[operands[0]].type};
  return id;
}

NodeId Draft::analysis(Analysis analysis, WidthId width, llvm::ArrayRef<NodeId> operands) {
  const NodeId id = leaf(Kind::Analysis, width);
  (*this)[id].analysis = analysis;
  (*this)[id].operands.assign(operands);
  return id;
}

} // namespace assay::alive
