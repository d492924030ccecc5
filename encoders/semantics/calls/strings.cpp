/// The first bytes are read one by one, and further for as long as constants say how far to go.
/// What lies beyond is an unknown function of the memory. That proves a rewrite which keeps the
/// call or needs only those bytes, for every length; a counterexample must end among them.

#include "encoders/semantics/calls/strings.h"

#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

namespace assay {
namespace {

constexpr unsigned leastBytes = 2;
constexpr unsigned leastBytesToRefute = 9;
constexpr unsigned mostBytes = 512;
constexpr unsigned mostUnknownBytes = 32;

class Scan {
public:
  Scan(const StringCall& call, std::vector<Pointer> pointers)
      : call_(call), memory_(call.activation.memory()), execution_(memory_.execution()),
        world_(memory_.world()), pointers_(std::move(pointers)),
        goesOn_(world_.graph().boolean(true)) {}

  Term& goesOn() { return goesOn_; }

  /// Whether to read the bytes at `offset` too. `isBounded` says that a constant ends the scan.
  bool reaches(unsigned offset, bool isBounded) {
    const Term goesOn = world_.simplified(goesOn_);
    if (goesOn.isZero() || offset == mostBytes)
      return false;
    return goesOn.isAllOnes() || (isBounded && offset < mostUnknownBytes) || offset < leastBytes ||
           (offset < leastBytesToRefute && world_.options().precision == Precision::Narrowed);
  }

  Lane byteOf(unsigned which, unsigned offset) {
    Pointer pointer = pointers_[which];
    const Term address = displaced(addressOf(pointer.lane.bits), offset);
    pointer.lane = execution_.useAfresh(
        {makePointer(provenanceOf(pointer.lane.bits), address), pointer.lane.poison});
    const MemoryAccess access = memory_.access({.pointer = pointer,
                                                .size = constantLike(address, 1),
                                                .kind = reading,
                                                .what = call_.name,
                                                .when = goesOn_});
    return memory_.load(access, 0, Type::integer(8)).lanes[0];
  }

  /// A byte that decides whether the scan goes on, as a branch would.
  Lane characterOf(unsigned which, unsigned offset) {
    return execution_.requireWellDefined(byteOf(which, offset),
                                         call_.name + " reads undef or poison", goesOn_);
  }

  void limitTo(Term limit, unsigned offset) {
    if (limit)
      goesOn_ &= ult(constantLike(limit, offset), limit);
  }

  /// The epoch of the rest of the scan, or null if there is no rest.
  Term rest(const std::string& key, unsigned offset, Term limit) {
    if (world_.simplified(goesOn_).isZero())
      return {};
    if (world_.narrows()) {
      // Runs that go further count as UB of the source, and are left out of the target.
      if (execution_.side() == Side::Source)
        execution_.undefinedIf(goesOn_, call_.name + " reads further than is followed");
      else
        execution_.assume(~goesOn_);
      return {};
    }
    Sight sight;
    std::vector<Value> arguments;
    for (const Pointer& pointer : pointers_) {
      const Term bits = withDefaults(pointer.lane.bits, Role::Read);
      llvm::append_range(sight.blocks, memory_.blocks().targetsOf(bits));
      memory_.blocks().show(bits, 2, /*tellsAddress=*/false);
      arguments.push_back({Type::pointer(addressOf(bits).width()), {definedLane(bits)}});
    }
    const Term epoch =
        call_.activation.summarise(key + " " + std::to_string(offset), arguments, sight,
                                   limit ? llvm::ArrayRef(limit) : llvm::ArrayRef<Term>());
    execution_.undefinedIf(goesOn_ & world_.apply("has UB", 1, epoch),
                           call_.name + " reads too far");
    return epoch;
  }

private:
  const StringCall& call_;
  Memory& memory_;
  Execution& execution_;
  World& world_;
  std::vector<Pointer> pointers_;
  Term goesOn_;
};

bool isConstantText(Memory& memory, Pointer pointer) {
  return llvm::all_of(memory.blocks().targetsOf(pointer.lane.bits), [](const Target& target) {
    return target.block->kind == Block::Kind::Constant && target.block->size.isConstant();
  });
}

} // namespace

Value stringLength(const StringCall& call, Pointer text, Term limit) {
  Memory& memory = call.activation.memory();
  Scan scan(call, {text});
  Term length = memory.world().graph().constant(call.type.width(), 0);
  unsigned offset = 0;
  const bool isBounded = (limit && limit.isConstant()) || isConstantText(memory, text);
  for (scan.limitTo(limit, 0); scan.reaches(offset, isBounded); scan.limitTo(limit, ++offset)) {
    const Term byte = scan.characterOf(0, offset).bits;
    scan.goesOn() &= ne(byte, zeroLike(byte));
    length = ite(scan.goesOn(), constantLike(length, offset + 1), length);
  }
  // No block is large enough for the sum to wrap.
  if (const Term epoch = scan.rest("strlen", offset, limit)) {
    const Term more = memory.world().apply("length", length.width() - 1, epoch);
    Term longer = displaced(zeroExtend(more, length.width()), offset);
    if (limit && limit.width() == length.width())
      longer = ite(ult(longer, limit), longer, limit);
    length = ite(scan.goesOn(), longer, length);
  }
  return {call.type, {definedLane(length)}};
}

Value compareBytes(const StringCall& call, Comparing how, Pointer left, Pointer right, Term limit) {
  Memory& memory = call.activation.memory();
  Execution& execution = memory.execution();
  World& world = memory.world();
  if (how != Comparing::Strings)
    for (const Pointer& pointer : {left, right})
      memory.access({.pointer = {execution.useAfresh(pointer.lane), pointer.space},
                     .size = limit,
                     .kind = reading,
                     .what = call.name});

  Scan scan(call, {left, right});
  const Term no = world.graph().boolean(false);
  const bool isBounded = (limit && limit.isConstant()) || isConstantText(memory, left) ||
                         isConstantText(memory, right);
  Term differs = no;
  Term isLess = no;
  Term poison = no;
  unsigned offset = 0;

  for (scan.limitTo(limit, 0); scan.reaches(offset, isBounded); scan.limitTo(limit, ++offset)) {
    const auto read = how == Comparing::Strings ? &Scan::characterOf : &Scan::byteOf;
    const Lane first = (scan.*read)(0, offset);
    const Lane second = (scan.*read)(1, offset);
    // A comparison of memory may look at all of it, in any order.
    poison |= scan.goesOn() & (first.poison | second.poison);
    isLess |= scan.goesOn() & ~differs & ult(first.bits, second.bits);
    differs |= scan.goesOn() & ne(first.bits, second.bits);
    if (how == Comparing::Strings)
      scan.goesOn() &=
          ~differs & ne(first.bits, zeroLike(first.bits)) & ne(second.bits, zeroLike(first.bits));
  }
  if (const Term epoch =
          scan.rest(how == Comparing::Strings ? "strcmp" : "memcmp", offset, limit)) {
    const Term areTwo =
        withDefaults(ne(addressOf(left.lane.bits), addressOf(right.lane.bits)), Role::Read) |
        execution.dependsOnUndef({left.lane, right.lane});
    const Term laterDiffers = scan.goesOn() & areTwo & world.apply("bytes differ", 1, epoch);
    if (how != Comparing::Strings)
      poison |= scan.goesOn() & world.apply("bytes are poison", 1, epoch);
    isLess |= ~differs & laterDiffers & world.apply("bytes are less", 1, epoch);
    differs |= laterDiffers;
  }

  const unsigned width = call.type.width();
  const Term any = execution.choose("size of a difference", width, {});
  const Term signedAny =
      how == Comparing::Equality ? any : concat(isLess, truncate(any, width - 1));
  const Term nonZero = ite(eq(signedAny, zeroLike(any)), constantLike(any, 1), signedAny);
  return {call.type, {{ite(differs, nonZero, zeroLike(any)), poison}}};
}

} // namespace assay
