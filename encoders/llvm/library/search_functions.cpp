// The functions of `string.h` that look for something.

#include "encoders/llvm/library/library_call.h"
#include "encoders/term/build.h"

namespace assay {
namespace {

using enum llvm::LibFunc;

template <bool TakesLast> Value encodeFind(const LibraryCall& call) {
  const Pointer text = call.pointer(0);
  const Term byte = call.character(1);
  const Term limit = call.site().arguments.size() > 2 ? call.size(2) : Term();
  return call.result(text, findByte(call.strings(), text, byte, limit, TakesLast));
}

Term byteOf(const LibraryCall& call, char character) {
  return call.world().graph().constant(8, static_cast<unsigned char>(character));
}

/// The first byte that is in a set, or is not.
Found findInSet(const LibraryCall& call, Pointer text, const std::string& set, bool isMember) {
  if (isMember && set.size() == 1)
    return findByte(call.strings(), text, byteOf(call, set[0]), {}, /*takesLast=*/false);
  const auto matches = [&](Term byte) {
    Term isIn = byte.graph().boolean(false);
    for (char member : set)
      isIn |= eq(byte, byteOf(call, member));
    return isMember ? isIn : ~isIn;
  };
  return search(call.strings(), text, {(isMember ? "of " : "not of ") + set, {}, matches});
}

/// A string that does not decide the result may still be read.
void requireString(const LibraryCall& call, unsigned index) { call.lengthOf(call.pointer(index)); }

/// The second argument, or any set if the first is empty.
std::optional<std::string> setOf(const LibraryCall& call) {
  if (call.text(0) != "")
    return call.text(1);
  requireString(call, 1);
  return "";
}

template <bool SpansMembers> Value encodeSpan(const LibraryCall& call) {
  const std::optional<std::string> set = setOf(call);
  if (!set)
    return call.unknown();
  return call.result(
      findInSet(call, call.pointer(0), SpansMembers ? *set : *set + '\0', !SpansMembers).offset);
}

Value encodeBreak(const LibraryCall& call) {
  const std::optional<std::string> set = setOf(call);
  if (!set)
    return call.unknown();
  const Pointer text = call.pointer(0);
  if (set->empty()) {
    requireString(call, 0);
    return call.result(Pointer{definedLane(zeroLike(text.lane.bits))});
  }
  return call.result(text, findInSet(call, text, *set, /*isMember=*/true));
}

Value encodeSubstring(const LibraryCall& call) {
  const Pointer text = call.pointer(0);
  const std::optional<std::string> whole = call.text(0);
  const std::optional<std::string> part = call.text(1);
  if (part == "" || call.world().areSame(text.lane.bits, call.pointer(1).lane.bits)) {
    requireString(call, 0);
    return call.result(text);
  }
  if (part && part->size() == 1)
    return call.result(text, findInSet(call, text, *part, /*isMember=*/true));
  if (!part || !whole)
    return call.unknown();
  const std::size_t place = whole->find(*part);
  return call.result(place == std::string::npos ? Pointer{definedLane(zeroLike(text.lane.bits))}
                                                : text + call.count(place));
}

const LibraryFunction functions[] = {
    {{LibFunc_strchr, LibFunc_memchr}, rowOf<encodeFind<false>>()},
    {{LibFunc_strrchr, LibFunc_memrchr}, rowOf<encodeFind<true>>()},
    {{LibFunc_strspn}, rowOf<encodeSpan<true>>()},
    {{LibFunc_strcspn}, rowOf<encodeSpan<false>>()},
    {{LibFunc_strpbrk}, rowOf<encodeBreak>()},
    {{LibFunc_strstr}, rowOf<encodeSubstring>()},
};

} // namespace

llvm::ArrayRef<LibraryFunction> searchFunctions() { return functions; }

} // namespace assay
