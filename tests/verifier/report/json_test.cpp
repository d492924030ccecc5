#include "verifier/report/json.h"
#include "verifier/report/text.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(Report, KeepsNamesAsTextThroughJson) {
  Result result;
  result.file = "a.ll";
  result.name = "q\"\x1b\xff";
  result.outcome = {
      Verdict::Refuted,
      "differs",
      "run",
      {},
      Counterexample{{}, {{{"%y", "i8", "1", true}}, "", {}}, {{}, "division by zero", {}}}};
  Result back = readJsonLines(jsonLines({&result, 1})).at(0);
  EXPECT_EQ(back.name, "q\"\x1b\\FF");
  EXPECT_EQ(headline(back), "a.ll @q\"\\1B\\FF: refuted: differs\n");
  EXPECT_EQ(details(back),
            "  source:\n  * i8 %y = 1\n  target:\n  * undefined behaviour: division by zero\n");
}

} // namespace
} // namespace assay
