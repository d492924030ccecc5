#include "memory.h"

#include "operations.h"
#include "scalars.h"

#include <llvm/IR/Operator.h>

namespace assay::fuzz {
namespace {

using Topic = Outside::Topic;

// A pointer is the number `block * blockSpan + origin + offset`.
constexpr std::uint64_t blockSpan = 10'000;
constexpr std::int64_t origin = 5'000;

Lane pointerTo(std::uint64_t block, std::int64_t offset = 0) {
  return only(block * blockSpan + origin + offset);
}
std::uint64_t blockOf(std::uint64_t pointer) { return pointer / blockSpan; }
std::int64_t offsetOf(std::uint64_t pointer) { return pointer % blockSpan - origin; }

/// A pointer takes one cell, like a type that is less than a byte. Nothing else may use its block.
unsigned bitsOf(const llvm::Type& type) {
  if (type.isPointerTy())
    return 1;
  const unsigned bits = type.getScalarSizeInBits() * laneCountOf(type);
  if (!type.isIntOrIntVectorTy() || (bits > 8 && bits % 8 != 0))
    throw Unclear{"a type in memory"};
  return bits;
}

unsigned laneWidthOf(const llvm::Type& type) { return bitsOf(type) / laneCountOf(type); }

} // namespace

Lane Memory::global() { return pointerTo(0); }

Lane Memory::argument(unsigned index, Outside& outside) {
  const unsigned overlap = index == 0 ? 1 : outside.choose(Topic::Overlap, 0, 4);
  // The blocks are taken to have the bytes of either overlap, which a run might tell.
  outside.leaveOut();
  return overlap == 3 ? pointerTo(2) : pointerTo(1, static_cast<int>(overlap) - 1);
}

Lane Memory::allocate(std::uint64_t size, std::uint64_t alignment) {
  locals_.push_back({size, alignment});
  return pointerTo(firstLocal + locals_.size() - 1);
}

Lane Memory::allocateOnHeap(std::uint64_t size, bool isZeroed) {
  Lane start = allocate(size, 1);
  locals_.back().state = Local::State::OnHeap;
  for (std::uint64_t index = 0; isZeroed && index < size; ++index)
    written_[start.numbers[0] + index] = {only(0)};
  return start;
}

bool Memory::release(const Lane& pointer) {
  if (!pointer.isDefined())
    return false;
  const std::uint64_t block = blockOf(pointer.numbers[0]);
  if (block < firstLocal)
    throw Unclear{"freeing a block from outside"};
  return offsetOf(pointer.numbers[0]) == 0 &&
         std::exchange(locals_[block - firstLocal].state, Local::State::Freed) ==
             Local::State::OnHeap;
}

bool Memory::isInside(std::uint64_t pointer, std::uint64_t size) const {
  const std::uint64_t block = blockOf(pointer);
  const std::int64_t start = block == 1 ? -1 : 0;
  const std::int64_t end =
      block >= firstLocal ? locals_[block - firstLocal].size : sharedSize - start;
  return offsetOf(pointer) >= start && offsetOf(pointer) + static_cast<std::int64_t>(size) <= end;
}

Lane Memory::advance(const llvm::GEPOperator& step, const Lane& base, const Lane& index) const {
  const llvm::Type& element = *step.getSourceElementType();
  if (!element.isIntegerTy() || element.getIntegerBitWidth() > 8 || step.getNumIndices() != 1)
    throw Unclear{"a getelementptr"};
  Lane result;
  bool mayBePoison = false;
  forEachPick({&base, &index}, [&](auto numbers) {
    const std::int64_t distance =
        signedOf(numbers[1], step.getOperand(1)->getType()->getIntegerBitWidth());
    if (distance < -origin / 4 || distance > origin / 4 ||
        std::abs(offsetOf(numbers[0])) > origin / 2)
      throw Unclear{"a far pointer"};
    const std::uint64_t moved = numbers[0] + distance;
    const bool staysInside = isInside(numbers[0], 0) && isInside(moved, 0);
    if (distance != 0 && !staysInside && !step.isInBounds() && step.getNoWrapFlags().getRaw() != 0)
      throw Unclear{"wrapping that depends on an address"};
    mayBePoison |= (distance != 0 && step.isInBounds() && !staysInside) ||
                   (distance < 0 && step.hasNoUnsignedWrap());
    result.add(moved);
  });
  return mayBePoison ? Lane() : result;
}

bool Memory::mayAccess(const Lane& pointer, std::uint64_t size, std::uint64_t alignment) const {
  if (!pointer.isDefined() || !isInside(pointer.numbers[0], size))
    return false;
  const std::uint64_t block = blockOf(pointer.numbers[0]);
  if (block >= firstLocal && locals_[block - firstLocal].state == Local::State::Freed)
    return false;
  if (alignment > (block >= firstLocal ? locals_[block - firstLocal].alignment : 1))
    throw Unclear{"alignment that depends on an address"};
  return offsetOf(pointer.numbers[0]) % alignment == 0;
}

bool Memory::isConstant(std::uint64_t block, Outside& outside) const {
  return block != 0 && block < firstLocal && outside.choose(Topic::IsConstant, block, 2) != 0;
}

Lane Memory::byteAt(std::uint64_t pointer, Outside& outside) const {
  const auto cell = written_.find(pointer);
  if (cell == written_.end()) {
    const std::uint64_t block = blockOf(pointer);
    if (block >= firstPrivate_)
      return undefLane(8);
    const unsigned age = lendings_ == 0 || isConstant(block, outside) ? 0 : lendings_;
    return outside.lane(Topic::Byte, age * (firstLocal + 1) * blockSpan + pointer, 8);
  }
  if (cell->second.narrow != nullptr)
    throw Unclear{"the padding of a narrow type"};
  return cell->second.lane;
}

std::optional<Lanes> Memory::load(const Lane& pointer, llvm::Type& type, std::uint64_t alignment,
                                  Outside& outside) const {
  const unsigned bits = bitsOf(type);
  if (!mayAccess(pointer, llvm::divideCeil(bits, 8), alignment))
    return std::nullopt;
  const std::uint64_t first = pointer.numbers[0];
  Lanes bytes;
  for (unsigned index = 0; index < bits / 8; ++index)
    bytes.push_back(byteAt(first + index, outside));
  if (bits < 8) {
    const auto cell = written_.find(first);
    if (cell == written_.end() ? blockOf(first) < firstPrivate_ : cell->second.narrow != &type)
      throw Unclear{"a narrow load of another type"};
    return recut(
        {cell == written_.end() ? undefLane(type.isPointerTy() ? 64 : bits) : cell->second.lane},
        bits, laneWidthOf(type));
  }
  return recut(bytes, 8, laneWidthOf(type));
}

bool Memory::store(const Lane& pointer, llvm::Type& type, const Lanes& value,
                   std::uint64_t alignment, Outside& outside) {
  const unsigned bits = bitsOf(type);
  if (!mayAccess(pointer, llvm::divideCeil(bits, 8), alignment))
    return false;
  std::uint64_t place = pointer.numbers[0];
  if (isConstant(blockOf(place), outside))
    return false;
  for (Lane& byte : recut(value, laneWidthOf(type), std::min(bits, 8U)))
    written_[place++] = {std::move(byte), bits < 8 ? &type : nullptr};
  return true;
}

bool Memory::copy(const Lane& to, const Lane& from, std::uint64_t length, bool mayOverlap,
                  Outside& outside) {
  if (!mayAccess(to, length, 1) || !mayAccess(from, length, 1))
    return false;
  const auto [low, high] = std::minmax(to.numbers[0], from.numbers[0]);
  if ((!mayOverlap && low != high && high - low < length) ||
      isConstant(blockOf(to.numbers[0]), outside))
    return false;
  outside.leaveOut(); // Bytes from outside could be those of pointers.
  const Memory before = *this;
  for (std::uint64_t index = 0; index < length; ++index)
    written_[to.numbers[0] + index] = {before.byteAt(from.numbers[0] + index, outside)};
  return true;
}

Memory Memory::lend(const Lane* argument, Outside& outside) {
  // A callee could also leave what is there.
  outside.leaveOut();
  const std::uint64_t block =
      argument != nullptr && argument->isDefined() ? blockOf(argument->numbers[0]) : 0;
  if (block > firstLocal || (argument != nullptr && !argument->isDefined()))
    throw Unclear{"a pointer that is passed"};
  Memory seen = *this;
  firstPrivate_ = std::max(firstPrivate_, block + 1);
  const std::uint64_t end = firstPrivate_ * blockSpan;
  seen.locals_.clear();
  seen.written_.erase(seen.written_.lower_bound(end), seen.written_.end());
  written_.erase(written_.begin(), written_.lower_bound(end));
  ++lendings_;
  return seen;
}

void Memory::releaseLocals() {
  locals_.clear();
  written_.erase(written_.lower_bound(firstLocal * blockSpan), written_.end());
}

bool Memory::isRefinedBy(const Memory& target, Outside& outside) const {
  return llvm::all_of(std::array{this, &target}, [&](const Memory* side) {
    return llvm::all_of(llvm::make_first_range(side->written_), [&](std::uint64_t pointer) {
      if (!written_.contains(pointer))
        outside.leaveOut(); // It could be a byte of a pointer.
      return refines(byteAt(pointer, outside), target.byteAt(pointer, outside));
    });
  });
}

} // namespace assay::fuzz
