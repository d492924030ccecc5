#pragma once

#include "encoders/term/float_format.h"

#include <cstdint>
#include <string>
#include <vector>

namespace assay {

/// The type of a value in any IR: how it is cut into lanes, and how it is printed.
class Type {
public:
  enum class Kind : std::uint8_t { Integer, Float, Pointer, Vector, Array, Struct };

  /// A pointer's lane has this many bits above its address; see memory/pointer.h.
  static constexpr unsigned provenanceWidth = 16;

  /// The empty struct, which has no lanes and stands for void.
  Type() = default;

  static Type integer(unsigned width);
  static Type floating(FloatFormat format);
  static Type pointer(unsigned addressWidth, unsigned space = 0);
  static Type vector(unsigned count, Type element);
  static Type array(unsigned count, Type element);
  static Type structure(std::vector<Type> members);

  bool operator==(const Type&) const = default;

  Kind kind() const { return kind_; }
  bool isScalar() const { return kind_ <= Kind::Pointer; }
  bool isPointer() const { return kind_ == Kind::Pointer; }
  /// The bits in a scalar.
  unsigned width() const { return width_; }
  FloatFormat format() const { return format_; }
  /// The address space of a pointer.
  unsigned space() const { return space_; }

  unsigned memberCount() const { return memberCount_; }
  const Type& member(unsigned index) const;
  /// The number of the first lane of a member.
  std::uint64_t firstLaneOf(unsigned member) const;

  /// The number of scalars in a value, at any depth.
  std::uint64_t laneCount() const { return laneCount_; }
  const Type& laneType(std::uint64_t lane) const;
  /// Where a lane lies, such as "lane 2 of field 1"; empty for a scalar.
  std::string describeLane(std::uint64_t lane) const;

  /// In LLVM's notation.
  std::string toString() const;

private:
  static Type sequence(Kind kind, unsigned count, Type element);
  unsigned memberHolding(std::uint64_t lane) const;

  Kind kind_ = Kind::Struct;
  FloatFormat format_ = FloatFormat::Half;
  unsigned width_ = 0;
  unsigned space_ = 0;
  unsigned memberCount_ = 0;
  std::uint64_t laneCount_ = 0;
  std::vector<Type> members_; ///< One entry for a vector or an array.
};

} // namespace assay
