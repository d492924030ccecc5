#include "verifier/input/program.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

constexpr const char* sample = R"(target datalayout = "e"
%pair = type { i8, i32 }
@inner = constant i8 7
@outer = constant ptr @inner
declare void @callee(ptr byval(%pair)) nounwind
define i8 @f(i8 noundef %x) {
  %slot = alloca %pair, align 4
  %field = getelementptr inbounds %pair, ptr %slot, i64 0, i32 1
  call void @callee(ptr byval(%pair) %slot)
  %v = load i8, ptr @outer, !range !{i8 0, i8 9}
  %old = atomicrmw add ptr %slot, i8 1 seq_cst, align 1
  %both = cmpxchg ptr %slot, i8 1, i8 2 acquire monotonic, align 2
  %sum = add nsw i8 %x, %v
  switch i8 %sum, label %a [i8 3, label %b]
a:
  ret i8 %sum
b:
  ret i8 poison
})";

bool sameAfter(const std::string& from, const std::string& to) {
  std::string edited = sample;
  edited.replace(edited.find(from), from.size(), to);
  auto source = loadProgram({"a.ll", [] { return sample; }}, {});
  auto target = source->loadTarget({"b.ll", [&] { return edited; }});
  std::pair<size_t, size_t> pair{0, 0};
  return source->unchanged(*target, {&pair, 1}).front();
}

TEST(Unchanged, LooksThroughNamesOfValuesAndTypes) { EXPECT_TRUE(sameAfter("%field", "%other")); }

TEST(Unchanged, SeesAllThatBearsOnBehaviour) {
  for (auto [from, to] : {std::pair{"\"e\"", "\"E\""},
                          {"i8, i32 }", "i8, i16 }"},
                          {"i8 7", "i8 8"},
                          {"constant i8", "global i8"},
                          {" nounwind", ""},
                          {" noundef", ""},
                          {"align 4", "align 8"},
                          {" inbounds", ""},
                          {"call void", "tail call void"},
                          {"i8 9", "i8 8"},
                          {"seq_cst, align 1", "seq_cst, align 2"},
                          {"monotonic, align 2", "monotonic, align 1"},
                          {"cmpxchg", "cmpxchg weak"},
                          {"nsw", "nuw"},
                          {"%x, %v", "%x, %x"},
                          {"i8 3", "i8 4"},
                          {"poison", "undef"}})
    EXPECT_FALSE(sameAfter(from, to)) << from;
}

TEST(Unchanged, TellsUnnamedGlobalsApartByTheirPlace) {
  const auto loading = [](const std::string& global) {
    return sourceOf("a.ll",
                    "@0 = global i8 0  @1 = global i8 0  define i8 @f() { %v = load i8, ptr " +
                        global + "  ret i8 %v }");
  };
  const auto source = loadProgram(loading("@1"), {});
  const std::pair<size_t, size_t> pair{0, 0};
  EXPECT_TRUE(source->unchanged(*source->loadTarget(loading("@1")), {&pair, 1}).front());
  EXPECT_FALSE(source->unchanged(*source->loadTarget(loading("@0")), {&pair, 1}).front());
}

} // namespace
} // namespace assay
