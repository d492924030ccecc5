#pragma once

#include "encoders/semantics/execution.h"
#include "encoders/semantics/tensor/element_choices.h"
#include "encoders/semantics/tensor/mixed_radix.h"
#include "encoders/semantics/tensor/tensor.h"
#include "encoders/term/simplifier.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/SaveAndRestore.h>

#include <deque>
#include <map>
#include <set>

namespace assay {

/// A block of elements written over a tensor at a constant place.
struct Patch {
  llvm::SmallVector<std::uint64_t, 4> first;
  llvm::SmallVector<std::uint64_t, 4> sizes;
  Tensor below;
};

/// A tensor's function, with the elements computed so far.
struct Elements {
  TensorRun& run;
  std::size_t number;
  Type type;
  ElementFunction compute;
  bool linksChoices; ///< Whether elements that choose are made equal where their indices are.
  bool isLocal;      ///< Whether it is a step in the computation of another tensor's element.
  std::shared_ptr<std::vector<Listing::Element>> known;
  /// By index: the place in `known`, and the part that the element was computed for.
  std::map<llvm::SmallVector<std::uint64_t, 4>, std::pair<std::size_t, std::size_t>> places;
  std::vector<std::size_t> choosing; ///< Places in `known`.
  /// If set, the elements outside it are those below it.
  std::optional<Patch> patch = {};
};

/// What the two sides of a pair have in common.
struct SharedTensorSymbols {
  explicit SharedTensorSymbols(Graph& graph) : radix(graph) {}

  /// Whether each element of a tensor of this shape is an input, and is checked, by itself.
  bool takesEachElement(ShapeRef shape) const {
    return isSmall(shape) || staticCount(shape).value_or(UINT64_MAX) <= spelledOut;
  }

  /// The size of the largest tensor whose elements a program spells out one by one, as LLVM IR
  /// does. A symbolic index into that would be a search through all of them.
  std::uint64_t spelledOut = 0;
  MixedRadix radix;
  Simplifier simplify;
  /// By what each stands for.
  std::map<std::vector<std::uint64_t>, FunctionSymbol> functions;
  std::map<std::vector<std::uint64_t>, Term> placeholders;
  /// The forms of the target's summaries that choose the bits of NaNs.
  std::set<std::vector<std::uint64_t>> formsWithNans;
  /// What vscale can be.
  std::vector<Term> limits;
  std::set<std::string> assumptions;
  /// Whether vscale may be an input, which proves all its values at once; and that input, if read.
  bool vscaleMayBeOpen = false;
  Term vscale;
};

/// Narrows the condition under which code runs, until the end of a scope.
class Guard {
public:
  Guard(Execution& execution, Term condition) : execution_(execution), outer_(execution.reached()) {
    execution.setReached(outer_ & condition);
  }
  Guard(const Guard&) = delete;
  Guard& operator=(const Guard&) = delete;
  ~Guard() { execution_.setReached(outer_); }

private:
  Execution& execution_;
  Term outer_;
};

/// The tensors of one side. Elements are computed when read, and once for each index.
class TensorRun {
public:
  TensorRun(Graph& graph, Side side, const EncodingOptions& options, SharedTensorSymbols& shared)
      : execution_(graph, side), options_(options), shared_(shared) {}

  Execution& execution() { return execution_; }
  Graph& graph() const { return execution_.graph(); }
  const EncodingOptions& options() const { return options_; }
  SharedTensorSymbols& shared() const { return shared_; }
  MixedRadix& radix() const { return shared_.radix; }
  ElementChoices& choices() { return choices_; }

  Tensor define(Type element, Shape shape, ElementFunction compute);
  /// A tensor whose every element is one fixed choice.
  Tensor arbitrary(const Type& element, Shape shape);
  Value read(Elements& elements, IndexRef index);
  /// While the result lives, reads are for one part of a larger tensor. Two parts may read at the
  /// same terms, as two rows do, and then share the choices in what they read.
  llvm::SaveAndRestore<std::size_t> enterPart() { return {part_, ++partCount_}; }

  /// Runs `check` so that the UB it finds at any index of the shape is the program's.
  void checkEverywhere(ShapeRef shape, llvm::function_ref<void(IndexRef)> check);
  /// Runs code on trial, and returns the conditions of its UB instead of keeping them.
  std::vector<Term> rehearse(llvm::function_ref<void()> code);
  /// Whether the code being encoded computes one element, and not the program's own values.
  bool isInsideElement() const { return depth_ > 0; }

  /// A size or an offset does not fit an index. That is UB, of the kind in overflow.h.
  void overflowsIf(Term condition);
  /// To be called after making it UB that two sizes differ. It helps reshapes to cancel.
  void learnEqualSizes(Term first, Term second);
  /// What the sizes of scalable vectors are multiplied by, as wide as a size.
  Term vscale();
  /// Follows only the executions in which `cut.when` is false.
  void cutOff(CutOff cut);
  /// Counts steps of work, and throws NotModelled past a limit.
  void spend(std::uint64_t steps);

private:
  class Descent;

  Elements& add(Type element, ElementFunction compute, bool linksChoices);
  Value compute(Elements& elements, IndexRef index);

  Execution execution_;
  const EncodingOptions& options_;
  SharedTensorSymbols& shared_;
  ElementChoices choices_;
  std::deque<Elements> tensors_;
  /// How many arbitrary tensors have been read, by the widths of their lanes and their rank.
  std::map<std::vector<std::uint64_t>, std::uint64_t> arbitraryRead_;
  std::size_t part_ = 0;
  std::size_t partCount_ = 0;
  unsigned depth_ = 0;
  std::uint64_t spent_ = 0;
};

} // namespace assay
