#include "oracles/draw.h"

#include <array>

namespace assay::oracles {
namespace {

using llvm::APFloat;
using llvm::APInt;
using Random = std::mt19937_64;

APInt anyBits(unsigned width, Random& random) {
  llvm::SmallVector<std::uint64_t> words(llvm::divideCeil(width, 64));
  std::ranges::generate(words, std::ref(random));
  return {width, words};
}

APInt between(int least, int most, unsigned width, Random& random) {
  const std::int64_t number = least + static_cast<int>(random() % (most - least + 1));
  return APInt(64, number, /*isSigned=*/true).sextOrTrunc(width);
}

APInt drawInteger(unsigned width, Random& random) {
  switch (random() % 8) {
  case 0: return between(-1, 1, width, random);
  case 1: return APInt::getSignedMinValue(width) + between(-1, 0, width, random);
  case 2: return between(0, 4, width, random);
  case 3: return between(-2, 1, width, random) + width;
  case 4: return APInt::getOneBitSet(width, random() % width) + between(-1, 1, width, random);
  case 5: return anyBits(width, random).ashr(random() % width);
  case 6: return between(0, static_cast<int>(width), width, random);
  default: return anyBits(width, random);
  }
}

APInt drawMagnitude(const Scalar& lane, Random& random) {
  const llvm::fltSemantics& format = semanticsOf(lane.type.format());
  const unsigned fractionBits = layoutOf(lane.type.format()).fractionBits;
  const auto scaled = [&](unsigned number, int exponent) {
    return scalbn(APFloat(format, number), exponent, APFloat::rmNearestTiesToEven).bitcastToAPInt();
  };
  APInt bits = anyBits(lane.width(), random);
  const APInt fraction = bits.getLoBits(fractionBits);
  const APInt nudge = between(-1, 1, lane.width(), random);
  switch (random() % 10) {
  case 0: return APInt::getZero(lane.width());
  case 1:
    return std::array{APFloat::getInf(format), APFloat::getLargest(format),
                      APFloat::getSmallest(format), APFloat::getSmallestNormalized(format),
                      APFloat::getOne(format)}[random() % 5]
        .bitcastToAPInt();
  case 2: return APFloat::getInf(format).bitcastToAPInt() | fraction.lshr(random() % 3);
  case 3: return fraction.lshr(random() % fractionBits);
  case 4:
  case 5: return scaled(random() % 12, -1);
  // The ends of the integer types.
  case 6: return scaled(1, (8 << random() % 4) - static_cast<int>(random() % 2)) + nudge;
  // A product of two of these shows a second rounding, and a short one is a tie when narrowed.
  case 7: return scaled(1, 0) | fraction;
  case 8: {
    const unsigned last =
        fractionBits - std::min(std::array{8U, 11U, 24U, 53U}[random() % 4], fractionBits);
    return (scaled(1, 0) | fraction.lshr(last).shl(last)) + nudge;
  }
  default: return bits;
  }
}

APInt drawSteering(unsigned width, Random& random) {
  if (width == 1)
    return {1, random() % 3 != 0};
  if (random() % 16 == 0)
    return drawInteger(width, random);
  return random() % 3 == 0 ? between(-2, 9, width, random) : between(0, 3, width, random);
}

APInt drawData(const Scalar& lane, const Scalar* partner, Random& random) {
  const APInt sign = anyBits(1, random).zext(lane.width()).shl(lane.width() - 1);
  if (partner != nullptr && partner->type == lane.type && random() % 6 == 0)
    return lane.isFloat() ? partner->bits ^ sign : sign.isZero() ? partner->bits : ~partner->bits;
  return lane.isFloat() ? drawMagnitude(lane, random) ^ sign : drawInteger(lane.width(), random);
}

} // namespace

Row drawRow(const Row& types, llvm::StringRef names, std::mt19937_64& random) {
  Row row = types;
  // A whole row of tame numbers keeps long sums finite, and wide vectors free of UB.
  const bool isTame = random() % 4 == 0;
  for (std::size_t argument = 0; argument < row.size(); ++argument)
    for (std::size_t place = 0; place < row[argument].size(); ++place) {
      Scalar& lane = row[argument][place];
      const Scalar* partner = argument > 0 ? &row[0][place % row[0].size()]
                              : place > 0  ? &row[0][place - 1]
                                           : nullptr;
      if (steers(names[argument]))
        lane.bits = drawSteering(lane.width(), random);
      else if (isTame && lane.isFloat())
        lane.bits = bitsOf(1 + (random() % 4), lane) + (random() % 2 * (random() % 128));
      else if (isTame)
        lane.bits = between(1, 4, lane.width(), random);
      else
        lane.bits = drawData(lane, partner, random);
    }
  return row;
}

APInt bitsOf(unsigned number, const Scalar& lane) {
  if (lane.isFloat())
    return APFloat(semanticsOf(lane.type.format()), number).bitcastToAPInt();
  return APInt(32, number).zextOrTrunc(lane.width());
}

} // namespace assay::oracles
