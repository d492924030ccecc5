// Mutations of masks, constants and types.

#include "verifier/search/edit/families.h"
#include "verifier/search/edit/mutation.h"
#include "verifier/search/edit/rewire.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay::edit {
namespace {

constexpr size_t mostSpeltElements = 64;

std::string numberLike(Text number, Random& random) {
  std::int32_t value = 0;
  if (number.contains('.') || number.starts_with("0x"))
    return random.pick({"0.0", "-0.0", "1.0", "-1.0", "2.0", "0.5", "3.0"}).str();
  if (random.oneIn(3) || !llvm::to_integer(number, value, 10)) {
    const auto power = std::int64_t{1} << (std::array{3, 4, 5, 7, 15, 31}[random.below(6)]);
    return std::to_string(
        std::array<std::int64_t, 4>{-1, power - 1, power, -power}[random.below(4)]);
  }
  return std::to_string(random.oneIn(2) ? static_cast<std::int64_t>(random.below(8))
                                        : std::int64_t{value} + (random.oneIn(2) ? 1 : -1));
}

/// The fixed sizes of a vector or tensor type.
std::vector<Text> sizesIn(Text type) {
  std::vector<Text> sizes;
  for (Text piece : llvm::split(type.split('<').second, 'x'))
    if (piece = piece.trim(); !piece.empty() && llvm::all_of(piece, llvm::isDigit))
      sizes.push_back(piece);
  return sizes;
}

} // namespace

std::string changeNumber(const Site& site) {
  const Text number = site.random.pick(numbersIn(site.statement.line));
  if (number.empty())
    return "";
  const bool poisons = !site.listing.isMlir() && site.random.oneIn(8);
  return site.listing.with({{number, poisons ? "poison" : numberLike(number, site.random)}});
}

std::string swapNumbers(const Site& site) {
  const std::vector<Text> numbers = numbersIn(site.statement.line);
  if (numbers.size() < 2)
    return "";
  const Text first = site.random.pick(numbers);
  const Text second = site.random.pick(numbers);
  return site.listing.with({{first, second.str()}, {second, first.str()}});
}

/// Makes a group of a mask's lanes count up or down, or rotates it.
std::string renumberRun(const Site& site) {
  const std::vector<Text> numbers = numbersIn(site.statement.line);
  const size_t length = site.random.oneIn(3) ? numbers.size() : 2U << site.random.below(2);
  if (numbers.size() < std::max<size_t>(length, 2))
    return "";
  const size_t first = site.random.below(numbers.size() / length) * length;
  const size_t start = site.random.below(numbers.size());
  const size_t way = site.random.below(3);
  std::vector<Change> changes;
  changes.reserve(length);
  for (size_t lane = 0; lane < length; ++lane)
    changes.push_back({numbers[first + lane],
                       way == 0 ? numbers[first + (lane + 1) % length].str()
                                : std::to_string(start + (way == 1 ? lane : length - 1 - lane))});
  return site.listing.with(changes);
}

/// Gives one element of a splat a value of its own.
std::string spellOutSplat(const Site& site) {
  const bool isMlir = site.listing.isMlir();
  const Text line = site.statement.line;
  const Text rest = line.substr(line.find(isMlir ? "dense<" : "splat ("));
  const Text splat = isMlir ? throughClosing(rest, '<', '>') : throughClosing(rest, '(', ')');
  const std::vector<Text> numbers = numbersIn(splat);
  if (numbers.size() != 1 || typesIn(line).empty())
    return "";
  std::vector<size_t> sizes;
  size_t count = 1;
  for (Text size : sizesIn(typesIn(line).front())) {
    if (!llvm::to_integer(size, sizes.emplace_back()) || sizes.back() == 0 ||
        sizes.back() > mostSpeltElements / count)
      return "";
    count *= sizes.back();
  }
  const std::string type = isMlir ? "" : wordsOf(splat)[1].str() + " ";
  std::vector<std::string> items(count, type + numbers[0].str());
  items[site.random.below(count)] = type + numberLike(numbers[0], site.random);
  for (size_t size : llvm::reverse(sizes)) {
    std::vector<std::string> rows;
    for (auto row = items.begin(); row != items.end(); row += size)
      rows.push_back((isMlir ? "[" : "") + llvm::join(row, row + size, ", ") + (isMlir ? "]" : ""));
    items = std::move(rows);
  }
  return site.listing.with({{splat, (isMlir ? "dense<" : "<") + items[0] + ">"}});
}

std::string changeScalarType(const Site& site) {
  const Text type = site.random.pick(scalarTypesOf(site.listing));
  const Text other = site.random.pick(familyOf(type));
  return other.empty() ? "" : retyped(site.listing, type, other);
}

std::string changeSize(const Site& site) {
  const Text size = site.random.pick(sizesIn(site.random.pick(typesIn(site.statement.line))));
  const Text other = site.random.pick({"1", "2", "3", "4", "8"});
  std::vector<Change> changes;
  for (Text type : typesIn(site.listing.text()))
    for (Text place : sizesIn(type))
      if (place == size)
        changes.push_back({place, other.str()});
  return site.listing.with(changes);
}

std::string addDimension(const Site& site) {
  if (!site.listing.isMlir())
    return "";
  const Text size = site.random.pick({"1x", "2x", "2x", "3x"});
  std::vector<Change> changes;
  for (Text type : typesIn(site.listing.text()))
    if (!sizesIn(type).empty())
      changes.push_back({before(type.split('<').second), size.str()});
  return site.listing.with(changes);
}

} // namespace assay::edit
