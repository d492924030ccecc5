#pragma once

#include <cstdint>

namespace assay {

/// Who picks a variable's value, and when. Refinement quantifies the roles in this order:
///
///     for all Input, TargetFixed  there are SourceFixed  such that
///     for all TargetRead          there are SourceRead   with ...
///
/// A fixed choice, such as a freeze, is made once in an execution. A read is what one use of an
/// undef value sees. The enumerators are bits, so a Role is also a set of roles.
enum class Role : std::uint8_t {
  None = 0,
  Input = 1,
  TargetFixed = 2,
  SourceFixed = 4,
  TargetRead = 8,
  SourceRead = 16,

  SourceChoice = SourceFixed | SourceRead,
  TargetChoice = TargetFixed | TargetRead,
  Read = SourceRead | TargetRead,
  Any = Input | SourceChoice | TargetChoice,
};

constexpr Role operator|(Role left, Role right) {
  return static_cast<Role>(static_cast<std::uint8_t>(left) | static_cast<std::uint8_t>(right));
}

constexpr bool overlap(Role left, Role right) {
  return (static_cast<std::uint8_t>(left) & static_cast<std::uint8_t>(right)) != 0;
}

} // namespace assay
