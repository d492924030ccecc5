#include "verifier/report/json.h"
#include "verifier/report/text.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

TEST(Report, KeepsNamesAsTextThroughJson) {
  Result result;
  result.file = "a.ll";
  result.name = "q\"\x1b\xff\\FF\\x";
  result.outcome = {
      Verdict::Refuted,
      "differs",
      "run",
      {},
      Counterexample{{}, {{{"%y", "i8", "1", true}}, "", {}}, {{}, "division by zero", {}}}};
  Result back = readJsonLines(jsonLines({&result, 1})).at(0);
  EXPECT_EQ(back.name, result.name);
  EXPECT_EQ(headline(back), "a.ll @q\"\\1B\\FF\\5CFF\\x: refuted: differs\n");
  EXPECT_EQ(details(back),
            "  source:\n  * i8 %y = 1\n  target:\n  * undefined behaviour: division by zero\n");
}

std::string errorOf(const std::string& text) try {
  readWholeJsonReport(text);
  return "";
} catch (const std::runtime_error& error) {
  return error.what();
}

TEST(Report, RefusesWhatItCouldNotWriteAgain) {
  Result result;
  result.name = std::string(1000, '[') + "\"" + std::string(1000, '{');
  result.line = 7;
  const std::string text = wholeJsonReport({{result}});
  const auto errorWith = [&](const std::string& old, const std::string& other) {
    return errorOf(std::string(text).replace(text.find(old), old.size(), other));
  };
  EXPECT_EQ(errorOf(text), "");
  EXPECT_EQ(errorWith("0.000000", "1e999"),
            "unreadable report: expected a duration at (root).results[0].seconds");
  EXPECT_EQ(errorWith("7", "4294967303"),
            "unreadable report: too large a number at (root).results[0].line");
  EXPECT_EQ(errorWith("1", "2"),
            "unreadable report: this version does not read the format at (root).format");
  EXPECT_EQ(errorOf(std::string(1'000'000, '[')), "unreadable report: it nests more than 100 deep");
}

} // namespace
} // namespace assay
