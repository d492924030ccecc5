#pragma once

#include "encoders/semantics/value.h"

#include <llvm/ADT/SetVector.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace assay {

/// A point in the history of one side's memory. Zero is the entry.
using Time = std::uint32_t;

/// The kinds of access that are allowed, or that are made.
struct Permission {
  bool reads = true;
  bool writes = true;

  bool operator==(const Permission&) const = default;
  Permission operator&(Permission other) const {
    return {reads && other.reads, writes && other.writes};
  }
};

constexpr Permission reading{true, false};
constexpr Permission writing{false, true};
/// Neither. Such an access only checks that the bytes could be read.
constexpr Permission probing{false, false};

/// What a function promises about pointers that are based on one of its arguments.
struct ArgumentUse {
  Permission permission;
  bool mayCapture = true;
  bool mayCaptureInResult = true;
  bool isExclusive = false; ///< No other pointer touches what is modified through it, or reverse.
  bool staysAlive = false;  ///< No unknown function frees it.
  bool isDeadOnReturn = false;
  bool isDeadOnUnwind = false;
  /// It promises more than the source, and a callee that holds the pointer could break that.
  bool isStricter = false;
  /// It promises, as the source does not, that nothing is learnt of its address.
  bool hidesAddress = false;
};

struct Block;

/// A separate block that other functions can reach while `when` holds.
struct Capture {
  Block* block;
  Term when;
};
using Captures = std::shared_ptr<const std::vector<Capture>>;

inline llvm::ArrayRef<Capture> listOf(const Captures& captures) {
  return captures ? llvm::ArrayRef(*captures) : llvm::ArrayRef<Capture>();
}

/// Null if the block is not among them.
inline const Capture* captureOf(llvm::ArrayRef<Capture> captures, const Block& block) {
  for (const Capture& capture : captures)
    if (capture.block == &block)
      return &capture;
  return nullptr;
}

/// What one side knows about the pointers with one provenance.
struct Block {
  enum class Kind : std::uint8_t {
    None,    ///< No block: the provenance of null.
    Foreign, ///< The provenance comes from outside, so it may be that of any block there.
    Global,
    Constant, ///< A global that cannot be written.
    Stack,
    Heap,
    Ledger, ///< No memory of the program: it records which blocks are dead.
  };

  Kind kind = Kind::Foreign;
  std::string name;
  Term provenance;

  // Null for a foreign block, whose bounds are functions of its provenance.
  Term start;
  Term size;
  std::uint64_t leastSize = 0; ///< What `size` is known to reach.
  std::uint64_t alignment = 1;
  unsigned space = 0;
  /// Whether it may share addresses with other constants.
  bool mayBeMerged = false;
  /// Writes the contents of a constant, at the first read. Null after that, or if they are unknown.
  std::function<void(Block&)> initialise;
  Time contents = 0; ///< Where `initialise` ended.

  bool isArgument = false;
  ArgumentUse use;
  /// For an argument: the bytes at this address that are promised to lie in the block.
  Term sureAddress;
  std::uint64_t sureSize = 0;

  /// Whether only pointers based on it reach it, until it is captured.
  bool isSeparate = false;
  bool isEverCaptured = false;
  bool isOutOfReach = false;             ///< Other functions leave it alone even so.
  Block* ledger = nullptr;               ///< Of a local block that can die.
  llvm::SmallSetVector<Block*, 2> holds; ///< The blocks to which a pointer was stored here.

  /// For a foreign provenance: whether it is known where it came in, and what was captured there.
  bool hasArrived = false;
  llvm::SmallSetVector<Block*, 2> reaches;

  /// What the outside is shown of a local block, in order; its counterpart is found by this.
  std::vector<std::size_t> showings;
  unsigned firstShowing = 0;
  bool isAddressUsed = false;
  bool isAddressCompared = false; ///< Or turned into a number, by the function itself.

  /// Where comparisons take a local block of the source to lie, if `start` is the target's. The two
  /// may differ for as long as nothing else depends on the address.
  Term comparedStart;
  Term isAddressTold;              ///< When the outside learns the address. Null if it never does.
  bool isAddressInspected = false; ///< By more than comparisons.

  /// The writes through pointers that are based on a separate block.
  std::vector<Time> writes;

  bool isKnown() const { return static_cast<bool>(start); }
  bool isLocal() const { return kind == Kind::Stack || kind == Kind::Heap; }
};

/// Whether a pointer with the first provenance may be based on a separate block.
inline bool mayReach(const Block& block, Block& separate) {
  return block.kind == Block::Kind::Foreign && !block.isSeparate &&
         (block.hasArrived ? block.reaches.contains(&separate) : separate.isEverCaptured);
}

/// Whether accesses with the two provenances may be to one byte.
inline bool mayOverlap(Block& first, Block& second) {
  if (&first == &second)
    return true;
  if (first.isSeparate || second.isSeparate)
    return first.isSeparate ? mayReach(second, first) : mayReach(first, second);
  return !first.isKnown() || !second.isKnown();
}

} // namespace assay
