#include "rules/alive/parser.h"
#include "rules/pattern/typing.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <llvm/ADT/Sequence.h>

namespace assay::patterns {
namespace {

std::string errorOf(const std::string& text) {
  try {
    alive::parseRules(text, "r.opt");
  } catch (const RuleError& error) {
    return error.what();
  }
  return "no error";
}

Pattern parse(const std::string& text) { return alive::parseRules(text, "r.opt").at(0); }

TEST(AliveParser, NamesTheLineAndColumnOfAMistake) {
  const std::string rest = "\n=>\n%r = %x";
  const std::pair<std::string, std::string> cases[] = {
      {"", "1:1: the file holds no rule"},
      {"%r = add %x, 1", "1:1: this rule lacks a line with `=>`"},
      {"%r = ad %x, 1" + rest, "1:6: unknown instruction `ad`"},
      {"%r = add %x 1" + rest, "1:13: expected `,`, not `1`"},
      {"%r = add %x," + rest, "1:13: expected an operand, but the line ends"},
      {"%r = and nsw %x, 1" + rest, "1:10: `and` cannot have the flag `nsw`"},
      {"%r = add i8 %x, i9 %y" + rest, "1:6: one type would have to be both i8 and i9"},
      {"%r = add i8 %x, 256" + rest, "1:17: the literal 256 does not fit i8"},
      {"%r = zext %x" + rest, "1:6: this conversion's operand and result would have one type"},
      {"%r = add %x, %x + 1" + rest, "1:14: expected a constant, not `%x`"},
      {"%r = add %r, %x" + rest, "1:1: `%r` is defined twice, or used before"},
      {"%a = udiv 1, %x\n%r = add %x, 0" + rest, "1:1: `%a` does not lead to `%r`"},
      {"%r = add %y, 0" + rest, "3:6: `%x` is neither in the source"},
      {"%s = add %x, 0" + rest, "2:1: the target must define `%s`"},
      {"Pre: C\n%r = add %x, C" + rest, "1:6: expected a condition"},
      {"Pre: isPower(C)\n%r = add %x, C" + rest, "1:6: unknown function `isPower`"},
      {"Pre: " + std::string(5000, '(') + "\n%r = add %x, C" + rest, "may nest 100 deep"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_NE(errorOf(text).find(message), std::string::npos) << errorOf(text);
}

/// A rule that compares so many values, each of a type of its own.
std::string comparisons(int count) {
  std::string text = "%r0 = %c\n";
  for (int index = 1; index <= count; ++index)
    text += fmt::format("%c{0} = icmp eq %x{0}, 0\n%r{0} = and %c{0}, %r{1}\n", index, index - 1);
  return text + fmt::format("%r = zext %r{}\n=>\n%r = 1000", count);
}

TEST(AliveParser, RefusesAVeryLongRule) {
  EXPECT_EQ(errorOf(comparisons(400)), "no error");
  EXPECT_NE(errorOf(comparisons(600)).find("2000 operations and operands at most"),
            std::string::npos);
}

TEST(Typings, StayFewWhereThereAreManyWidths) {
  const auto eight = llvm::to_vector(llvm::seq_inclusive(1U, 8U));
  EXPECT_TRUE(typingsOf(parse(comparisons(400)), eight, Sharing::Off).list.empty());
  // The two variables alone would not be too many.
  Pattern pattern = parse(comparisons(1));
  pattern.widths.resize(2000, {"", 1});
  EXPECT_TRUE(
      typingsOf(pattern, llvm::to_vector(llvm::seq_inclusive(1U, 128U)), Sharing::Off).bound);
}

TEST(AliveParser, SplitsRulesAndConjuncts) {
  const auto rules = alive::parseRules("Name: a ; note\r\nPre: (C != 0 && C %u 3 == 1) ; note\r\n"
                                       " && (C < 0 || C > 4)\r\n%u = udiv %x, C\r\n=>\r\n%u = 0\r\n"
                                       "Name: a\r\nstore %x, %p\r\n=>\r\nskip",
                                       "r.opt");
  ASSERT_EQ(rules.size(), 2U);
  ASSERT_EQ(rules[0].conditions.size(), 3U);
  EXPECT_EQ(rules[0].conditions[1].text, "C %u 3 == 1");
  EXPECT_EQ(rules[1].name, "a (line 7)");
  EXPECT_EQ(rules[1].unsupported, "instruction `store` in a rule");
}

TEST(AliveParser, InfersTypes) {
  const Pattern pattern = parse("%w = zext %x\n%r = icmp ult %w, 5\n=>\n%r = true");
  const unsigned widths[] = {1, 2, 3, 4, 5};
  EXPECT_EQ(describeScope(pattern, widths),
            "%x at i1 to i5; %w at i4 to i5 (the literal 5 needs 4 bits); %x narrower than %w");
  const std::vector<Typing> typings = typingsOf(pattern, widths, Sharing::Off).list;
  ASSERT_EQ(typings.size(), 3U + 4U);
  EXPECT_EQ(describeTyping(pattern, typings.front()), "%x: i1, %w: i4");
  EXPECT_EQ(describeTyping(pattern, typings.back()), "%x: i4, %w: i5");
}

TEST(Sharing, NeedsOperationsThatIgnoreTheWidth) {
  const auto isShared = [](const std::string& text) {
    return !typingsOf(parse(text + "\n=>\n%r = %x"), {8, 16}, Sharing::On).shared.empty();
  };
  EXPECT_TRUE(isShared("%r = mul %x, C"));
  EXPECT_TRUE(isShared("Pre: C & 3 u< C\n%r = select %c, %x, C"));
  EXPECT_FALSE(isShared("%r = mul nsw %x, C"));
  EXPECT_FALSE(isShared("%r = shl %x, 1"));
  EXPECT_FALSE(isShared("%r = add %x, width(%x)"));
  EXPECT_FALSE(isShared("%c = icmp eq %x, 0\n%r = select %c, %x, 0"));
  EXPECT_FALSE(isShared("Pre: C + C == 0\n%r = add %x, C"));
  EXPECT_FALSE(isShared("Pre: isSignBit(C)\n%r = add %x, C"));
}

} // namespace
} // namespace assay::patterns
