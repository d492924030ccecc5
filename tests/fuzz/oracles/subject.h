#pragma once

#include "encoders/semantics/obligation.h"
#include "oracles/case.h"

#include <llvm/IR/Module.h>

namespace assay::oracles {

/// An instance as the encoder, the machine and the folder each need it.
struct Subject {
  /// Encodes the function against itself.
  ObligationEncoder encode;
  /// Defines `@f`, for the machine. A tensor is a pointer, and a resulting one the last argument.
  std::unique_ptr<llvm::Module> runnable;
  /// Defines `@f` as it was written; null for MLIR.
  std::shared_ptr<llvm::Module> written;
  /// The instructions, intrinsics, functions and ops in it.
  std::vector<std::string> rows;
};

/// Throws if the text is not valid.
Subject llvmSubject(const Instance& instance, llvm::LLVMContext& context);

/// The names of all that the tables of encoders/llvm give a meaning.
std::vector<std::string> llvmRows();

class MlirSubjects {
public:
  MlirSubjects();
  ~MlirSubjects();
  Subject operator()(const Instance& instance, llvm::LLVMContext& context);
  /// The same for encoders/mlir, without the `llvm` dialect, which has no rows of its own.
  std::vector<std::string> rows();

private:
  struct State;
  std::unique_ptr<State> state_;
};

/// What LLVM's constant folder makes of the first block on these arguments, if it knows each lane.
/// `results` gives the types.
std::optional<Scalars> fold(llvm::Function& function, const Row& row, Scalars results);

} // namespace assay::oracles
