#pragma once

/// What attributes, metadata and assumptions say about pointers.

#include "encoders/llvm/surroundings.h"

namespace assay {

/// Each makes poison of the lanes that break it.
Value requireNonNull(Frame& frame, Value pointers);
Value requireAligned(Frame& frame, Value pointers, std::uint64_t alignment);

/// UB unless the pointer is well defined and `bytes` could be read there, or it is null and may be.
Value requireDereferenceable(Frame& frame, Value pointer, Term bytes, bool orNull,
                             const std::string& what);

/// The meaning of an argument of pointer type, before the attributes that any value may have.
Value receivePointer(Frame& frame, const llvm::Argument& argument, const Input& input, Value value);

/// The promises of a definition's argument that are about the bytes behind it.
void checkPointee(Frame& frame, const llvm::Argument& argument, const Value& pointer);

/// Notes that what the function does depends on the address, which `captures` may forbid.
void revealAddress(const Frame& frame, Term pointer);

} // namespace assay
