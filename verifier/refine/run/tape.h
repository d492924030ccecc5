#pragma once

#include "encoders/term/model.h"
#include "verifier/refine/run/batch.h"

#include <vector>

namespace assay {

/// Terms compiled to a flat list of steps that evaluates them on a batch of samples at once. Fill
/// the rows of the variables, call `run`, and read the roots. An uninterpreted function is a hash
/// of its arguments, and another in each sample.
class Tape {
public:
  explicit Tape(llvm::ArrayRef<Term> roots);

  /// Each term at or below the roots, operands first.
  llvm::ArrayRef<Term> terms() const { return terms_; }
  llvm::ArrayRef<Term> variables() const { return variables_; }
  bool hasApplications() const { return !applications_.empty(); }

  /// An estimate of the time for one `run`, in units of one simple operation on a batch.
  std::uint64_t cost() const { return cost_; }

  /// The words of a variable or a root, lowest first. Variables start at zero, and `run` keeps
  /// them.
  llvm::MutableArrayRef<Row> rowsOf(Term term);
  llvm::ArrayRef<Row> rowsOf(Term term) const;

  /// `seed` picks the uninterpreted functions.
  void run(std::uint64_t seed = 0);

  /// The value of a variable or a root in one sample of the last run.
  llvm::APInt valueOf(Term term, unsigned sample) const;
  /// The variables and the points of the functions in one sample of the last run.
  Model modelOf(unsigned sample) const;

private:
  enum class Method : std::uint8_t { Integer, Float, Lookup, Hash, Reference };

  struct Step {
    Term term;
    Method method;
    std::uint32_t result;
    std::array<std::uint32_t, 3> operands; ///< The first rows of the first three.
  };

  static Method methodFor(Term term);
  static std::uint64_t costOf(const Step& step);

  void placeLeaves();
  void compile(llvm::ArrayRef<Term> roots);
  void runHash(Term application, std::uint64_t seed);
  void runReference(const Step& step);
  llvm::APInt load(std::uint32_t row, unsigned width, unsigned sample) const;

  std::vector<Term> terms_;
  std::vector<Term> variables_;
  std::vector<Term> applications_;
  std::vector<Step> steps_;
  llvm::DenseMap<Term, std::uint32_t> firstRow_;
  std::vector<Row> rows_;
  std::uint64_t cost_ = 1;
};

} // namespace assay
