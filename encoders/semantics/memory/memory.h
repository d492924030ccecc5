#pragma once

#include "encoders/semantics/memory/reader.h"
#include "encoders/semantics/memory/state.h"

namespace assay {

/// Some bytes that the program touches, once it is checked that it may.
struct MemoryAccess {
  llvm::SmallVector<Target, 1> targets; ///< Each `when` includes the access's own condition.
  Place place;                          ///< Without a block.
  Term size;

  Place in(const Target& target) const;
};

/// What an instruction is about to touch.
struct AccessRequest {
  Pointer pointer; ///< From Execution::use.
  Term size;       ///< In bytes, as wide as an address. No bytes need no block.
  std::uint64_t alignment = 1;
  Permission kind;
  std::string what;         ///< Such as "the `store` in %entry".
  Term when = {};           ///< Null if it is unconditional.
  bool mayBeDevice = false; ///< A volatile access, which may be outside every block.
};

struct Allocation {
  Block::Kind kind;
  std::string name;
  Term size;
  std::uint64_t alignment = 1;
  unsigned space = 0;
  bool canDie = false; ///< Before the function returns.
  bool startsDead = false;
  Term succeeds = {}; ///< Null if it always does.
};

/// The memory of one side, as an encoder drives it.
class Memory {
public:
  Memory(World& world, Execution& execution, ByteOrder order, std::vector<Placement> placements);

  World& world() const { return world_; }
  Execution& execution() const { return execution_; }
  Blocks& blocks() { return blocks_; }
  History& history() { return history_; }

  // In memory.cpp.

  MemoryState state() const;
  void setState(MemoryState state);
  /// The condition of the last arm is not looked at.
  MemoryState merge(llvm::ArrayRef<StateArm> arms);
  void add(Write write);

  /// What the function may do through pointers that are based on none of its arguments.
  void restrictOthers(Permission permission) { others_ = permission; }
  /// UB if the function promises not to make this kind of access to the target.
  void checkPermission(const Target& target, Permission kind, const std::string& what);
  Permission permissionFor(const Block& block) const;

  /// Notes pointers that come from outside here.
  void receive(const Value& value);
  /// Lets the outside reach the blocks of a pointer from now on, and those that they hold.
  void capture(Term pointer, Term when);
  void capture(Block& block, Term when);

  // In integer_pointers.cpp.

  /// The pointer becomes an integer, from which any function may make it again.
  void expose(Term pointer, Term when);
  /// The pointer that an integer becomes. Which block it may access is for the surroundings to say.
  Term conjure(Term address, unsigned space);
  static bool isConjured(Term provenance);

  // In access.cpp.

  /// Adds the UB of an access.
  MemoryAccess access(AccessRequest request);
  /// `type` is a scalar or a vector.
  Value load(const MemoryAccess& access, std::uint64_t offset, const Type& type);
  /// With their provenance.
  Value loadBytes(const MemoryAccess& access, std::uint64_t count);
  void store(const MemoryAccess& access, std::uint64_t offset, const Value& value);
  /// Without a byte, the bytes become undef.
  void fill(const MemoryAccess& access, std::optional<Lane> byte);
  /// Reads all before it writes any.
  void copy(const MemoryAccess& to, const MemoryAccess& from);
  /// The writes that put a scalar or a vector at a place.
  std::vector<Write> writesOf(const Place& place, const Value& value);

  Reader::Answer read(const Reader::Query& query);
  /// As the outside sees it. Memory that has no value yet reads as `undefinedMark`.
  Reader::Answer observe(const Reader::Query& query);
  Term undefinedMark(unsigned width) const;

  // In lifetime.cpp.

  Block& allocate(Allocation allocation);
  /// Whether the next allocation on the heap gets its memory.
  Term chooseSuccess();
  /// A stack block comes alive with no value in it, or dies.
  void setAlive(Block& block, bool isAlive, Term when);
  /// Ends a heap block; null is ignored.
  void release(Pointer pointer, Term when, const std::string& what);
  /// The same without any check, for a block that is foreign or on the heap.
  void markReleased(const Target& target);
  Term isAlive(const Target& target, const MemoryState& state);
  /// Whether the function itself has freed the block.
  Term isReleased(const Target& target, Time time);

  /// A block, where it starts to exist or a pointer to it comes in.
  struct Birth {
    Block* block;
    Term when;
    MemoryState state;
    Type pointerType;
  };
  void noteBirth(Block& block, Term when, const Type& pointerType);
  void noteGlobal(Block& block, const Type& pointerType);
  const std::deque<Birth>& births() const { return births_; }
  llvm::ArrayRef<Target> released() const { return released_; }

  /// An access that was made, for the promises that are about all of them together.
  struct Touch {
    enum class Kind : std::uint8_t {
      Access,
      Loan, ///< Other code may access any of the block from here on. It has no address or size.
      Call, ///< Whatever the callee accesses. It has no block or size, and its epoch as address.
    };

    Place place;
    Term size;
    Term when;
    bool isWrite;
    Kind kind = Kind::Access;
  };
  /// The accesses to memory that the caller can have.
  llvm::ArrayRef<Touch> touches() const { return touches_; }
  /// Touches of every kind, to all but constants, in the order of encoding.
  llvm::ArrayRef<Touch> log() const { return log_; }
  void lend(Block& block, Term when);
  void noteCall(Term epoch);
  /// Counts bytes among the `touches` as written, though they keep their contents.
  void noteRewrite(const MemoryAccess& access);

  /// What a callee may access, of the memory that the caller can have.
  struct CalleeTouch {
    const Block* block; ///< Null for any that is not separate.
    Term when;
    bool isWrite;
  };
  llvm::ArrayRef<CalleeTouch> calleeTouches() const { return calleeTouches_; }
  void noteCalleeTouch(const Block* block, Term reads, Term writes);

  /// UB if memory outside the function holds a pointer that it promised not to capture.
  void checkNothingKept(Term when);

private:
  void exposePointersIn(const Target& holder, const Place& place, std::uint64_t size);
  /// Gives a loaded pointer that has no provenance the one that its address would get from a cast.
  Term withConjuredProvenance(Term pointer, unsigned space);
  void noteTouch(const Place& place, Term size, Term when, bool isWrite);
  void notePointerIn(const Target& holder, Term pointer);
  void hold(const Target& holder, Block& held, Term when);
  Term isMarked(Block* ledger, Term provenance, Time time);
  void mark(Block& ledger, Term provenance, bool value, Term when);

  World& world_;
  Execution& execution_;
  Blocks blocks_;
  History history_;
  Reader reader_;
  Reader observer_;
  MemoryState entry_;
  MemoryState state_;
  Permission others_;
  Block* foreignLedger_ = nullptr;
  std::vector<Target> released_;
  std::deque<Birth> births_;
  std::vector<Touch> touches_;
  std::vector<Touch> log_;
  std::vector<CalleeTouch> calleeTouches_;
  std::vector<Write> keptPointers_;
  llvm::DenseMap<Term, Term> exposed_; ///< Pointers by their address.
};

} // namespace assay
