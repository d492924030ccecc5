#pragma once

#include "rules/repair/proposal.h"

namespace llvm {
class Function;
class Instruction;
class Value;
} // namespace llvm

namespace assay::repair {

/// Two functions that are about to be edited. An edit finds instructions by their position, so it
/// fits each copy of a pair, and each typing of a pattern.
struct Sides {
  Sides(llvm::Function& source, llvm::Function& target);

  llvm::Function& source;
  llvm::Function& target;
  std::vector<llvm::Instruction*> sourceCode; ///< As it was before any edit.
  std::vector<llvm::Instruction*> targetCode;
};

struct Edit {
  Proposal proposal;
  std::function<void(Sides&)> apply;
};

/// How the user wrote the rewrite.
struct Style {
  /// The name of an argument or an instruction; empty if it is not the user's to edit.
  std::function<std::string(const llvm::Value&)> nameOf;
  std::vector<unsigned> constants; ///< The arguments on which a precondition may be proposed.
  /// Whether two arguments have the same type wherever the rewrite applies.
  std::function<bool(unsigned, unsigned)> haveOneType;
  bool isIr = true; ///< Otherwise in Alive's language.
};

/// Each edit that may mend the rewrite.
void addFixes(const Sides& sides, const Style& style, std::vector<Edit>& edits);

/// Each precondition from a small grammar, the weakest first.
void addPreconditions(const Sides& sides, const Style& style, std::vector<Edit>& edits);

/// Each flag that the target lacks.
void addFlags(const Sides& sides, const Style& style, std::vector<Edit>& edits);

/// Doing without each `llvm.assume` and `noundef` of the source.
void addWaivers(const Sides& sides, const Style& style, std::vector<Edit>& edits);

/// See Proposal::Kind::KeepOnlyPrecondition. The source must be one block.
Edit keepingOnlyPrecondition();

} // namespace assay::repair
