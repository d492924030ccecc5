#pragma once

#include "encoders/semantics/execution.h"
#include "encoders/semantics/float/fast_math.h"
#include "encoders/semantics/float/layers.h"
#include "encoders/semantics/float/licences.h"

namespace assay {

/// The outcomes of a float comparison. A predicate is the set of those for which it is true,
/// numbered as in LLVM's `fcmp`.
enum FloatRelation : std::uint8_t {
  FloatEqual = 1,
  FloatGreater = 2,
  FloatLess = 4,
  FloatUnordered = 8
};

/// What a minimum or maximum does with one NaN operand. All of them order -0 below +0.
enum class NanOperand : std::uint8_t {
  Propagates,     ///< minimum, maximum
  IgnoredIfQuiet, ///< minnum, maxnum
  Ignored,        ///< minimumnum, maximumnum
};

enum class Extremum : std::uint8_t { Minimum, Maximum };

/// What is taken as known of a function of the math library.
enum class LibraryModel : std::uint8_t {
  Unknown,
  Standard,         ///< The special values of C's Annex F.
  CorrectlyRounded, ///< Also what follows if it rounds correctly. The verdict says so.
};

/// Float operations on lanes of one format under one set of flags; cheap to make for each
/// instruction. Operands come from Execution::use.
class FloatOps {
public:
  FloatOps(Execution& execution, const EncodingOptions& options, FloatFormat format,
           FastMath flags = {}, Denormals denormals = {});

  FloatFormat format() const { return format_; }

  /// The same operations with smaller terms, for results that go into one further operation and
  /// nowhere else.
  FloatOps forOneUse() const;
  /// The same operations, but a NaN result is always quiet.
  FloatOps quieting() const;

  // In arithmetic.cpp.
  Lane add(Lane left, Lane right) const;
  Lane subtract(Lane left, Lane right) const;
  Lane multiply(Lane left, Lane right) const;
  Lane divide(Lane left, Lane right) const;
  Lane remainder(Lane left, Lane right) const;
  Lane fusedMultiplyAdd(Lane left, Lane right, Lane addend) const;
  /// Fused or not, as `llvm.fmuladd`.
  Lane multiplyAdd(Lane left, Lane right, Lane addend) const;
  Lane squareRoot(Lane operand) const;
  Lane roundToIntegral(Lane operand, Rounding rounding) const;
  Lane canonicalize(Lane operand) const;

  // In scale.cpp.
  /// `operand` times two to the signed `power`, as from `ldexp`.
  Lane scale(Lane operand, Lane power) const;

  // In library.cpp.
  /// A function such as `sin`, which both sides share. `integers` are further operands that are not
  /// floats.
  Lane libraryFunction(const std::string& name, llvm::ArrayRef<Lane> floats,
                       llvm::ArrayRef<Lane> integers = {},
                       LibraryModel model = LibraryModel::Unknown) const;

  // In sign.cpp. These keep a NaN's other bits.
  Lane negate(Lane operand) const;
  Lane absolute(Lane operand) const;
  Lane copySign(Lane magnitude, Lane sign) const;
  /// What the flags do to a value that only passes through, as in a select or a phi.
  Lane pass(Lane value) const;
  /// The same value, hidden from contraction and reassociation.
  Lane fence(Lane value) const;

  // In compare.cpp.
  /// `relations` is a set of FloatRelation.
  Lane compare(unsigned relations, Lane left, Lane right) const;
  Lane extremum(Extremum which, NanOperand nan, Lane left, Lane right) const;
  /// Of one lane or more, taken in any order.
  Lane extremumOf(Extremum which, NanOperand nan, llvm::ArrayRef<Lane> lanes) const;

  // In convert.cpp. The format is the operand's, except for fromInteger.
  Lane convert(Lane operand, FloatFormat to, Flush results = Flush::Never) const;
  Lane fromInteger(Lane operand, bool isSigned) const;
  /// Poison if the value does not fit.
  Lane toInteger(Lane operand, unsigned width, bool isSigned) const;
  Lane toIntegerSaturating(Lane operand, unsigned width, bool isSigned) const;
  /// The fraction and the exponent, as from `frexp`.
  std::pair<Lane, Lane> split(Lane operand, unsigned exponentWidth) const;

private:
  /// A result before the flags, the denormal mode and the NaN rules have had their say.
  struct Computed {
    Term number;
    Term poison;
    bool propagatesNan = false; ///< It is NaN whenever an operand is.
  };

  Graph& graph() const { return execution_.graph(); }
  Reading reading() const { return licences_ != nullptr ? licences_->reading : Reading::Exact; }
  bool isSource() const { return execution_.side() == Side::Source; }
  bool flushes() const {
    return denormals_.operands != Flush::Never || denormals_.results != Flush::Never;
  }

  // In scale.cpp.
  std::array<Term, 2> factorsOfScaled(Term given, Term power) const;

  // In library.cpp.
  Term libraryNumber(const std::string& name, llvm::ArrayRef<Term> given, LibraryModel model) const;
  Term sameRealNumber(const std::string& name, llvm::ArrayRef<Term> numbers) const;
  std::optional<Lane> powerAsRoot(Lane base, Lane exponent) const;
  Term roundedPower(Term base, Term exponent) const;
  Term heedingSignals(Term power, Term givesOne, llvm::ArrayRef<Lane> floats, Term about) const;

  // In result.cpp.
  Term flushed(Term number, Flush mode, const char* what) const;
  Term perhapsFlushed(Term result, llvm::ArrayRef<Lane> operands) const;
  Term numberOf(Lane operand) const;
  Term signedNumberOf(Lane operand) const;
  Term chooseSwitch(const char* name, llvm::ArrayRef<Lane> operands, Term about,
                    Hint::Kind kind = Hint::Kind::Switch) const;
  Term withAnyZeroSign(Term number, llvm::ArrayRef<Lane> operands) const;
  Term forbiddenByFlags(Term bits) const;
  Term poisonOf(llvm::ArrayRef<Lane> operands) const;
  Lane finish(Computed result, llvm::ArrayRef<Lane> operands, FloatFormat operandFormat) const;
  Lane finish(Term number, llvm::ArrayRef<Lane> operands) const;

  // In compare.cpp.
  Term extremeNumber(Extremum which, Term propagatesNan, Term first, Term second) const;

  // In nan.cpp.
  Term withAnyNan(Term number, llvm::ArrayRef<Lane> operands, FloatFormat operandFormat,
                  Layer layer) const;

  // In arithmetic.cpp.
  Term plainTerm(Op op, llvm::ArrayRef<Term> numbers) const;
  Term withContraction(Term sum, llvm::ArrayRef<Term> addends, llvm::ArrayRef<Lane> operands) const;
  Term chooseFusion(Term fused, llvm::ArrayRef<Lane> operands) const;
  Lane finishArithmetic(Term plain, Term number, llvm::ArrayRef<Lane> operands) const;
  Lane arithmetic(Op op, llvm::ArrayRef<Term> numbers, llvm::ArrayRef<Lane> operands) const;

  // In licensed.cpp.
  Computed underLicences(Term plain, Term number, llvm::ArrayRef<Lane> operands) const;
  bool isInOneRegion(Term operation) const;
  Term withFreedom(const char* flag, Term number, llvm::ArrayRef<Lane> operands) const;
  Computed withRewrites(Term plain, Computed result, llvm::ArrayRef<Lane> operands) const;
  Lane performUnrewritten(Op op, FastMath flags, llvm::ArrayRef<Lane> operands) const;
  Term sealed(Term bits) const;
  Term magnifiesRounding(llvm::ArrayRef<Lane> operands) const;

  Execution& execution_;
  Licences* licences_;
  FloatFormat format_;
  FastMath flags_;
  Denormals denormals_;
  bool mayRewrite_ = true;
  bool hasOneUse_ = false;
  bool quiets_ = false;
};

} // namespace assay
