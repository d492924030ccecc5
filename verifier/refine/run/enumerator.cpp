/// The first few free bits count through the samples of a batch. The others follow a Gray code from
/// batch to batch, so that each new batch costs one flipped bit in one row.

#include "verifier/refine/run/enumerator.h"

#include <llvm/ADT/STLExtras.h>

#include <bit>

namespace assay {
namespace {

using llvm::APInt;

/// The bits of `variable` on which its user can depend.
APInt bitsReadBy(Term user, Term variable) {
  if (user.is(Op::Extract))
    return APInt::getBitsSet(variable.width(), user.parameter(), user.parameter() + user.width());
  if (user.is(Op::And) && user[1].isConstant())
    return user[1].value();
  return APInt::getAllOnes(variable.width());
}

} // namespace

std::optional<Enumerator> Enumerator::over(Tape& tape, Term root, unsigned maxBits) {
  if (tape.variables().size() > maxBits)
    return std::nullopt;
  llvm::SmallDenseMap<Term, APInt, 32> read;
  for (Term variable : tape.variables())
    read[variable] = APInt(variable.width(), variable == root ? 1 : 0);
  for (Term user : tape.terms())
    for (Term operand : user.operands())
      if (operand.is(Op::Variable))
        read[operand] |= bitsReadBy(user, operand);

  Enumerator enumerator;
  for (Term variable : tape.variables()) {
    APInt& bits = read[variable];
    if (enumerator.bits_.size() + bits.popcount() > maxBits)
      return std::nullopt;
    while (!bits.isZero()) {
      const unsigned bit = bits.countr_zero();
      bits.clearBit(bit);
      enumerator.bits_.push_back(
          {&tape.rowsOf(variable)[bit / wordBits], Word{1} << (bit % wordBits)});
    }
  }
  return enumerator;
}

std::uint64_t Enumerator::batchCount() const {
  return bits_.size() <= batchBits ? 1 : std::uint64_t{1} << (bits_.size() - batchBits);
}

void Enumerator::fill(std::uint64_t batch) {
  if (batch > 0) {
    const auto [row, mask] = bits_[batchBits + std::countr_zero(batch)];
    for (Word& word : *row)
      word ^= mask;
    return;
  }
  for (auto [position, bit] : llvm::enumerate(llvm::ArrayRef(bits_).take_front(batchBits)))
    for (unsigned sample = 0; sample < batchSize; ++sample)
      (*bit.row)[sample] |= (sample >> position & 1) * bit.mask;
}

} // namespace assay
