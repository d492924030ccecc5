#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace llvm {
struct fltSemantics; // NOLINT(readability-identifier-naming): LLVM's name
} // namespace llvm

namespace assay {

enum class FloatFormat : std::uint8_t { Half, BFloat, Single, Double, Quad };

/// A sign bit, then the exponent, then the fraction.
struct FloatLayout {
  std::string_view name;
  unsigned exponentBits;
  unsigned fractionBits;

  constexpr unsigned width() const { return 1 + exponentBits + fractionBits; }
  constexpr int bias() const { return (1 << (exponentBits - 1)) - 1; }
};

constexpr FloatLayout layoutOf(FloatFormat format) {
  constexpr std::array<FloatLayout, 5> layouts{{{"half", 5, 10},
                                                {"bfloat", 8, 7},
                                                {"float", 8, 23},
                                                {"double", 11, 52},
                                                {"fp128", 15, 112}}};
  return layouts[static_cast<unsigned>(format)];
}

const llvm::fltSemantics& semanticsOf(FloatFormat format);

enum class Rounding : std::uint8_t { NearestEven, NearestAway, TowardZero, Up, Down };

/// The parameter of a float operation.
struct alignas(std::uint32_t) FloatParameter {
  FloatFormat format; ///< Of the float operands, or of the result if there are none.
  FloatFormat converted = FloatFormat::Half; ///< Of FConvert's result.
  Rounding rounding = Rounding::NearestEven; ///< Of FRoundToIntegral.
  /// For the semantics to leave a mark in; it changes no value. An Ite may carry one too.
  std::uint8_t note = 0;

  std::uint32_t packed() const { return std::bit_cast<std::uint32_t>(*this); }
  static FloatParameter unpack(std::uint32_t bits) { return std::bit_cast<FloatParameter>(bits); }
};

} // namespace assay
