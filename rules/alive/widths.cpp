#include "rules/alive/widths.h"

#include "rules/alive/cursor.h"

#include <fmt/format.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringExtras.h>

namespace assay::alive {

using namespace patterns;

WidthId Widths::fixed(unsigned bits) {
  bits_.push_back(bits);
  classes_.insert(bits_.size() - 1);
  return bits_.size() - 1;
}

void Widths::unify(WidthId first, WidthId second, const char* at) {
  const unsigned one = bits_[classes_.getLeaderValue(first)];
  const unsigned other = bits_[classes_.getLeaderValue(second)];
  if (one && other && one != other)
    throw SyntaxError(at, fmt::format("one type would have to be both i{} and i{}", one, other));
  bits_[*classes_.unionSets(first, second)] = std::max(one, other);
}

void Widths::requireNarrower(WidthId narrow, WidthId wide, const char* at) {
  orders_.push_back({narrow, wide, at});
}

void Widths::requireRoom(WidthId width, const llvm::APInt& number, const char* at) {
  rooms_.push_back({width, number, at});
}

void Widths::finish(Pattern& pattern) {
  llvm::DenseMap<WidthId, WidthId> numbers;
  const auto renumber = [&](WidthId& width) {
    const WidthId leader = classes_.getLeaderValue(width);
    const auto [place, isNew] = numbers.try_emplace(leader, pattern.widths.size());
    if (isNew)
      pattern.widths.push_back({"", bits_[leader]});
    width = place->second;
  };
  for (Node& node : pattern.nodes) {
    renumber(node.type.width);
    if (node.base == Base::Width)
      renumber(node.widthOf);
    for (NodeType& overload : node.overloads)
      renumber(overload.width);
    std::string& name = pattern.widths[node.type.width].name;
    if (name.empty() && (!node.isConstant || node.kind == Kind::Constant))
      name = node.name;
  }
  for (Order& order : orders_) {
    renumber(order.narrow);
    renumber(order.wide);
    pattern.narrower.emplace_back(order.narrow, order.wide);
  }
  for (Room& room : rooms_)
    renumber(room.width);
  settleConstantWidths(pattern);
  checkOrders(pattern);
  makeRoom(pattern);
}

/// In `log2(C1) < log2(C2)`, nothing ties the width of the numbers to that of any value.
void Widths::settleConstantWidths(Pattern& pattern) const {
  constexpr unsigned plainNumber = 64;
  constexpr unsigned extendedNumber = 128;
  const auto isLoose = [&](WidthId id) {
    return !pattern.widths[id].fixed && pattern.widths[id].name.empty();
  };
  for (const Order& order : orders_)
    if (isLoose(order.narrow))
      throw SyntaxError(order.at, "nothing tells the narrow type of this conversion");
  for (const Order& order : orders_)
    if (isLoose(order.wide))
      pattern.widths[order.wide].fixed = extendedNumber;
  for (WidthId id = 0; id < pattern.widths.size(); ++id)
    if (isLoose(id))
      pattern.widths[id].fixed = plainNumber;
}

void Widths::checkOrders(const Pattern& pattern) const {
  for (const Order& order : orders_) {
    const unsigned narrow = pattern.widths[order.narrow].fixed;
    const unsigned wide = pattern.widths[order.wide].fixed;
    if (order.narrow == order.wide)
      throw SyntaxError(order.at, "this conversion's operand and result would have one type");
    if (wide && std::max(narrow, 1U) >= wide)
      throw SyntaxError(order.at,
                        fmt::format("this conversion needs {} to be narrower than i{}",
                                    narrow ? fmt::format("i{}", narrow) : "a type", wide));
  }
}

void Widths::makeRoom(Pattern& pattern) const {
  for (const Room& room : rooms_) {
    Width& width = pattern.widths[room.width];
    const unsigned needed = room.number.getSignificantBits();
    const std::string literal = "the literal " + llvm::toString(room.number, 10, /*Signed=*/true);
    if (width.fixed && needed > width.fixed + room.number.isNonNegative())
      throw SyntaxError(room.at, fmt::format("{} does not fit i{}", literal, width.fixed));
    if (!width.fixed && needed > width.least) {
      width.least = needed;
      width.whyLeast = literal;
    }
  }
}

} // namespace assay::alive
