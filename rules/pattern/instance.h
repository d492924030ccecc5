#pragma once

#include "encoders/semantics/obligation.h"
#include "rules/pattern/emit.h"
#include "rules/pattern/partial_undef.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/IR/Module.h>

namespace assay::patterns {

/// A pattern at one typing, as functions of its inputs: `@src`, `@tgt` and perhaps `@pre`.
class Instance {
public:
  /// The pattern and the context must outlive it. Throws NotModelled.
  Instance(const Pattern& pattern, const Typing& typing, llvm::LLVMContext& context);

  /// These may be edited, as long as they keep their arguments.
  llvm::Function& source() const { return *source_; }
  llvm::Function& target() const { return *target_; }
  void swapSides() { std::swap(source_, target_); }
  /// Narrows the claim to one value of an argument, which takes its place in the code. An argument
  /// that is no integer stays in the code.
  void pin(unsigned argument, const llvm::APInt& value);

  /// The source's `freeze`s that other code may see. The target holds a copy of each.
  llvm::ArrayRef<NodeId> frozen() const { return frozen_; }
  /// Narrows the claim to places where nothing else sees what the source freezes.
  void hideFreezes() { frozenNames_.clear(); }
  /// Widens the claim to analysed inputs that are partly undef, and returns whether that adds to
  /// it. This comes after all other changes.
  bool spreadUndef();

  /// The node that an argument, or an instruction of the target, was made for.
  const Node& nodeOf(const llvm::Value& value) const { return *nodes_.at(&value); }

  /// The claim that the target refines the source wherever the rule applies.
  Obligation encode(Graph& graph, const EncodingOptions& options) const;

  std::string print() const;

private:
  llvm::Function* define(llvm::StringRef name, const NodeType& result, llvm::ArrayRef<NodeId> roots,
                         std::vector<llvm::Value*>& values);
  llvm::Function* defineSide(llvm::StringRef name, NodeId root);
  llvm::Function* definePrecondition();
  bool isNoUndef(NodeId input) const;
  void observeFreezes(Obligation& obligation) const;
  void addPrecondition(Obligation& obligation, Graph& graph, EncodingOptions options) const;

  const Pattern& pattern_;
  llvm::Module module_;
  Emitter emitter_;
  std::vector<NodeId> inputs_;
  std::vector<NodeId> frozen_;
  llvm::StringMap<NodeId> frozenNames_; ///< As the encoder names them, alike on both sides.
  std::vector<Spread> spreads_;
  llvm::DenseMap<const llvm::Value*, const Node*> nodes_;
  std::optional<std::pair<unsigned, llvm::APInt>> pinned_;
  llvm::Function* source_ = nullptr;
  llvm::Function* target_ = nullptr;
  llvm::Function* precondition_ = nullptr;
};

} // namespace assay::patterns
