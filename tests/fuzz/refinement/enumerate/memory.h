#pragma once

#include "outside.h"

#include <map>

namespace llvm {
class GEPOperator;
class Type;
} // namespace llvm

namespace assay::fuzz {

/// The bytes that a pointer from outside is known to reach. A global has just these.
constexpr int sharedSize = 2;

/// Block 0 is the global. The first argument points to block 1, and the second into that or to
/// block 2. Both may be larger than is known.
constexpr std::uint64_t firstLocal = 3;

/// The blocks and their contents in one run. Integers are stored lowest byte first, and a pointer
/// only as a whole, in a local.
class Memory {
public:
  /// A pointer to the one global.
  static Lane global();
  /// A pointer argument. Only the first two are known, and no global may be used beside them.
  static Lane argument(unsigned index, Outside& outside);

  Lane allocate(std::uint64_t size, std::uint64_t alignment);
  Lane allocateOnHeap(std::uint64_t size, bool isZeroed);
  /// Frees a heap block. False for UB.
  bool release(const Lane& pointer);
  /// For a `getelementptr` with one index.
  Lane advance(const llvm::GEPOperator& step, const Lane& base, const Lane& index) const;

  /// Empty for UB.
  std::optional<Lanes> load(const Lane& pointer, llvm::Type& type, std::uint64_t alignment,
                            Outside& outside) const;
  /// False for UB.
  bool store(const Lane& pointer, llvm::Type& type, const Lanes& value, std::uint64_t alignment,
             Outside& outside);

  /// False for UB. The length is not zero.
  bool copy(const Lane& to, const Lane& from, std::uint64_t length, bool mayOverlap,
            Outside& outside);

  /// Lets a callee read and then overwrite all that it can reach, and returns what it read. Only
  /// the first local may escape. `argument` may be null.
  Memory lend(const Lane* argument, Outside& outside);

  void releaseLocals();
  /// Whether a caller can see nothing in `target` that it could not see here.
  bool isRefinedBy(const Memory& target, Outside& outside) const;

  bool operator==(const Memory&) const = default;
  auto operator<=>(const Memory&) const = default;

private:
  struct Cell {
    Lane lane;
    const llvm::Type* narrow = nullptr; ///< The type that was stored, if it is not made of bytes.

    auto operator<=>(const Cell&) const = default;
  };
  struct Local {
    std::uint64_t size;
    std::uint64_t alignment;
    enum class State : std::uint8_t { OnStack, OnHeap, Freed } state = State::OnStack;

    auto operator<=>(const Local&) const = default;
  };

  bool isInside(std::uint64_t pointer, std::uint64_t size) const;
  bool mayAccess(const Lane& pointer, std::uint64_t size, std::uint64_t alignment) const;
  bool isConstant(std::uint64_t block, Outside& outside) const;
  Lane byteAt(std::uint64_t pointer, Outside& outside) const;

  std::vector<Local> locals_;
  std::map<std::uint64_t, Cell> written_; ///< By pointer.
  unsigned lendings_ = 0;
  std::uint64_t firstPrivate_ = firstLocal; ///< The blocks before it have been or can be lent.
};

} // namespace assay::fuzz
