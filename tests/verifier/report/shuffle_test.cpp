#include "verifier/report/html/shuffle.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

std::string drawingOf(llvm::StringRef line) {
  const ShownValue operand{"%x", "<2 x i8>", "<5, 6>"};
  return shuffleHtml(line, {"%r", "<2 x i8>", "<6, 5>"}, {},
                     [&](llvm::StringRef name) { return name == "%x" ? &operand : nullptr; });
}

size_t arrowsIn(llvm::StringRef line) { return llvm::StringRef(drawingOf(line)).count("<line "); }

TEST(Shuffle, EachSpellingGivesTheSameDrawing) {
  const std::string line =
      "  %r = shufflevector <2 x i8> %x, <2 x i8> poison, <2 x i32> <i32 1, i32 0>, !dbg !3";
  EXPECT_EQ(arrowsIn(line), 2U);
  EXPECT_EQ(drawingOf("%r = vector.shuffle %x, %y [1, 0] : vector<2xi8>, vector<3xi8>"),
            drawingOf(line));
  EXPECT_EQ(drawingOf("%r = llvm.shufflevector %x, %y [1, 0] : vector<2xi8>"), drawingOf(line));
}

TEST(Shuffle, MasksAndOperandsMayBeConstants) {
  const std::string start = "%r = shufflevector <2 x i8> %x, <2 x i8> <i8 7, i8 42>, <2 x i32> ";
  EXPECT_EQ(arrowsIn(start + "zeroinitializer"), 2U);
  EXPECT_EQ(arrowsIn(start + "poison"), 0U);
  EXPECT_TRUE(llvm::StringRef(drawingOf(start + "<i32 3, i32 poison>")).contains(">42</text>"));
}

TEST(Shuffle, OtherLinesAreNotDrawn) {
  EXPECT_EQ(drawingOf("%r = add <2 x i8> %shuffle, %x"), "");
  EXPECT_EQ(drawingOf("%r = vector.shuffle %x, %y [1, 0] : vector<2x2xi8>, vector<2x2xi8>"), "");
  EXPECT_EQ(drawingOf("%r = shufflevector <2 x i8> %x, <2 x i8> %x"), "");
  EXPECT_EQ(drawingOf("%r = vector.shuffle %x, %y [] : vector<2xi8>"), "");
  std::string endless = "%r";
  while (endless.size() < 1'000'000)
    endless += " = shufflevector <99 x i8> %x, <2 x i8> %x, <2 x i32> <i32 1, i32 0>";
  EXPECT_EQ(drawingOf(endless), "");
}

} // namespace
} // namespace assay
