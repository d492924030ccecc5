#pragma once

#include "rules/pattern/pattern.h"

#include <llvm/ADT/EquivalenceClasses.h>

namespace assay::alive {

using patterns::WidthId;

/// Type inference. Each constraint is noted once and equal widths are merged by union-find, so the
/// cost is linear in the rule. `at` is the place to blame in a SyntaxError.
class Widths {
public:
  WidthId variable() { return fixed(0); }
  WidthId fixed(unsigned bits);

  void unify(WidthId first, WidthId second, const char* at);
  void requireNarrower(WidthId narrow, WidthId wide, const char* at);
  /// A variable must hold the number with its sign; a fixed width may also hold it unsigned.
  void requireRoom(WidthId width, const llvm::APInt& number, const char* at);

  /// Gives the pattern its widths, one for each class, and renumbers those of its nodes.
  void finish(patterns::Pattern& pattern);

private:
  struct Order {
    WidthId narrow;
    WidthId wide;
    const char* at;
  };
  struct Room {
    WidthId width;
    llvm::APInt number;
    const char* at;
  };

  void settleConstantWidths(patterns::Pattern& pattern) const;
  void checkOrders(const patterns::Pattern& pattern) const;
  void makeRoom(patterns::Pattern& pattern) const;

  llvm::EquivalenceClasses<WidthId> classes_;
  std::vector<unsigned> bits_; ///< Of each class, at its leader; zero while unknown.
  std::vector<Order> orders_;
  std::vector<Room> rooms_;
};

} // namespace assay::alive
