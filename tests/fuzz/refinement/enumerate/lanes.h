#pragma once

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/SmallVector.h>

#include <compare>
#include <optional>

namespace assay::fuzz {

/// Thrown where the enumerator has no opinion: on what it does not know, what LangRef leaves open,
/// or too much work.
struct Unclear {
  const char* why;
};

/// The numbers that one use of a scalar may see, in order. No number at all stands for poison. A
/// lane that may be poison is poison: no operation has fewer behaviours on poison than on a number.
struct Lane {
  llvm::SmallVector<std::uint64_t, 2> numbers;

  bool isPoison() const { return numbers.empty(); }
  bool isDefined() const { return numbers.size() == 1; }
  void add(std::uint64_t number);

  bool operator==(const Lane&) const = default;
  std::strong_ordering operator<=>(const Lane&) const = default;
};

/// A use picks from each lane independently.
using Lanes = llvm::SmallVector<Lane, 1>;

inline Lane only(std::uint64_t number) { return {{number}}; }
Lane undefLane(unsigned width);
Lane either(Lane first, const Lane& second);

/// Whether `target` may replace `source`.
bool refines(const Lane& source, const Lane& target);

/// Calls `visit` with each way to pick a number from every lane; never, if one is poison.
void forEachPick(llvm::ArrayRef<const Lane*> lanes,
                 llvm::function_ref<void(llvm::ArrayRef<std::uint64_t>)> visit);

/// The value whose uses see just these alternatives. Unclear if its lanes depend on each other.
Lanes anyOf(llvm::ArrayRef<Lanes> alternatives);

/// The same bits, lowest first, in lanes of another width.
Lanes recut(const Lanes& lanes, unsigned from, unsigned to);

} // namespace assay::fuzz
