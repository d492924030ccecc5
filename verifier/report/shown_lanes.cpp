#include "verifier/report/shown_lanes.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Error.h>

namespace assay {

ShownLanes::ShownLanes(llvm::StringRef value) {
  if (!(value.starts_with("<") || value.starts_with("[")) || value.contains('{')) {
    lanes = {value.str()};
    return;
  }
  for (llvm::StringRef lane : llvm::split(value, ", ")) {
    lanes.push_back(lane.trim("<>[]").str());
    if (columns == 0 && (lane.ends_with(">") || lane.ends_with("]")))
      columns = lanes.size();
  }
}

bool isDefinedLane(llvm::StringRef lane) {
  return lane != "poison" && lane != "undef" && lane != "_" && !lane.ends_with("(from undef)");
}

std::optional<llvm::APInt> bitsOfInteger(llvm::StringRef lane, unsigned width) {
  if (lane == "true" || lane == "false")
    return llvm::APInt(width, lane == "true");
  const bool isNegative = lane.consume_front("-");
  llvm::APInt magnitude;
  if (!isDefinedLane(lane) || lane.split(' ').first.getAsInteger(10, magnitude))
    return std::nullopt;
  return isNegative ? -magnitude.zextOrTrunc(width) : magnitude.zextOrTrunc(width);
}

std::optional<llvm::APInt> bitsOfFloat(llvm::StringRef lane, const llvm::fltSemantics& semantics) {
  // The lane may come from a file, and APFloat overruns a buffer on thousands of digits.
  constexpr size_t longest = 200;
  if (!isDefinedLane(lane) || lane.size() > longest)
    return std::nullopt;
  if (llvm::APInt bits; !lane.split(" (0x").second.rtrim(')').getAsInteger(16, bits))
    return bits.zextOrTrunc(llvm::APFloat::getSizeInBits(semantics));
  llvm::APFloat number(semantics);
  if (!llvm::expectedToOptional(number.convertFromString(lane, llvm::APFloat::rmNearestTiesToEven)))
    return std::nullopt;
  return number.bitcastToAPInt();
}

} // namespace assay
