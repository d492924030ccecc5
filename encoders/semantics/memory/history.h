#pragma once

#include "encoders/semantics/lanes.h"
#include "encoders/semantics/memory/blocks.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <set>

namespace assay {

/// An address in a block.
struct Place {
  Block* block = nullptr;
  Term address = {};
  std::uint64_t alignment = 1; ///< An access that breaks it is UB.
  unsigned space = 0;

  Place operator+(std::int64_t offset) const;
};

/// An address as a simplified term plus a constant. Two with one base need no solver.
struct Anchor {
  Term base = {};
  std::int64_t offset = 0;

  std::optional<std::int64_t> distanceTo(Anchor other) const;
};
Anchor anchorOf(World& world, Term address);

/// One change to memory. It happens if control passes it and `guard` holds.
struct Write {
  enum class Kind : std::uint8_t {
    Scalar,    ///< `lane`.
    Fill,      ///< The byte `lane`, repeated.
    Undefined, ///< Undef.
    Copy,      ///< What was at `from`.
    Unknown,   ///< A function of `epoch` and the address.
  };

  Kind kind = Kind::Scalar;
  Term guard = {};
  /// With no block: all memory that is not separate, and the blocks that it `touches`.
  Place place = {};
  Term size = {}; ///< In bytes. Null for the whole block.

  Lane lane = {};
  bool isPointer = false;
  Place from = {};

  Term epoch = {};
  Captures touches = {};
  Captures reaches = {};     ///< What the pointers that it leaves may point to.
  bool maySkipBytes = false; ///< It cannot put back what it has not read.
  bool isEffect = false;     ///< The trace already shows that the other side makes it too.

  // Set by History.
  Term happens = {};
  Anchor anchor = {};
  Time time = 0;
};

/// The memory that may hold undef at some point.
struct UndefHolders {
  std::set<std::uint64_t> locals; ///< By provenance, which partners share.
  bool isShared = false;          ///< All that is no local block.

  bool operator==(const UndefHolders&) const = default;
};

/// The writes of one side, joined as its control flow is. A read that walks back through them
/// builds the very term that a phi would give, so a promoted variable needs no solver.
class History {
public:
  /// One way into a join.
  struct Arm {
    Term when; ///< Not looked at in the last arm.
    Time time;
  };

  /// A write, or else a join.
  struct Moment {
    Time before; ///< The latest time on every way here.
    Time jump;   ///< A further ancestor, for search in logarithmic time.
    unsigned depth;
    std::optional<Write> write;
    llvm::SmallVector<Arm, 0> arms;
  };

  History(Blocks& blocks, ByteOrder order);

  Blocks& blocks() const { return blocks_; }
  ByteOrder byteOrder() const { return order_; }
  const Moment& operator[](Time time) const { return moments_[time]; }

  /// Each gives the time after it.
  Time add(Time before, Write write);
  Time join(llvm::ArrayRef<Arm> arms);

  /// Some bytes of a block; without a base, all of them.
  struct Extent {
    Block* block;
    Anchor anchor = {};
    std::uint64_t size = 0;
  };

  /// Goes back from `time` to a write that may be to the extent, to a join with such a write in it,
  /// or to the entry.
  Time seek(Time time, const Extent& extent);

  /// Each write that may have left something in the block at `time`.
  void visit(Time time, Block& block, llvm::function_ref<void(const Write&)> visit);

  /// When a write that `seek` has found happens to the block, given that control passes it.
  Term affects(const Write& write, const Block& block) const;

  /// Lets the unknown contents of an epoch depend on `selector`, a value that may be undef. Each
  /// use of a load then sees some member of any set of values.
  void allowUndef(Term epoch, UndefHolders holders, Term selector);
  /// Null if the unknown contents of the block hold no undef.
  Term undefSelector(Term epoch, const Block& block) const;

  /// Where some write went, if there was any.
  const Place* lastPlace() const { return lastPlace_; }

  /// Counts a step of a read, and gives up when they are too many.
  void spend();

private:
  /// Neighbours in a list of writes that have one block and one base, by the bytes that they hit.
  struct Run {
    explicit Run(Time first) : first(first) {}

    Time first;
    llvm::DenseMap<std::int64_t, llvm::SmallVector<Time, 1>> writesTo;
  };

  Time append(Moment moment);
  void enlist(std::vector<Time>& list, Time time);
  Time latestIn(llvm::ArrayRef<Time> list, Time time, const Extent& extent);
  Time commonAncestor(Time first, Time second) const;
  /// The earliest ancestor of `time`, itself included, that is not before `limit`.
  Time climb(Time time, Time limit) const;

  Blocks& blocks_;
  ByteOrder order_;
  std::deque<Moment> moments_;
  std::vector<Time> shared_; ///< The writes to blocks that are not separate.
  std::deque<Run> runs_;
  llvm::DenseMap<Time, Run*> runOf_;
  llvm::DenseMap<Term, std::pair<UndefHolders, Term>> undefAt_;
  const Place* lastPlace_ = nullptr;
  std::size_t steps_ = 0;
};

} // namespace assay
