#pragma once

#include "encoders/semantics/tensor/tensor_run.h"

#include <llvm/ADT/StringSet.h>
#include <mlir/IR/Operation.h>

#include <unordered_map>

namespace assay {

class OpaqueCalls;
class LlvmTranslator;

/// Whether the elements are of type `i0`, which is encoded as one bit that is always clear.
bool hasNoBits(mlir::Type type);

/// What encoding one side needs to know about MLIR's types, names and attributes.
class Context {
public:
  Context(TensorRun& run, mlir::Operation& function);

  TensorRun& run() const { return run_; }
  /// The width of `index`: 64, unless the data layout says otherwise.
  unsigned indexWidth() const { return indexWidth_; }

  /// The type of a scalar, or of the elements of a tensor or vector. A complex number is a struct.
  Type elementOf(mlir::Type type) const;
  /// Empty for a scalar, and null for a dynamic size. The type has a rank.
  Shape shapeOf(mlir::Type type) const;
  Term vscale() const;
  LlvmTranslator& translator() const;
  /// A size or a coordinate as a value of type `index`.
  Value indexValue(Term index) const;

  /// Such as "%x".
  const std::string& nameOf(mlir::Value value);
  const std::string& spellingOf(mlir::Type type);
  /// The attributes that belong to an operation, and its other properties. May be null.
  mlir::DictionaryAttr propertiesOf(mlir::Operation& operation);
  /// The words in an enumeration's attribute, as `nsw` in `#arith.overflow<nsw>`. Reading them from
  /// the text spares each file the dialects' headers, which are slow to compile.
  const llvm::StringSet<>& keywordsOf(mlir::Attribute attribute);

  bool isBigEndian;
  /// How deep the regions and calls being encoded are nested.
  unsigned nesting = 0;
  /// Null if calls that leave the program cannot be compared.
  OpaqueCalls* calls = nullptr;

private:
  void nameValuesOf(mlir::Operation& function);

  TensorRun& run_;
  unsigned indexWidth_;
  mutable std::shared_ptr<LlvmTranslator> translator_; ///< Made on first use.
  std::unordered_map<const void*, std::string> texts_;
  std::unordered_map<const void*, llvm::StringSet<>> keywords_;
  llvm::DenseMap<mlir::Operation*, mlir::DictionaryAttr> properties_;
};

} // namespace assay
