// libFuzzer's own mutations change bytes, and few of them get past a parser's first check. So half
// of the time a word is replaced with one like it, or a line is moved.

#include "parsers/mutate.h"

#include <llvm/ADT/StringExtras.h>

#include <random>

namespace assay::fuzz {
namespace {

using Random = std::mt19937_64;

/// Words that can stand in each other's place, in some parser or other.
constexpr llvm::StringLiteral families[] = {
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor",
    "zext sext trunc ZExtOrTrunc freeze bitcast",
    "nsw nuw exact disjoint nneg samesign",
    "eq ne ult ule ugt slt sge",
    "i1 i2 i8 i16 i65 i4096 Ty float half ptr",
    "0 1 2 7 8 127 128 255 65536 4294967296 18446744073709551616 undef poison true false C C1 C2",
    "abs log2 width countLeadingZeros countTrailingZeros countPopulation zext sext trunc",
    "abs computeKnownZeroBits computeKnownOneBits ComputeNumSignBits",
    "isPowerOf2 isPowerOf2OrZero isSignBit isShiftedMask hasOneUse isConstant noundef",
    "MaskedValueIsZero WillNotOverflowUnsignedAdd WillNotOverflowSignedShl",
    "proved refuted bounded unknown broken",
    "passed improved known failed",
};

bool isInWord(char c) { return llvm::isAlnum(c) || c == '%' || c == '_'; }

/// The word that is next from a random place on. It is empty if there is none.
llvm::StringRef someWord(llvm::StringRef text, Random& random) {
  size_t start = std::min(text.find_if(isInWord, random() % text.size()), text.size());
  while (start > 0 && isInWord(text[start - 1]))
    --start;
  return text.substr(start).take_while(isInWord);
}

llvm::StringRef someLine(llvm::StringRef text, Random& random) {
  const size_t place = random() % text.size();
  return text.slice(text.rfind('\n', place) + 1, std::min(text.find('\n', place), text.size()) + 1);
}

llvm::StringRef wordLike(llvm::StringRef word, llvm::StringRef text, Random& random) {
  for (llvm::StringRef family : families)
    if (llvm::is_contained(llvm::split(family, ' '), word) && random() % 4 != 0)
      return someWord(family, random);
  llvm::StringRef other = someWord(text, random);
  for (int tries = 8; tries > 0 && other.starts_with("%") != word.starts_with("%"); --tries)
    other = someWord(text, random);
  return other;
}

std::string edited(llvm::StringRef text, Random& random) {
  const auto replace = [&](llvm::StringRef old, llvm::StringRef other) {
    return text.str().replace(old.begin() - text.begin(), old.size(), other);
  };
  const llvm::StringRef word = someWord(text, random);
  const llvm::StringRef line = someLine(text, random);
  switch (random() % 8) {
  case 0: return replace(line, "");
  case 1: return replace(line.take_front(0), someLine(text, random));
  case 2: return replace(word, text.substr(random() % text.size(), random() % 24));
  default: return replace(word, wordLike(word, text, random));
  }
}

} // namespace

std::string stretched(llvm::StringRef input, std::uint64_t seed) {
  constexpr size_t longInput = 256 << 10;
  Random random(seed);
  const llvm::StringRef piece =
      random() % 3 == 0 ? someLine(input, random)
                        : input.substr(random() % input.size(), 1 + random() % (1 << random() % 6));
  const size_t start = piece.begin() - input.begin();
  const size_t digit = random() % 2 ? piece.find_if(llvm::isDigit) : llvm::StringRef::npos;
  std::string text = input.take_front(start).str();
  for (size_t count = 0; text.size() < longInput; ++count)
    text +=
        digit < piece.size() ? piece.str().replace(digit, 1, std::to_string(count)) : piece.str();
  return text + input.substr(start).str();
}

} // namespace assay::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names.
extern "C" size_t LLVMFuzzerMutate(std::uint8_t* bytes, size_t size, size_t room);

extern "C" size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, size_t size, size_t room,
                                          unsigned seed) {
  assay::fuzz::Random random(seed);
  if (size == 0 || random() % 2 == 0)
    return LLVMFuzzerMutate(bytes, size, room);
  const std::string text =
      assay::fuzz::edited(llvm::toStringRef(llvm::ArrayRef(bytes, size)), random);
  return text.copy(reinterpret_cast<char*>(bytes), room);
}
// NOLINTEND(readability-identifier-naming)
