/// Float operations on the host's hardware. Halves are computed as floats, which have more than
/// twice their precision, so that rounding twice is harmless for all but a fused multiply-add.

#include "encoders/term/float_format.h"
#include "verifier/refine/run/kernels.h"

#include <llvm/Support/MathExtras.h>

#include <cmath>

namespace assay {
namespace {

/// A format whose values the host holds as Stored and computes with as Real.
template <FloatFormat Format, class Unsigned, class Stored, class Real> struct HostFloat {
  static Real load(Word bits) { return std::bit_cast<Stored>(static_cast<Unsigned>(bits)); }

  /// Rounds a number once, and makes a NaN canonical.
  template <class Number> static Word store(Number number) {
    constexpr FloatLayout layout = layoutOf(Format);
    constexpr Word quietNan = ((Word{2} << layout.exponentBits) - 1) << (layout.fractionBits - 1);
    const auto rounded = static_cast<Stored>(number);
    return __builtin_isnan(rounded) ? quietNan : std::bit_cast<Unsigned>(rounded);
  }
};

using Half = HostFloat<FloatFormat::Half, std::uint16_t, _Float16, float>;
using Single = HostFloat<FloatFormat::Single, std::uint32_t, float, float>;
using Double = HostFloat<FloatFormat::Double, std::uint64_t, double, double>;

bool isHostFormat(FloatFormat format) {
  return format == FloatFormat::Half || format == FloatFormat::Single ||
         format == FloatFormat::Double;
}

template <class Action>
[[gnu::always_inline]] inline void withHostFloat(FloatFormat format, Action action) {
  if (format == FloatFormat::Half)
    action(Half{});
  else if (format == FloatFormat::Single)
    action(Single{});
  else
    action(Double{});
}

double roundToIntegral(double value, Rounding rounding) {
  switch (rounding) {
  case Rounding::NearestEven: return std::nearbyint(value);
  case Rounding::NearestAway: return std::round(value);
  case Rounding::TowardZero: return std::trunc(value);
  case Rounding::Up: return std::ceil(value);
  case Rounding::Down: return std::floor(value);
  }
  llvm_unreachable("unknown rounding");
}

Word saturateSigned(double value, unsigned width) {
  const Word least = Word{1} << (width - 1);
  if (std::isnan(value))
    return 0;
  if (std::abs(value) >= static_cast<double>(least))
    return value < 0 ? least : least - 1;
  return static_cast<std::int64_t>(value) & topWordMask(width);
}

Word saturateUnsigned(double value, unsigned width) {
  if (std::isnan(value) || value <= 0)
    return 0;
  const double limit = 2 * static_cast<double>(Word{1} << (width - 1));
  return value >= limit ? topWordMask(width) : static_cast<Word>(value);
}

template <class F>
[[gnu::always_inline]] inline void runInFormat(Term term, const KernelRows& rows) {
  const FloatParameter parameter = FloatParameter::unpack(term.parameter());
  const unsigned from = term[0].width();
  const unsigned to = term.width();
  switch (term.op()) {
  case Op::FAdd: return rows.map([](Word a, Word b) { return F::store(F::load(a) + F::load(b)); });
  case Op::FMul: return rows.map([](Word a, Word b) { return F::store(F::load(a) * F::load(b)); });
  case Op::FDiv: return rows.map([](Word a, Word b) { return F::store(F::load(a) / F::load(b)); });
  case Op::FRem:
    return rows.map([](Word a, Word b) { return F::store(std::fmod(F::load(a), F::load(b))); });
  case Op::FMulAdd:
    return rows.map([](Word a, Word b, Word c) {
      return F::store(std::fma(F::load(a), F::load(b), F::load(c)));
    });
  case Op::FSqrt: return rows.map([](Word a) { return F::store(std::sqrt(F::load(a))); });
  case Op::FRoundToIntegral:
    return rows.map(
        [=](Word a) { return F::store(roundToIntegral(F::load(a), parameter.rounding)); });
  case Op::FConvert:
    return withHostFloat(parameter.converted, [&]<class To>(To) __attribute__((always_inline)) {
      rows.map([](Word a) { return To::store(F::load(a)); });
    });
  case Op::FFromSigned:
    return rows.map([=](Word a) { return F::store(llvm::SignExtend64(a, from)); });
  case Op::FFromUnsigned: return rows.map([](Word a) { return F::store(a); });
  case Op::FToSigned: return rows.map([=](Word a) { return saturateSigned(F::load(a), to); });
  case Op::FToUnsigned: return rows.map([=](Word a) { return saturateUnsigned(F::load(a), to); });
  default: llvm_unreachable("not a float operation");
  }
}

} // namespace

ASSAY_VECTORISED void dispatchFloat(Term term, const KernelRows& rows) {
  withHostFloat(FloatParameter::unpack(term.parameter()).format,
                [&]<class F>(F) __attribute__((always_inline)) { runInFormat<F>(term, rows); });
}

bool hasFloatKernel(Term term) {
  const FloatParameter parameter = FloatParameter::unpack(term.parameter());
  if (term.is(Op::FMulAdd) && parameter.format == FloatFormat::Half)
    return false;
  return isHostFormat(parameter.format) &&
         (!term.is(Op::FConvert) || isHostFormat(parameter.converted));
}

void runFloatKernel(Term term, const KernelRows& rows) { dispatchFloat(term, rows); }

} // namespace assay
