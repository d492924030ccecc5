#pragma once

#include "encoders/mlir/site.h"
#include "encoders/semantics/tensor/tensor_pair.h"

namespace assay {

/// The calls that one side makes to code outside the program. Such code may do anything, return
/// anything, or never return, so both sides must make the same calls in the same order.
class OpaqueCalls {
public:
  explicit OpaqueCalls(Graph& graph) : count_(indexConstant(graph, 0)) {}

  /// `callee` is for messages, and `identity` tells it from all that may do something else.
  Tensors call(Site& site, std::string callee, const std::string& identity);

  bool empty() const { return calls_.empty(); }

  /// Claims that the target's calls refine the source's.
  static void observe(TensorPair& pair, const OpaqueCalls& source, const OpaqueCalls& target);

private:
  struct Call {
    std::string callee;
    std::string identity;
    Term reached;
    Term number; ///< How many calls come before it in the execution.
    Tensors arguments;
  };

  std::vector<Call> calls_;
  Term count_;
};

/// A call of a function without a body.
Tensors encodeOpaqueCall(Site& site, llvm::StringRef callee);

/// For `vector.print`, `cf.assert` and the simple operations of dialects that MLIR does not know,
/// all of which count as such calls; else null.
Encode opaqueEncoderOf(mlir::Operation& operation);

} // namespace assay
