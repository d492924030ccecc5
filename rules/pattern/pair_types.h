#pragma once

#include "rules/pattern/from_pair.h"

#include <llvm/ADT/DenseMap.h>

namespace llvm {
class CallInst;
class Constant;
class Instruction;
class Use;
} // namespace llvm

namespace assay::patterns {

/// Turns the types and the constants of a pair into those of its pattern. All integers that are
/// written with one width keep sharing a width. Throws NotModelled.
class PairTypes {
public:
  PairTypes(Pattern& pattern, PairWidths widths) : pattern_(pattern), widths_(widths) {}

  /// `name` is that of a value of this type.
  NodeType typeOf(const llvm::Type& type, const std::string& name);

  /// Adds the nodes for an operand that is a constant.
  NodeId addConstant(const llvm::Use& use);

  /// Notes what an instruction demands of its widths.
  void constrain(const llvm::Instruction& instruction);

  /// To be called last. Says how the constants were read.
  void finish();

private:
  /// A constant, and how it is read if its width stays a variable.
  struct Reading {
    WidthId width;
    std::string text;
  };

  WidthId widthFor(unsigned bits, bool isFixed, const std::string& name);
  NodeId addLane(const llvm::Constant& constant, NodeType type, bool isCompared);
  void generalise(Node& literal, bool isCompared);
  void constrainCall(const llvm::CallInst& call);
  Width* widthOf(const llvm::Type& type);
  void pin(const llvm::Type& type);

  Pattern& pattern_;
  PairWidths widths_;
  llvm::DenseMap<std::pair<unsigned, unsigned>, WidthId> ids_; ///< By bits, and whether fixed.
  std::vector<Reading> readings_;
};

} // namespace assay::patterns
