#pragma once

/// Tensors whose elements are computed by code that may have UB. It counts at every index, whether
/// or not that element is read.

#include "encoders/semantics/tensor/tensor_run.h"

namespace assay {

/// A tensor as a loop nest reads it.
struct Access {
  Tensor tensor;
  /// The index to read at a point of the nest; if null, the point itself.
  std::function<Index(IndexRef)> place;
  /// Whether different points read different elements.
  bool isOneToOne = true;

  Value read(IndexRef point) const;
};

/// What a nest computes at a point from the elements that it reads there.
using Body = std::function<Value(IndexRef point, llvm::ArrayRef<Value> operands)>;

Tensor compute(TensorRun& run, Type element, Shape shape, std::vector<Access> operands, Body body);

/// Reads the operands at each index of `shape`; one of rank 0 is read everywhere.
Tensor mapElements(TensorRun& run, Type element, Shape shape, llvm::ArrayRef<Tensor> operands,
                   std::function<Value(llvm::ArrayRef<Value>)> function);

/// A tensor of structs from tensors of one shape, and back.
Tensor zip(TensorRun& run, llvm::ArrayRef<Tensor> fields);
Value fieldOf(const Value& value, unsigned field);
llvm::SmallVector<Tensor, 1> unzip(TensorRun& run, const Tensor& structs);

/// A value of new variables, to try code on.
Value anyValue(Graph& graph, const Type& type);
/// Whether a variable of such a value occurs in some terms.
bool dependsOn(llvm::ArrayRef<Term> conditions, const Value& value);
Value zeroValue(Graph& graph, const Type& type);
std::vector<Term> termsOf(const Value& value);
/// The conditions of UB in a body, at any point and for any elements, and `extra` after those.
std::vector<Term> rehearse(TensorRun& run, unsigned rank, llvm::ArrayRef<Access> operands,
                           const Body& body, llvm::ArrayRef<Value> extra = {});
llvm::SmallVector<Value> readAll(llvm::ArrayRef<Access> operands, IndexRef point);

} // namespace assay
