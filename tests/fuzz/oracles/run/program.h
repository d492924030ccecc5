#pragma once

#include "oracles/place.h"

#include <llvm/IR/Module.h>

namespace assay::oracles {

/// SVE's vectors are this many times their minimum length.
constexpr unsigned emulatedVscale = 2;

/// A module that defines `void @run(ptr %input, ptr %output)`, and the inputs to call that on.
/// Each argument has an area of the input to itself, where its lanes lie as a tensor's would.
class Program {
public:
  /// Adds `@run`, which calls `@f`. The arguments and the results give only types.
  Program(std::unique_ptr<llvm::Module> module, const Row& arguments, Scalars results);

  /// Returns the number of the run.
  std::size_t add(const Row& row);
  /// From the outputs of all runs.
  Scalars resultsOf(std::size_t run, llvm::StringRef outputs) const;

  std::unique_ptr<llvm::Module> takeModule() { return std::move(module_); }
  llvm::StringRef inputs() const { return inputs_; }
  std::size_t runs() const { return runs_; }
  std::size_t inputSize() const { return inputSize_; }
  std::size_t outputSize() const { return outputSize_; }

private:
  void addCaller();

  std::unique_ptr<llvm::Module> module_;
  Scalars results_;
  std::size_t area_ = 0;
  std::size_t inputSize_;
  std::size_t outputSize_;
  std::size_t runs_ = 0;
  std::string inputs_;
};

} // namespace assay::oracles
