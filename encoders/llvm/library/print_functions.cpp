// `sprintf` and `snprintf`, with a known format that holds only `%c`, `%s` and `%%`.

#include "encoders/llvm/library/library_call.h"
#include "encoders/term/build.h"

#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

using enum llvm::LibFunc;

/// A single byte, or else `size` bytes in memory.
struct Piece {
  Term size;
  Lane byte = {};
  Pointer text = {};
};

using Pieces = std::vector<Piece>;

Piece byteAsPiece(const LibraryCall& call, Term byte) { return {call.count(1), definedLane(byte)}; }

Piece stringAsPiece(const LibraryCall& call, unsigned index) {
  const Pointer text = call.pointer(index);
  return {call.lengthOf(text), {}, text};
}

/// What a format and the arguments after it give.
std::optional<Pieces> formatted(const LibraryCall& call, unsigned index) {
  const std::optional<std::string> format = call.text(index);
  if (!format)
    return std::nullopt;
  const Pointer start = call.pointer(index);
  const llvm::ArrayRef<Value> arguments = call.site().arguments;
  Pieces pieces;
  for (std::size_t place = 0; place < format->size();) {
    if (const std::size_t end = std::min(format->find('%', place), format->size()); end > place) {
      pieces.push_back({call.count(end - place), {}, start + call.count(place)});
      place = end;
      continue;
    }
    const char kind = (*format)[place + 1];
    place += 2;
    if (kind == '%') {
      pieces.push_back(byteAsPiece(call, call.world().graph().constant(8, '%')));
      continue;
    }
    ++index;
    if (index >= arguments.size() || call.site().instruction.isByValArgument(index))
      return std::nullopt;
    if (kind == 'c' && arguments[index].type.kind() == Type::Kind::Integer)
      pieces.push_back(byteAsPiece(call, call.character(index)));
    else if (kind == 's' && arguments[index].type.isPointer())
      pieces.push_back(stringAsPiece(call, index));
    else
      return std::nullopt;
  }
  return pieces;
}

/// POSIX has the call fail if the size does not fit in its result, and C does not. So that is an
/// event which both sides must have.
void mayRefuse(const LibraryCall& call, Term size) {
  const unsigned fitting = call.site().type.width() - 1;
  if (size.width() <= fitting)
    return;
  const Term isHuge = ne(zeroExtendOrTruncate(truncate(size, fitting), size.width()), size);
  if (call.world().simplified(isHuge).isZero())
    return;
  call.site().frame.execution().approximate(Approximation::Kind::Opaque,
                                            "a size that `snprintf` may refuse");
  affectIf(call.site(), isHuge, "a refused size", {},
           {.memory = writing, .hidden = writing, .diverges = false});
}

template <bool IsLimited> Value encodePrintToMemory(const LibraryCall& call) {
  const std::optional<Pieces> pieces = formatted(call, IsLimited ? 2 : 1);
  const Term size = IsLimited ? call.size(1) : Term();
  if (!pieces)
    return call.unknown();
  if (size)
    mayRefuse(call, size);
  const Pointer to = call.pointer(0);
  const Term hasRoom = size ? ne(size, zeroLike(size)) : call.world().graph().boolean(true);
  const auto limited = [&](Term length) {
    return size ? ite(hasRoom, lesserOf(length, displaced(size, -1)), size) : length;
  };
  Term length = call.count(0);
  for (const Piece& piece : *pieces) {
    const Term start = limited(length);
    length = length.isZero() ? piece.size : length + piece.size;
    const Term kept = size ? limited(length) - start : piece.size;
    if (piece.byte.bits)
      call.store(to + start, {Type::integer(8), {piece.byte}}, ne(kept, zeroLike(kept)));
    else
      call.copy(to + start, piece.text, kept, /*mayOverlap=*/true);
  }
  const Term written = ite(hasRoom, displaced(limited(length), 1), zeroLike(length));
  for (const Piece& piece : *pieces)
    if (!piece.byte.bits)
      call.forbidOverlap(to, written, piece.text, displaced(piece.size, 1));
  // The zero that ends the last string is copied with it, so that it is the same byte.
  const bool endsInString =
      !size && !pieces->empty() && !pieces->back().byte.bits && !pieces->back().size.isConstant();
  if (endsInString)
    call.copy(to + (length - pieces->back().size), pieces->back().text,
              displaced(pieces->back().size, 1), /*mayOverlap=*/true);
  else
    call.store(to + limited(length),
               {Type::integer(8), {definedLane(call.world().graph().constant(8, 0))}}, hasRoom);
  const Value result = call.result(length);
  const Term count = result.lanes[0].bits;
  call.site().frame.execution().undefinedIf(
      signBit(count) | ne(zeroExtendOrTruncate(count, length.width()), length),
      call.site().name + " writes more than it can count");
  return result;
}

const LibraryFunction functions[] = {
    {{LibFunc_sprintf}, rowOf<encodePrintToMemory<false>>()},
    {{LibFunc_snprintf}, rowOf<encodePrintToMemory<true>>()},
};

} // namespace

llvm::ArrayRef<LibraryFunction> printFunctions() { return functions; }

} // namespace assay
