#pragma once

#include <cstdint>
#include <string>

namespace assay::arm {

enum class Machine : std::uint8_t { AArch64, CortexM55 };

/// SVE's vectors are this many times their minimum length.
constexpr unsigned emulatedVscale = 2;

/// Compiles a module that defines `void @run(ptr %output)`, runs it under QEMU, and returns the
/// first `size` bytes of the output. Throws if a tool fails.
std::string emulate(Machine machine, const std::string& module, std::size_t size);

} // namespace assay::arm
