#pragma once

#include "verifier/refine/cuts/cut_table.h"

#include <llvm/ADT/DenseSet.h>

#include <functional>

namespace assay {

/// Thrown where a proof by cuts cannot go on.
struct CannotUnfold {};

/// Puts replacements and meanings for stand-ins. A function that stays is any list of values, so
/// what holds for it holds for the true one.
class Unfolder {
public:
  /// Which values to unfold. That comes before their replacement.
  using IsOpen = std::function<bool(const Cut&)>;
  /// What to put for a variable that was there before the unfolder.
  using Rename = std::function<Term(Term)>;

  /// Throws CannotUnfold after `limit` terms.
  Unfolder(const CutTable& table, IsOpen isOpen, std::size_t limit, Rename rename = {});

  Term operator()(Term term);
  Lane operator()(Lane lane) { return {(*this)(lane.bits), (*this)(lane.poison)}; }

private:
  /// A term that is a step nearer to the result of one whose operands are done, or itself.
  Term step(Term term);
  Lane occurrence(Cut& cut, Term index, Term isHeld);
  Lane instance(const Cut& cut, Term index, Term isHeld);

  const CutTable& table_;
  IsOpen isOpen_;
  std::size_t limit_;
  std::size_t steps_ = 0;
  Rename rename_;
  llvm::DenseMap<Term, Term> results_;
  llvm::DenseMap<std::tuple<const Cut*, Term, Term>, Lane> instances_;
  llvm::DenseSet<Term> made_; ///< Variables that need no new name.
};

/// A stand-in's lane with other arguments.
Lane laneWith(const StandIn& standIn, StandIn::Argument which, Term argument);

} // namespace assay
