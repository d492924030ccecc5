#pragma once

#include "encoders/term/term.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Allocator.h>

#include <array>
#include <deque>

namespace assay {

/// An uninterpreted function of one Graph.
struct FunctionSymbol {
  std::uint32_t number;
};

/// Owns terms and shares equal ones. A term keeps the form it was built in, so that replay can
/// evaluate what the semantics wrote: the graph only folds operations whose constant operands
/// decide them. Everything else is the Simplifier's work.
class Graph {
public:
  Graph() = default;
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  Term constant(const llvm::APInt& value);
  /// `value` is truncated to the width.
  Term constant(unsigned width, std::uint64_t value);
  Term boolean(bool value) {
    Term& known = booleans_[value ? 1 : 0];
    if (!known)
      known = constant(1, value ? 1 : 0);
    return known;
  }

  /// A new variable on every call.
  Term variable(std::string name, unsigned width, Role role = Role::Input, Term standsFor = {},
                Hint hint = {});

  /// A new function on every call. Its role is Input or TargetFixed: later choices are variables.
  FunctionSymbol function(std::string name, unsigned width, Role role = Role::Input);
  /// The same input function for each call with one name, so that both sides can apply it.
  FunctionSymbol sharedFunction(const std::string& name, unsigned width);
  /// A function of one index with these values, of at most 64 bits. Equal tables are one function.
  FunctionSymbol table(unsigned width, std::vector<std::uint64_t> values);
  Term apply(FunctionSymbol function, llvm::ArrayRef<Term> arguments);

  /// The general constructor; build.h has one function per operation.
  Term make(Op op, unsigned width, llvm::ArrayRef<Term> operands, std::uint32_t parameter = 0);

  /// The operation of `term` on other operands of the same widths.
  Term withOperands(Term term, llvm::ArrayRef<Term> operands);

  /// One more than the greatest id.
  std::uint32_t size() const { return size_; }

private:
  /// With its hash beside it, a probe that misses does not have to fetch the node.
  using Slot = std::pair<const Node*, std::uint32_t>;
  struct SlotInfo : llvm::DenseMapInfo<Slot> {
    static unsigned getHashValue(Slot slot) { return slot.second; }
    static bool isEqual(Slot left, Slot right);
  };
  struct ConstantInfo : llvm::DenseMapInfo<llvm::APInt> {
    static unsigned getHashValue(const llvm::APInt& value);
  };

  Term foldConstants(Op op, unsigned width, llvm::ArrayRef<Term> operands, std::uint32_t parameter);
  Term intern(Op op, unsigned width, llvm::ArrayRef<Term> operands, std::uint32_t parameter);
  Node* allocate(Op op, unsigned width);

  llvm::BumpPtrAllocator allocator_;
  llvm::DenseSet<Slot, SlotInfo> operations_;
  llvm::DenseMap<llvm::APInt, Term, ConstantInfo> constants_;
  std::array<Term, 2> booleans_;
  std::deque<llvm::APInt> values_;
  std::deque<Symbol> symbols_;
  llvm::StringMap<FunctionSymbol> sharedFunctions_;
  std::vector<FunctionSymbol> tables_;
  std::uint32_t size_ = 0;
};

} // namespace assay
