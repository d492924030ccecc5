#pragma once

#include <llvm/ADT/SmallVector.h>

#include <map>
#include <memory>
#include <vector>

namespace llvm {
class Function;
class LLVMContext;
class Module;
class Type;
} // namespace llvm

namespace mlir {
class Operation;
class Type;
} // namespace mlir

namespace assay {

/// Turns the `llvm` dialect into LLVM IR with MLIR's own translation, which is what defines the
/// dialect. That folds constants with LLVM's folder, on which no verdict may rest, so it is shown
/// no operation on constants. Results live as long as the translator. Each method throws
/// NotModelled.
class LlvmTranslator {
public:
  /// Without a context it makes its own.
  explicit LlvmTranslator(llvm::LLVMContext* context = nullptr);
  ~LlvmTranslator();

  /// An `llvm.func`, in a module with all that it refers to.
  const llvm::Function& function(mlir::Operation& function);
  /// A function of one block that takes the op's operands and returns its result, if it has one.
  llvm::Function& operation(mlir::Operation& op);
  const llvm::Type& type(mlir::Type type);

private:
  llvm::Module& translate(mlir::Operation& module, mlir::Operation& culprit);

  std::unique_ptr<llvm::LLVMContext> ownContext_;
  llvm::LLVMContext* context_;
  std::vector<std::unique_ptr<llvm::Module>> modules_;
  /// By name, attributes and types.
  std::map<llvm::SmallVector<const void*>, llvm::Function*> operations_;
};

} // namespace assay
