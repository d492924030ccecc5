#include "verifier/input/program.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

constexpr const char* pair = R"(
define i8 @src(i8 %x) {
  %y = sdiv i8 %x, 2
  ret i8 %y
}
define i8 @tgt(i8 %x) {
  %y = ashr i8 %x, 1
  ret i8 %y
})";

/// A worker may print the module for another function afterwards.
TEST(Variations, LeaveNoTraceInTheModule) {
  const auto program = loadProgram({"a.ll", [] { return pair; }}, {});
  const std::string before = program->print(Format::Text);
  {
    const Variations variations = program->variations(0, *program, 1);
    for (size_t index = 0; index < variations.proposals.size(); ++index)
      variations.encoder({index});
    EXPECT_NE(program->print(Format::Text), before);
  }
  EXPECT_EQ(program->print(Format::Text), before);
}

} // namespace
} // namespace assay
