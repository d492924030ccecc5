// The library functions that read a number from a string, or classify one.

#include "encoders/llvm/library/library_call.h"
#include "encoders/term/build.h"

#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

using enum llvm::LibFunc;

/// Nothing unless the whole text is a number that fits. Anything else may set `errno`, or be read
/// in another way by another locale or edition of C.
std::optional<llvm::APInt> parse(llvm::StringRef text, std::uint64_t base, unsigned width,
                                 bool isSigned) {
  constexpr unsigned largestBase = 36;
  if (base == 1 || base > largestBase)
    return std::nullopt;
  text = text.ltrim();
  const bool isNegative = text.consume_front("-");
  if (!isNegative)
    text.consume_front("+");
  if ((base == 0 || base == 16) && text.consume_front_insensitive("0x"))
    base = 16;
  else if (base == 0)
    base = text.starts_with("0") ? 8 : 10;
  llvm::APInt size;
  if (text.getAsInteger(base, size) || size.getActiveBits() > width)
    return std::nullopt;
  size = size.zextOrTrunc(width);
  if (isSigned && size.isNegative() && !(isNegative && size.isMinSignedValue()))
    return std::nullopt;
  return isNegative ? -size : size;
}

template <bool IsSigned> Value encodeParse(const LibraryCall& call) {
  const bool hasBase = call.site().arguments.size() > 1;
  const std::optional<std::string> text = call.text(0);
  const Term base = hasBase ? call.integer(2) : call.count(10);
  const std::optional<llvm::APInt> number =
      text && base.isConstant()
          ? parse(*text, base.value().getLimitedValue(), call.site().type.width(), IsSigned)
          : std::nullopt;
  if (!text || !number)
    return call.unknown();
  if (hasBase) {
    const Pointer end = call.pointer(1);
    const llvm::Align alignment = call.site().instruction.getDataLayout().getPointerABIAlignment(0);
    call.site().frame.execution().undefinedIf(
        ~memoryOf(call.site().frame).blocks().isAligned(end, alignment.value()),
        call.site().name + " gets a misaligned pointer");
    call.store(end,
               {call.site().arguments[0].type, {(call.pointer(0) + call.count(text->size())).lane}},
               ~memoryOf(call.site().frame).blocks().isNull(end));
  }
  return call.result(call.world().graph().constant(*number));
}

/// Any number but zero stands for true.
Value truthOf(const LibraryCall& call, Term holds) {
  const Term any = call.site().frame.execution().choose("truth", call.site().type.width(), {});
  return call.result(
      ite(holds, ite(eq(any, zeroLike(any)), constantLike(any, 1), any), zeroLike(any)));
}

Value encodeIsDigit(const LibraryCall& call) {
  const Term code = call.integer(0);
  call.site().frame.execution().undefinedIf(ult(constantLike(code, 256), displaced(code, 1)),
                                            call.site().name + " gets neither a byte nor `EOF`");
  return truthOf(call, ult(displaced(code, -'0'), constantLike(code, 10)));
}

Value encodeIsAscii(const LibraryCall& call) {
  const Term code = call.integer(0);
  return truthOf(call, ult(code, constantLike(code, 128)));
}

Value encodeToAscii(const LibraryCall& call) { return call.result(truncate(call.integer(0), 7)); }

Value encodeLastSet(const LibraryCall& call) {
  const Term bits = call.integer(0);
  return call.result(constantLike(bits, bits.width()) - leadingZeros(bits));
}

const LibraryFunction functions[] = {
    {{LibFunc_strtol, LibFunc_strtoll, LibFunc_atoi, LibFunc_atol, LibFunc_atoll},
     rowOf<encodeParse<true>>()},
    {{LibFunc_strtoul, LibFunc_strtoull}, rowOf<encodeParse<false>>()},
    {{LibFunc_isdigit}, rowOf<encodeIsDigit>()},
    {{LibFunc_isascii}, rowOf<encodeIsAscii>()},
    {{LibFunc_toascii}, rowOf<encodeToAscii>()},
    {{LibFunc_fls, LibFunc_flsl, LibFunc_flsll}, rowOf<encodeLastSet>()},
};

} // namespace

llvm::ArrayRef<LibraryFunction> numberFunctions() { return functions; }

} // namespace assay
