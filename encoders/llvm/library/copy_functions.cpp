// The functions of `string.h` that write. A `_chk` form has one more argument, the room that the
// destination has, and aborts if it needs more.

#include "encoders/llvm/library/library_call.h"
#include "encoders/term/build.h"

namespace assay {
namespace {

using enum llvm::LibFunc;

enum class Returns : std::uint8_t { Start, End };

Term zeroByte(const LibraryCall& call) { return call.world().graph().constant(8, 0); }

/// `index` is that of the room, if the function has it.
void checkRoom(const LibraryCall& call, unsigned index, Term needed) {
  if (index >= call.site().arguments.size())
    return;
  const Term room = call.size(index);
  const Term fails = ult(room, needed);
  if (room.isAllOnes() || call.world().simplified(fails).isZero())
    return;
  call.site().frame.execution().approximate(Approximation::Kind::Opaque,
                                            "a `_chk` function that may abort");
  affectIf(call.site(), fails, "a failed check", {}, {.returns = false});
}

/// The bytes that are read to find that a string has this length, or at least the limit.
Term bytesRead(Term length, Term limit) {
  return limit ? ite(ult(length, limit), displaced(length, 1), limit) : displaced(length, 1);
}

template <Returns What> Value encodeCopyString(const LibraryCall& call) {
  const Pointer to = call.pointer(0);
  const Pointer from = call.pointer(1);
  const Term length = call.lengthOf(from);
  checkRoom(call, 2, displaced(length, 1));
  call.copy(to, from, displaced(length, 1));
  return call.result(What == Returns::End ? to + length : to);
}

template <Returns What> Value encodeCopyPadded(const LibraryCall& call) {
  const Pointer to = call.pointer(0);
  const Pointer from = call.pointer(1);
  const Term size = call.size(2);
  checkRoom(call, 3, size);
  const Term length = call.lengthOf(from, size);
  call.copy(to, from, length, /*mayOverlap=*/true);
  call.forbidOverlap(to, size, from, bytesRead(length, size));
  call.fill(to + length, zeroByte(call), size - length);
  return call.result(What == Returns::End ? to + length : to);
}

Value encodeCopyTruncated(const LibraryCall& call) {
  const Pointer to = call.pointer(0);
  const Pointer from = call.pointer(1);
  const Term size = call.size(2);
  checkRoom(call, 3, size);
  const Term length = call.lengthOf(from);
  const Term hasRoom = ne(size, zeroLike(size));
  const Term copied = ite(hasRoom, lesserOf(length, displaced(size, -1)), size);
  call.copy(to, from, copied, /*mayOverlap=*/true);
  call.forbidOverlap(to, ite(hasRoom, displaced(copied, 1), size), from, displaced(length, 1));
  call.store(to + copied, {Type::integer(8), {definedLane(zeroByte(call))}}, hasRoom);
  return call.result(length);
}

template <bool IsLimited> Value encodeAppend(const LibraryCall& call) {
  const Pointer to = call.pointer(0);
  const Pointer from = call.pointer(1);
  const Term limit = IsLimited ? call.size(2) : Term();
  const Term length = call.lengthOf(from, limit);
  const Term before = call.lengthOf(to);
  checkRoom(call, IsLimited ? 3 : 2, displaced(before + length, 1));
  call.copy(to + before, from, length, /*mayOverlap=*/true);
  call.forbidOverlap(to + before, displaced(length, 1), from, bytesRead(length, limit));
  // After an empty string the zero is there already, but is written all the same.
  call.requireWritable(to + before + length);
  call.store(to + before + length, {Type::integer(8), {definedLane(zeroByte(call))}},
             ne(length, zeroLike(length)));
  return call.result(to);
}

Value encodeCopyUntil(const LibraryCall& call) {
  const Pointer to = call.pointer(0);
  const Pointer from = call.pointer(1);
  const Term byte = call.character(2);
  const Term size = call.size(3);
  checkRoom(call, 4, size);
  Found found = findByte(call.strings(), from, byte, size, /*takesLast=*/false);
  found.offset = displaced(found.offset, 1);
  call.copy(to, from, ite(found.isFound, found.offset, size));
  return call.result(to, found);
}

template <Returns What, bool MayOverlap> Value encodeCopyBytes(const LibraryCall& call) {
  const Pointer to = call.pointer(0);
  const Pointer from = call.pointer(1);
  const Term size = call.size(2);
  checkRoom(call, 3, size);
  call.copy(to, from, size, MayOverlap);
  return call.result(What == Returns::End ? to + size : to);
}

Value encodeFill(const LibraryCall& call) {
  const Pointer to = call.pointer(0);
  const Term byte = call.character(1);
  const Term size = call.size(2);
  checkRoom(call, 3, size);
  call.fill(to, byte, size);
  return call.result(to);
}

Value encodeOldCopy(const LibraryCall& call) {
  const Pointer from = call.pointer(0);
  const Pointer to = call.pointer(1);
  call.copy(to, from, call.size(2), /*mayOverlap=*/true);
  return {};
}

Value encodeZero(const LibraryCall& call) {
  const Pointer to = call.pointer(0);
  call.fill(to, zeroByte(call), call.size(1));
  return {};
}

using enum Returns;

const LibraryFunction functions[] = {
    {{LibFunc_strcpy}, rowOf<encodeCopyString<Start>>()},
    {{LibFunc_strcpy_chk}, rowOf<encodeCopyString<Start>>(), true},
    {{LibFunc_stpcpy}, rowOf<encodeCopyString<End>>()},
    {{LibFunc_stpcpy_chk}, rowOf<encodeCopyString<End>>(), true},
    {{LibFunc_strncpy}, rowOf<encodeCopyPadded<Start>>()},
    {{LibFunc_strncpy_chk}, rowOf<encodeCopyPadded<Start>>(), true},
    {{LibFunc_stpncpy}, rowOf<encodeCopyPadded<End>>()},
    {{LibFunc_stpncpy_chk}, rowOf<encodeCopyPadded<End>>(), true},
    {{LibFunc_strlcpy}, rowOf<encodeCopyTruncated>()},
    {{LibFunc_strlcpy_chk}, rowOf<encodeCopyTruncated>(), true},
    {{LibFunc_strcat}, rowOf<encodeAppend<false>>()},
    {{LibFunc_strcat_chk}, rowOf<encodeAppend<false>>(), true},
    {{LibFunc_strncat}, rowOf<encodeAppend<true>>()},
    {{LibFunc_strncat_chk}, rowOf<encodeAppend<true>>(), true},
    {{LibFunc_memccpy}, rowOf<encodeCopyUntil>()},
    {{LibFunc_memccpy_chk}, rowOf<encodeCopyUntil>(), true},
    {{LibFunc_mempcpy}, rowOf<encodeCopyBytes<End, false>>()},
    {{LibFunc_mempcpy_chk}, rowOf<encodeCopyBytes<End, false>>(), true},
    {{LibFunc_memcpy_chk}, rowOf<encodeCopyBytes<Start, false>>(), true},
    {{LibFunc_memmove_chk}, rowOf<encodeCopyBytes<Start, true>>(), true},
    {{LibFunc_memset_chk}, rowOf<encodeFill>(), true},
    {{LibFunc_bcopy}, rowOf<encodeOldCopy>()},
    {{LibFunc_bzero}, rowOf<encodeZero>()},
};

} // namespace

llvm::ArrayRef<LibraryFunction> copyFunctions() { return functions; }

} // namespace assay
