#pragma once

/// For an induction each loop makes one trip, which stands for any: the first, or a later one that
/// starts from arbitrary values. An execution ends where it would go round again.

#include "encoders/semantics/input.h"
#include "encoders/term/graph.h"

#include <deque>
#include <optional>

namespace assay {

/// A run reads a value only so many times, so larger sets than this would show nothing new.
constexpr unsigned selectorWidth = 32;

/// One lane of a value that a loop hands from trip to trip.
struct CarriedLane {
  std::string name;
  Type type;
  /// Its state in a later trip. A computed value can be undef in part, so here `undef` means that
  /// each use sees some result of `members`, which may be any function.
  InputLane later = {};
  FunctionSymbol members = {};
  /// Which of those are poison, if `later.poison` holds. One read can make the lanes of a value
  /// poison in turn. Without this function all are, which for a scalar is the same.
  std::optional<FunctionSymbol> poisonMembers = {};
  /// For a lane of the target: the source's lane whose state it shares, if any.
  const CarriedLane* partner = nullptr;
  bool isSigned = false; ///< How the partner's bits extend, if this lane is wider.

  /// Of a pointer that keeps it through all trips. The lane is then just the address.
  Term provenance = {};
  /// Whether `later` misses some real states. A proof must then not depend on it.
  bool isInexact = false;

  Lane initial = {};
  Lane next = {};
  Term nextIsUndef = {};

  /// This lane's bits for these of its partner.
  Term convert(Term partnerBits) const;
};

/// Which endless runs of a loop are UB.
enum class EndlessRuns : std::uint8_t { None, ThoseWithoutEffects, All };

struct InductiveLoop {
  std::string name; ///< Unique on its side.
  /// For a loop of the target: the source's loop that makes its trips in step with it, if any.
  const InductiveLoop* partner = nullptr;
  /// Terms made from the header on have at least this id, and those made after the loop `endId`.
  std::uint32_t firstId = 0;
  std::uint32_t endId = 0;
  std::size_t position = 0; ///< Orders the loops as the text does.
  EndlessRuns forbidden = EndlessRuns::None;
  bool isSilent = false; ///< It changes nothing that the outside can see.
  Term isFirstTrip;      ///< An input.
  Term entered;
  Term repeats;
  Term lastTripShowed; ///< Holds at the start of each later trip. Mentions no read.
  std::deque<CarriedLane> lanes;
  /// Inputs that stand for state which is not followed. A proof must not depend on them.
  std::vector<Term> forgotten;
  /// An input that selects among the contents of memory, if that may hold undef at the header.
  std::optional<Input> undefInMemory;
};

} // namespace assay
