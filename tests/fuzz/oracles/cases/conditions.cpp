#include "oracles/cases/conditions.h"

namespace assay::oracles {
namespace {

using llvm::APSInt;

bool isDivisionSigned(const Place& at) { return at.has("sdiv") || at.has("divs"); }

bool breaksWrapFlags(const Place& at, const APSInt& asSigned, const APSInt& asUnsigned) {
  return (at.has("nsw") && !fitsSigned(asSigned, at.result().width())) ||
         (at.has("nuw") && !fitsUnsigned(asUnsigned, at.result().width()));
}

} // namespace

bool fitsSigned(const APSInt& number, unsigned width) { return number.isSignedIntN(width); }

bool fitsUnsigned(const APSInt& number, unsigned width) {
  return number >= 0 && number.isIntN(width);
}

bool isOutside(const Scalar& number, std::int64_t least, std::int64_t most) {
  return number.s() < least || number.s() > most;
}

bool anyPoison(const Scalars& lanes) { return llvm::any_of(lanes, std::mem_fn(&Scalar::isPoison)); }

bool wraps(const Place& at) {
  const auto exactly = [&](const APSInt& left, const APSInt& right) {
    return at.has("add") ? left + right : at.has("sub") ? left - right : left * right;
  };
  return breaksWrapFlags(at, exactly(at['a'].s(), at['b'].s()), exactly(at['a'].u(), at['b'].u()));
}

bool shiftsTooFar(const Place& at) { return at['b'].u() >= at['b'].width(); }

bool shiftsBadly(const Place& at) {
  if (shiftsTooFar(at))
    return true;
  const unsigned amount = at['b'].bits.getZExtValue();
  return breaksWrapFlags(at, at['a'].s() << amount, at['a'].u() << amount) ||
         (at.has("exact") && at['a'].bits.countr_zero() < amount);
}

bool truncatesBadly(const Place& at) { return breaksWrapFlags(at, at['a'].s(), at['a'].u()); }

bool dividesBadly(const Place& at) { return at['b'].isPoison || at['b'].bits.isZero(); }

bool dividesBadlySigned(const Place& at) {
  return dividesBadly(at) ||
         (at['b'].s() == -1 && (at['a'].isPoison || at['a'].bits.isMinSignedValue()));
}

bool leavesRemainder(const Place& at) {
  return at.has("exact") &&
         (isDivisionSigned(at) ? at['a'].s() % at['b'].s() : at['a'].u() % at['b'].u()) != 0;
}

bool roundsUpAtEnd(const Place& at) {
  return at.has("ceildiv") && (at['a'].bits.isMinSignedValue() || at['a'].bits.isMaxSignedValue());
}

bool breaksFastMath(const Place& at) {
  const auto isForbidden = [&](const Scalar& lane) {
    return lane.isFloat() &&
           ((at.has("nnan") && lane.f().isNaN()) || (at.has("ninf") && lane.f().isInfinity()));
  };
  return isForbidden(at.result()) || (!at.has("select") && at.readsAny(isForbidden));
}

bool leavesIntegers(const Place& at) {
  APSInt whole(at.result().width(), /*isUnsigned=*/at.has("fptoui"));
  bool isExact = false;
  return breaksFastMath(at) || at['a'].f().convertToInteger(whole, llvm::APFloat::rmTowardZero,
                                                            &isExact) == llvm::APFloat::opInvalidOp;
}

bool readsSignallingNan(const Place& at) {
  return at.readsAny([](const Scalar& lane) { return lane.isFloat() && lane.f().isSignaling(); });
}

bool readsBothZeros(const Place& at) {
  return at.readsAny([](const Scalar& lane) { return lane.isFloat() && lane.f().isPosZero(); }) &&
         at.readsAny([](const Scalar& lane) { return lane.isFloat() && lane.f().isNegZero(); });
}

bool mayBeFlushed(const Place& at) {
  return at.has("denormal") && at.result().isFloat() && at.result().f().isZero();
}

bool mayRoundUpToNormal(const Place& at) {
  const auto isSmallest = [](const Scalar& lane) { return lane.f().isSmallestNormalized(); };
  return at.has("denormal") && llvm::any_of(at.row, [&](const Scalars& lanes) {
           return llvm::any_of(lanes, isSmallest);
         });
}

} // namespace assay::oracles
