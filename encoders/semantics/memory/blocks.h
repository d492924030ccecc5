#pragma once

#include "encoders/semantics/execution.h"
#include "encoders/semantics/memory/block.h"
#include "encoders/semantics/memory/pointer.h"
#include "encoders/semantics/memory/world.h"

#include <deque>

namespace assay {

/// A block that a pointer may be based on.
struct Target {
  Term when;
  Block* block;
  Term provenance;   ///< As this use sees it, which differs from the block's if it may be undef.
  Term address = {}; ///< In an access, the address where `when` holds.
};

/// How a local block relates to the other side's. Two with one number have one address.
struct Placement {
  unsigned number;
  std::uint64_t alignment = 1;
  bool isPaired = false;
  bool isPinned = false; ///< Else the source may choose another address than its counterpart has.
  bool isOutOfReach = false;
};

/// The blocks of one side, and where they lie.
class Blocks {
public:
  /// `placements` is in order of allocation. A block beyond its end has no counterpart.
  Blocks(World& world, Execution& execution, std::vector<Placement> placements);

  World& world() const { return world_; }
  Execution& execution() const { return execution_; }

  void makeNullValid() { nullIsValid_ = true; }
  bool nullIsValid(unsigned space) const { return nullIsValid_ || space != 0; }

  /// Each fills in the provenance and the start. `key` names the block on both sides.
  Block& addNamed(const std::string& key, Block block, unsigned addressWidth);
  Block& addLocal(Block block, unsigned addressWidth);
  Block& addLedger();
  /// As in the Placement of a local block.
  static unsigned numberOf(const Block& local);
  /// The placement that the next local block will get.
  Placement nextPlacement() const;

  /// Notes that a pointer with this provenance comes from outside, where these are captured.
  void expect(Term provenance, const Captures& captures);

  Block& of(Term provenance);
  /// Stands for every block that is not separate.
  Block& anywhere();
  /// Null if this side has met no such provenance.
  Block* find(Term provenance) { return byProvenance_.lookup(world_.simplified(provenance)); }
  llvm::SmallVector<Target, 1> targetsOf(Term pointer);

  /// From the first address of the block to the one after its last.
  std::pair<Term, Term> boundsOf(const Block& block, Term provenance, unsigned addressWidth);
  /// Whether the `size` bytes at `address` lie in the block. With no bytes, its end counts.
  Term contains(const Target& target, Term address, Term size, unsigned space);
  /// Whether the function is UB from its start unless those bytes lie in the block.
  static bool surelyContains(const Block& block, Term address, std::uint64_t size);
  Term isReadOnly(const Target& target);
  Term isOnStack(const Target& target);

  Term isNull(Pointer pointer);
  Term isAligned(Pointer pointer, std::uint64_t alignment);

  /// Notes that the terms depend on where the blocks of a pointer lie.
  void useAddress(Term pointer);
  /// The address as a comparison sees it.
  Term comparedAddressOf(Term pointer);
  /// Notes that the outside gets a pointer. `occasion` is a hash that the other side would share.
  void show(Term pointer, std::size_t occasion, bool tellsAddress = true);
  /// Notes that the outside learns where a block lies.
  void tellAddress(Block& block, Term when);
  /// The variables by which the source places its blocks.
  llvm::ArrayRef<Term> choices() const { return choices_; }

  std::deque<Block>& all() { return blocks_; }
  llvm::ArrayRef<Block*> locals() const { return locals_; }
  /// The blocks that are captured on any path so far.
  llvm::ArrayRef<Block*> captured() const { return captured_; }
  void noteCapture(Block& block);

private:
  Block& add(Block block, unsigned number, unsigned addressWidth, bool sourceChooses);
  Term chooseStart(const Block& block, Term given);

  World& world_;
  Execution& execution_;
  std::vector<Placement> placements_;
  bool nullIsValid_ = false;
  unsigned showings_ = 0;
  std::deque<Block> blocks_;
  llvm::DenseMap<Term, Block*> byProvenance_; ///< By the simplified term.
  std::vector<Block*> locals_;
  std::vector<Block*> captured_;
  std::vector<Term> choices_;
  /// Provenances from outside. Most are those of bytes in an integer, and never get a block.
  llvm::DenseMap<Term, llvm::SmallVector<Captures, 1>> expected_;
};

Lane pointerTo(const Block& block);

inline Target targetOf(Block& block) {
  return {block.provenance.graph().boolean(true), &block, block.provenance};
}

} // namespace assay
