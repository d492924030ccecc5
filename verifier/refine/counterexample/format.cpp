#include "verifier/refine/counterexample/format.h"

#include <fmt/format.h>
#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

/// Up to this many bits a decimal number is easy to read as a bit pattern too.
constexpr unsigned plainBits = 9;
/// The most elements of a tensor to show.
constexpr std::uint64_t wholeLimit = 64;

std::string hexadecimal(const llvm::APInt& bits) {
  return fmt::format("0x{:0>{}}", llvm::toString(bits, 16, /*Signed=*/false),
                     llvm::divideCeil(bits.getBitWidth(), 4));
}

std::string formatFloat(FloatFormat format, const llvm::APInt& bits) {
  const llvm::APFloat value(semanticsOf(format), bits);
  if (value.isInfinity())
    return value.isNegative() ? "-inf" : "inf";
  if (value.isNaN())
    return fmt::format("{} ({})", value.isSignaling() ? "snan" : "nan", hexadecimal(bits));
  llvm::SmallString<32> text;
  value.toString(text);
  if (text.find_first_of(".E") == llvm::StringRef::npos)
    return fmt::format("{}.0", text.str().str());
  return fmt::format("{} ({})", text.str().lower(), hexadecimal(bits));
}

std::string formatSome(llvm::ArrayRef<std::uint64_t> shape, const ShownElements& elements) {
  std::vector<std::string> texts;
  for (const auto& [index, text] : elements)
    if (std::ranges::equal(index, shape, std::less()))
      texts.push_back(fmt::format("[{}] = {}", fmt::join(index, ", "), text));
  if (texts.size() > wholeLimit) {
    texts.resize(wholeLimit);
    texts.emplace_back("...");
  }
  return fmt::format("{} elements{}{}", fmt::join(shape, "x"), texts.empty() ? "" : ": ",
                     fmt::join(texts, ", "));
}

} // namespace

std::string formatScalar(const Type& type, const llvm::APInt& bits) {
  if (type.kind() == Type::Kind::Float)
    return formatFloat(type.format(), bits);
  if (type.width() == 1)
    return bits.isZero() ? "false" : "true";
  std::string decimal = llvm::toString(bits, 10, /*Signed=*/true);
  if (bits.getSignificantBits() <= plainBits)
    return decimal;
  return fmt::format("{} ({})", decimal, hexadecimal(bits));
}

std::string formatLanes(const Type& type, llvm::ArrayRef<std::string> lanes) {
  if (type.isScalar())
    return lanes.front();
  std::vector<std::string> members;
  for (unsigned index = 0; index < type.memberCount(); ++index) {
    const Type& member = type.member(index);
    members.push_back(formatLanes(member, lanes.take_front(member.laneCount())));
    lanes = lanes.drop_front(member.laneCount());
  }
  const std::string_view brackets = type.kind() == Type::Kind::Vector  ? "<>"
                                    : type.kind() == Type::Kind::Array ? "[]"
                                                                       : "{}";
  return fmt::format("{}{}{}", brackets[0], fmt::join(members, ", "), brackets[1]);
}

std::string formatElements(llvm::ArrayRef<std::uint64_t> shape, const ShownElements& elements) {
  std::uint64_t count = 1;
  for (std::uint64_t size : shape)
    count = llvm::SaturatingMultiply(count, size);
  if (count == 0 || count > wholeLimit)
    return formatSome(shape, elements);
  std::vector<std::string> texts;
  std::vector<std::uint64_t> index(shape.size());
  while (texts.size() < count) {
    const auto found = elements.find(index);
    texts.push_back(found == elements.end() ? "_" : found->second);
    for (std::size_t axis = shape.size(); axis-- > 0;) {
      index[axis] = (index[axis] + 1) % shape[axis];
      if (index[axis] != 0)
        break;
    }
  }
  for (std::uint64_t size : llvm::reverse(shape)) {
    std::vector<std::string> rows;
    for (std::size_t first = 0; first < texts.size(); first += size)
      rows.push_back(
          fmt::format("[{}]", fmt::join(llvm::ArrayRef(texts).slice(first, size), ", ")));
    texts = std::move(rows);
  }
  return texts.front();
}

std::string formatComplex(llvm::ArrayRef<std::string> lanes) {
  // The bits, which follow in brackets, are in the plain form already.
  const auto part = [&](std::size_t lane) { return llvm::StringRef(lanes[lane]).split(' ').first; };
  std::vector<std::string> numbers;
  for (std::size_t real = 0; real + 1 < lanes.size(); real += 2) {
    llvm::StringRef imaginary = part(real + 1);
    const char sign = imaginary.consume_front("-") ? '-' : '+';
    numbers.push_back(fmt::format("{} {} {}{}", part(real).str(), sign, imaginary.str(),
                                  llvm::isDigit(imaginary.front()) ? "i" : " i"));
  }
  return fmt::format("<{}>", fmt::join(numbers, ", "));
}

} // namespace assay
