#pragma once

#include "encoders/term/term.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>

#include <vector>

namespace assay {

/// Values for variables, and for functions at some arguments. Whatever is not set is zero.
class Model {
public:
  /// The value of a function at one list of arguments.
  struct Point {
    llvm::SmallVector<llvm::APInt, 2> arguments;
    llvm::APInt value;
  };

  void set(Term variable, llvm::APInt value) { variables_[variable] = std::move(value); }
  llvm::APInt operator[](Term variable) const;

  /// Sets the function that `application` applies, at these arguments. With no arguments, it is set
  /// wherever it has no other point.
  void setPoint(Term application, llvm::ArrayRef<llvm::APInt> arguments, llvm::APInt value);
  llvm::APInt point(Term application, llvm::ArrayRef<llvm::APInt> arguments) const;
  llvm::ArrayRef<Point> pointsOf(Term application) const;

private:
  llvm::DenseMap<Term, llvm::APInt> variables_;
  llvm::DenseMap<std::uint32_t, std::vector<Point>> functions_;
};

/// Evaluates terms as they stand in one model, on APInt and APFloat. The model must outlive it and
/// stay unchanged.
class Evaluator {
public:
  explicit Evaluator(const Model& model) : model_(model) {}

  llvm::APInt operator()(Term term);
  bool holds(Term condition) { return !(*this)(condition).isZero(); }

private:
  const Model& model_;
  llvm::DenseMap<Term, llvm::APInt> values_;
};

/// Replaces the symbols of some roles by their values in a model, and leaves the others open. The
/// model must outlive it and stay unchanged.
class Specializer {
public:
  Specializer(const Model& model, Role fixed) : model_(model), fixed_(fixed) {}

  Term operator()(Term term);

private:
  Term specialize(Term term, llvm::ArrayRef<Term> operands) const;

  const Model& model_;
  Role fixed_;
  llvm::DenseMap<Term, Term> results_;
};

} // namespace assay
