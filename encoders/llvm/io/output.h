#pragma once

#include "encoders/llvm/intrinsics.h"

#include <optional>

namespace assay {

/// Encodes a call that prints as the event of what it prints, if its arguments settle that. Then
/// `printf("a\n")` and `puts("a")` are one event.
std::optional<Value> encodeOutput(llvm::LibFunc function, const IntrinsicCall& call);

/// For a call that prints. Events are compared one by one, although only their sum can be seen.
void noteRegroupedOutput(const Frame& frame);

/// Whether no pass would turn the call into another, since it has a constant format that converts
/// something. Ask only where `encodeOutput` gave nothing.
bool hasLastingFormat(llvm::LibFunc function, const IntrinsicCall& call);

/// Whether the other side passes the same format from another place. Pointers are what is compared.
bool hasMovedFormat(llvm::LibFunc function, const IntrinsicCall& call);

} // namespace assay
