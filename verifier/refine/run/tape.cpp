/// Each term gets a row for each of its words. A row is handed on once its term's last user has
/// run, so the rows in use stay in cache however long the tape is. What fits a word runs in a
/// kernel; the rest goes through `compute`, a sample at a time.

#include "verifier/refine/run/tape.h"

#include "encoders/term/compute.h"
#include "encoders/term/table.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/run/kernels.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// The words in the widest of a term and its operands.
std::uint64_t widestWords(Term term) {
  unsigned width = term.width();
  for (Term operand : term.operands())
    width = std::max(width, operand.width());
  return wordsFor(width);
}

bool isLeaf(Term term) { return term.isConstant() || term.is(Op::Variable); }

bool multipliesOrDivides(Op op) {
  return (op >= Op::Mul && op <= Op::SRem) || op == Op::UMulOverflow || op == Op::SMulOverflow;
}

/// A word of a function's value. Most samples favour false and small numbers, as Sampler does.
/// Some have nothing else, since one poison or NaN among many elements hides all the others.
Word functionWord(Word hash, unsigned word, unsigned width, unsigned sample) {
  const Word bits = scramble(hash + word);
  if (sample % 4 == 0)
    return bits;
  if (width == 1)
    return sample % 4 != 1 && hash % 8 == 0 ? 1 : 0;
  if (sample % 8 != 1 && hash % 2 == 0)
    return bits;
  return word == 0 ? bits % 4 : 0;
}

} // namespace

Tape::Tape(llvm::ArrayRef<Term> roots) : terms_(subterms(roots)) {
  firstRow_.reserve(terms_.size());
  placeLeaves();
  compile(roots);
}

Tape::Method Tape::methodFor(Term term) {
  if (term.is(Op::Apply))
    return isLookup(term) ? Method::Lookup : Method::Hash;
  if (widestWords(term) > 1)
    return Method::Reference;
  if (!isFloatOp(term.op()))
    return Method::Integer;
  return hasFloatKernel(term) ? Method::Float : Method::Reference;
}

std::uint64_t Tape::costOf(const Step& step) {
  const Op op = step.term.op();
  const std::uint64_t words = widestWords(step.term);
  switch (step.method) {
  case Method::Integer: return multipliesOrDivides(op) && op != Op::Mul ? 12 : 1;
  case Method::Float: return op == Op::FRem ? 400 : 10;
  case Method::Lookup: return 10;
  case Method::Hash: return 20 * words * (1 + step.term.operands().size());
  case Method::Reference:
    if (isFloatOp(op))
      return (op == Op::FSqrt || op == Op::FRem ? 100'000 : 1000) * words;
    return 150 * words + (multipliesOrDivides(op) ? 50 * words * words : 0);
  }
  llvm_unreachable("unknown method");
}

void Tape::placeLeaves() {
  std::uint32_t rowCount = 0;
  for (Term leaf : llvm::make_filter_range(terms_, isLeaf)) {
    firstRow_[leaf] = rowCount;
    rowCount += wordsFor(leaf.width());
  }
  rows_.resize(rowCount);
  for (Term leaf : llvm::make_filter_range(terms_, isLeaf)) {
    if (leaf.is(Op::Variable))
      variables_.push_back(leaf);
    else
      for (auto [word, row] : llvm::enumerate(rowsOf(leaf)))
        row.fill(leaf.value().getRawData()[word]);
  }
}

void Tape::compile(llvm::ArrayRef<Term> roots) {
  // What is read after a run has a use that never ends: roots, applications and their arguments.
  llvm::DenseMap<Term, std::uint32_t> usesLeft(terms_.size());
  for (Term root : roots)
    ++usesLeft[root];
  for (Term term : terms_) {
    for (Term operand : term.operands())
      usesLeft[operand] += term.is(Op::Apply) ? 2 : 1;
    if (term.is(Op::Apply) && !isLookup(term)) {
      ++usesLeft[term];
      applications_.push_back(term);
    }
  }

  std::uint32_t rowCount = rows_.size();
  llvm::SmallDenseMap<unsigned, llvm::SmallVector<std::uint32_t>> freeRowsByWords;
  for (Term term : llvm::make_filter_range(terms_, std::not_fn(isLeaf))) {
    const unsigned words = wordsFor(term.width());
    auto& free = freeRowsByWords[words];
    const std::uint32_t row =
        free.empty() ? std::exchange(rowCount, rowCount + words) : free.pop_back_val();
    firstRow_[term] = row;
    Step step{term, methodFor(term), row, {}};
    for (auto [index, operand] : llvm::enumerate(term.operands())) {
      const std::uint32_t operandRow = firstRow_.at(operand);
      if (index < step.operands.size())
        step.operands[index] = operandRow;
      if (--usesLeft[operand] == 0 && !isLeaf(operand))
        freeRowsByWords[wordsFor(operand.width())].push_back(operandRow);
    }
    cost_ += costOf(step);
    steps_.push_back(step);
  }
  rows_.resize(rowCount);
}

llvm::MutableArrayRef<Row> Tape::rowsOf(Term term) {
  return {&rows_[firstRow_.at(term)], wordsFor(term.width())};
}

llvm::ArrayRef<Row> Tape::rowsOf(Term term) const {
  return {&rows_[firstRow_.at(term)], wordsFor(term.width())};
}

void Tape::run(std::uint64_t seed) {
  for (const Step& step : steps_) {
    const auto [first, second, third] = step.operands;
    const KernelRows rows{&rows_[step.result], {&rows_[first], &rows_[second], &rows_[third]}};
    switch (step.method) {
    case Method::Integer: runIntegerKernel(step.term, rows); break;
    case Method::Float: runFloatKernel(step.term, rows); break;
    case Method::Lookup:
      rows.map([&table = step.term.symbol()](Word index) { return entryOf(table, index); });
      break;
    case Method::Hash: runHash(step.term, seed); break;
    case Method::Reference: runReference(step); break;
    }
  }
}

void Tape::runHash(Term application, std::uint64_t seed) {
  Row hashes;
  const Word function = scramble(scramble(seed + 1) + application.parameter());
  for (unsigned sample = 0; sample < batchSize; ++sample)
    hashes[sample] = scramble(function + sample);
  for (Term argument : application.operands())
    for (const Row& row : rowsOf(argument))
      for (unsigned sample = 0; sample < batchSize; ++sample)
        hashes[sample] = scramble(hashes[sample] + row[sample]);

  const llvm::MutableArrayRef<Row> result = rowsOf(application);
  for (auto [word, row] : llvm::enumerate(result))
    for (unsigned sample = 0; sample < batchSize; ++sample)
      row[sample] = functionWord(hashes[sample], word, application.width(), sample);
  for (Word& top : result.back())
    top &= topWordMask(application.width());
}

void Tape::runReference(const Step& step) {
  const Term term = step.term;
  llvm::SmallVector<llvm::APInt, 3> operands(term.operands().size());
  for (unsigned sample = 0; sample < batchSize; ++sample) {
    for (auto [index, operand] : llvm::enumerate(operands))
      operand = load(step.operands[index], term[index].width(), sample);
    const llvm::APInt value = compute(term.op(), term.width(), term.parameter(), operands);
    for (unsigned word = 0; word < value.getNumWords(); ++word)
      rows_[step.result + word][sample] = value.getRawData()[word];
  }
}

llvm::APInt Tape::load(std::uint32_t row, unsigned width, unsigned sample) const {
  llvm::SmallVector<Word, 4> words;
  for (unsigned word = 0; word < wordsFor(width); ++word)
    words.push_back(rows_[row + word][sample]);
  return {width, words};
}

llvm::APInt Tape::valueOf(Term term, unsigned sample) const {
  return load(firstRow_.at(term), term.width(), sample);
}

Model Tape::modelOf(unsigned sample) const {
  Model model;
  for (Term variable : variables_)
    model.set(variable, valueOf(variable, sample));
  for (Term application : applications_) {
    llvm::SmallVector<llvm::APInt, 2> arguments;
    for (Term argument : application.operands())
      arguments.push_back(valueOf(argument, sample));
    model.setPoint(application, arguments, valueOf(application, sample));
  }
  return model;
}

} // namespace assay
