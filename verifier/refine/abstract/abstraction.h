#pragma once

#include "encoders/term/graph.h"
#include "verifier/solve/bit_solver.h"

#include <map>
#include <tuple>

namespace assay {

/// Whether the term's own operation is one whose circuit a SAT solver finds hard.
bool isHardOperation(Term term);

/// Decides a formula with its hard operations uninterpreted, for as long as that is enough.
class Abstraction {
public:
  Abstraction(Term formula, Deadline deadline);

  enum class Knowledge : std::uint8_t { Nothing, Lemmas, Everything };

  /// Tells the solver at most that much about an operation. After Unknown, another call goes on
  /// from where this one stopped.
  Answer solve(Budget& budget, Knowledge most = Knowledge::Everything);

  /// The lemmas that have been needed so far, about the true operations.
  llvm::ArrayRef<Term> lemmas() const { return lemmas_; }

  /// Whether some hard operation has been given its circuit.
  bool usedCircuits() const { return usedCircuits_; }

private:
  struct Operation {
    Term original;
    Term precise; ///< On abstract operands.
    Term application;
    unsigned generation; ///< 0 in the formula, 1 in a lemma about that, and so on.
    Knowledge known = Knowledge::Nothing;
  };

  Term abstract(Term term, unsigned generation);
  Term standIn(Term original, Term precise, unsigned generation);
  bool refine(Evaluator& evaluate, Knowledge most);
  void addLemmas(std::size_t index);
  void addMeaning(Operation& operation, Evaluator& evaluate);

  Term formula_;
  BitSolver solver_;
  std::vector<Operation> operations_;
  llvm::DenseMap<Term, Term> abstracted_;
  llvm::DenseSet<Term> applications_;
  /// By operation, parameter, width and operand width.
  std::map<std::tuple<Op, std::uint32_t, unsigned, unsigned>, FunctionSymbol> functions_;
  std::vector<Term> lemmas_;
  unsigned widestDivision_ = 0;
  bool usedCircuits_ = false;
};

} // namespace assay
