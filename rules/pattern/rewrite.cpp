/// Whether rewriting ends cannot be decided, so it is watched. Each new instruction is one
/// generation younger than the one that it replaces, and is looked at before anything else. Rules
/// that go round, or that grow the code without end, thus soon make a long line of generations.

#include "rules/pattern/rewrite.h"

#include "rules/pattern/replace.h"
#include "rules/rule.h"

#include <fmt/format.h>
#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/ValueHandle.h>
#include <llvm/Transforms/Utils/Local.h>

namespace assay::patterns {
namespace {

using llvm::Instruction;

class Rewriter {
public:
  Rewriter(llvm::ArrayRef<Pattern> patterns, llvm::ArrayRef<unsigned> allowed,
           llvm::Function& function)
      : patterns_(patterns), allowed_(allowed), function_(function),
        mostGenerations_(1000 + 2 * size_t{function.getInstructionCount()}),
        lastUse_(patterns.size()) {}

  bool run() {
    for (size_t before = -1; before != rewrites_;) {
      before = rewrites_;
      sweep();
    }
    return rewrites_ > 0;
  }

private:
  /// Unreachable code is left out, since an instruction there may be its own operand.
  void sweep() {
    for (llvm::BasicBlock* block : llvm::post_order(&function_))
      for (Instruction& instruction : llvm::reverse(*block))
        pending_.emplace_back(&instruction);
    while (!pending_.empty()) {
      auto* root = llvm::cast_if_present<Instruction>(static_cast<llvm::Value*>(pending_.back()));
      pending_.pop_back();
      if (root && !root->use_empty())
        visit(*root);
    }
  }

  void visit(Instruction& root) {
    for (auto [index, pattern] : llvm::enumerate(patterns_)) {
      const std::optional<Replacement> replacement = buildReplacement(pattern, root, allowed_);
      if (!replacement)
        continue;
      lastUse_[index] = ++rewrites_;
      replace(root, *replacement);
      return;
    }
  }

  void replace(Instruction& root, const Replacement& replacement) {
    const size_t generation = generations_.lookup(&root) + 1;
    if (generation > mostGenerations_ || rewrites_ > 100 * mostGenerations_)
      giveUp();
    for (Instruction* made : llvm::reverse(replacement.made)) {
      generations_[made] = generation;
      pending_.emplace_back(made);
    }
    if (llvm::is_contained(replacement.made, replacement.value))
      replacement.value->takeName(&root);
    root.replaceAllUsesWith(replacement.value);
    llvm::RecursivelyDeleteTriviallyDeadInstructions(&root);
  }

  [[noreturn]] void giveUp() const {
    std::vector<std::string> names;
    for (auto [pattern, lastUse] : llvm::zip_equal(patterns_, lastUse_))
      if (lastUse > rewrites_ - mostGenerations_ / 2)
        names.push_back("`" + pattern.name + "`");
    throw RuleFault(fmt::format("would rewrite forever: {} still {} after {} rewrites",
                                fmt::join(names, ", "), names.size() == 1 ? "applies" : "apply",
                                rewrites_ - 1));
  }

  llvm::ArrayRef<Pattern> patterns_;
  llvm::ArrayRef<unsigned> allowed_;
  llvm::Function& function_;
  size_t mostGenerations_;
  std::vector<size_t> lastUse_; ///< For each pattern, the number of its last rewrite.
  size_t rewrites_ = 0;
  std::vector<llvm::WeakVH> pending_;
  llvm::DenseMap<const Instruction*, size_t> generations_;
};

} // namespace

bool rewriteWith(llvm::ArrayRef<Pattern> patterns, llvm::ArrayRef<unsigned> allowed,
                 llvm::Function& function) {
  return Rewriter(patterns, allowed, function).run();
}

} // namespace assay::patterns
