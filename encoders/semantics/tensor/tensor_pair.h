#pragma once

#include "encoders/semantics/obligation.h"
#include "encoders/semantics/tensor/tensor_run.h"

namespace assay {

/// The type of a tensor that both sides receive.
struct TensorInputType {
  std::string spelling;
  Type element;
  Shape shape;           ///< Null for a size that is an input too.
  unsigned sizeBits = 0; ///< The width of such a size.
};

/// Builds the obligation for two programs on tensors: add the inputs, run both sides, observe the
/// results, and finish. Inputs may be poison, element by element, but never undef.
class TensorPair {
public:
  TensorPair(Graph& graph, const EncodingOptions& options);

  TensorRun& run(Side side) { return side == Side::Source ? source_.run : target_.run; }

  /// The source's view of a new input, and the target's.
  std::pair<Tensor, Tensor> addInput(const std::string& name, TensorInputType type);
  /// The inputs so far. A small one has a lane for each of its scalars, in row-major order.
  llvm::ArrayRef<Input> inputs() const { return inputs_; }

  /// Claims that `target` has the sizes of `source`, and that each of its elements refines the
  /// source's, if `when` holds. `what` reads like "the result".
  void observe(const std::string& what, const Tensor& source, const Tensor& target, Term when);

  Obligation finish() &&;

private:
  struct Observed {
    TensorRun run;
    std::vector<std::vector<Term>> everywhere; ///< For each result compared at a symbolic index.
    std::vector<Term> elsewhere;
  };

  Index addPosition(const std::string& what, ShapeRef shape);
  void observeValue(const std::string& what, const Value& source, const Value& target, Term when,
                    bool isEverywhere);

  Graph& graph_;
  EncodingOptions options_;
  SharedTensorSymbols shared_;
  Observed source_;
  Observed target_;
  std::vector<Input> inputs_;
  std::vector<Observation> observations_;
};

} // namespace assay
