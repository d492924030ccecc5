#include "verifier/report/shown_lanes.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(ShownLanes, AnEndlessNumberHasNoBits) {
  const llvm::fltSemantics& single = llvm::APFloat::IEEEsingle();
  EXPECT_EQ(bitsOfFloat("0.5", single).value().getZExtValue(), 0x3F000000U);
  EXPECT_FALSE(bitsOfFloat("0." + std::string(250'000, '3'), single));
}

} // namespace
} // namespace assay
