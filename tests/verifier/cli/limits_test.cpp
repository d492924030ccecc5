#include "program.h"

namespace {

std::string repeated(const std::string& text, int count) {
  std::string whole;
  while (count-- > 0)
    whole += text;
  return whole;
}

std::string nested(const std::string& open, const std::string& core, const std::string& close,
                   int depth) {
  return repeated(open, depth) + core + repeated(close, depth);
}

/// In the pattern, `$0` stands for the number of the link and `$1` for that of the next.
std::string chain(const std::string& pattern, int links) {
  std::string whole;
  for (int link = 0; link < links; ++link)
    for (size_t at = 0; at < pattern.size(); ++at)
      whole += pattern[at] == '$' ? std::to_string(link + pattern[++at] - '0')
                                  : std::string(1, pattern[at]);
  return whole;
}

/// Two functions that run `body`, and then double `last`: the target by a shift.
std::string llvmPair(const std::string& body, const std::string& last = "%v0", int shift = 1,
                     const std::string& suffix = "") {
  const std::string start = "(i8 noundef %v0, i8 noundef %a, ptr noundef %p0) {\n" + body;
  return "define i8 @src" + suffix + start + "\n%r = mul i8 " + last + ", 2\nret i8 %r\n}\n" +
         "define i8 @tgt" + suffix + start + "\n%r = shl i8 " + last + ", " +
         std::to_string(shift) + "\nret i8 %r\n}\n";
}

std::string mlirPair(const std::string& body, const std::string& type = "i8",
                     const std::string& last = "%v0", const std::string& op = "xori") {
  const std::string start = "(%v0: " + type + ", %c: i1, %i: index) -> " + type + " {\n" + body;
  const std::string end =
      " " + last + ", " + last + " : " + type + "\nreturn %r : " + type + "\n}\n";
  return "func.func @src" + start + "\n%r = arith.subi" + end + "func.func @tgt" + start +
         "\n%r = arith." + op + end;
}

class Limits : public Program {
protected:
  /// With the least memory that a worker may have.
  void expectOf(const std::string& name, const std::string& text, int status,
                const std::string& message) const {
    write(name, text);
    expect("check --no-cache --memory 32 " + name, status, message);
  }
};

TEST_F(Limits, DeepNestingIsRefusedBeforeItIsParsed) {
  constexpr int deep = 50'000;
  const std::string refusal = ": the nesting is deeper than the limit of 1000 levels";
  const auto affine = [](const std::string& expression) {
    return mlirPair("%a = affine.apply affine_map<(d)[s] -> (" + expression + ")>(%i)[%i]");
  };
  for (const std::string& text :
       {llvmPair("%b = alloca " + nested("[1 x ", "i8", "]", deep)),
        llvmPair("%b = load i8, ptr " + nested("getelementptr (i8, ptr ", "null", ", i8 1)", deep)),
        "\n!0 = " + nested("!{", "", "}", deep)})
    expectOf("deep.ll", text, 2, "deep.ll:2" + refusal);
  expect("prove deep.ll", 2, refusal);
  expectOf("named.ll", "%t0 = type {}\n" + chain("%t$1 = type {%t$0}\n", deep), 2,
           "named.ll:1001" + refusal);
  for (const std::string& text :
       {mlirPair("", nested("tuple<", "i8", ">", deep)), "#a = " + nested("[", "", "]", deep),
        mlirPair(nested("scf.if %c {\n", "", "}\n", deep)), affine(nested("(", "d", ")", deep)),
        affine("d" + repeated(" + s + d", deep)), affine(repeated("-", deep) + "d"),
        "!t0 = i8\n" + chain("!t$1 = tuple<!t$0>\n", deep)})
    expectOf("deep.mlir", text, 2, refusal);
  expect("prove deep.mlir", 2, refusal);
  expectOf("deep.opt", "%r = add %x, " + nested("(", "C", ")", deep) + "\n=>\n%r = %x", 2,
           "may nest 100 deep at most");
  expectOf("deep.pdll", "Pattern { erase " + nested("(", "", ")", deep) + "; }", 2, refusal);
}

TEST_F(Limits, WhatOnlyLooksDeepIsRead) {
  const std::string open = repeated("(", 2000);
  expectOf("flat.ll",
           "; " + open + "\n@s = constant [2000 x i8] c\"" + open + "\"\n%t0 = type {}\n" +
               chain("%t$1 = type {%t$0*}\n", 2000) + llvmPair(""),
           0, "1 proved");
  expectOf("flat.mlir",
           "// " + open + "\n#s = \"\\\"" + open + "\"\n" +
               chain("#s$0 = affine_set<(d) : (d - $0 >= 0, d <= 9)>\n", 2000) + "#list = [" +
               repeated("-1, ", 2000) + "0]\n" + mlirPair(""),
           0, "1 proved");
}

TEST_F(Limits, TheDeepestRuleFileIsRead) {
  write("rule.mlir", "func.func @f(%c: i1) {\n" + nested("scf.if %c {\n", "", "}\n", 998) +
                         "return\n}\n" + mlirPair(""));
  expect("prove rule.mlir", 0, "1 proved");
}

TEST_F(Limits, AChainOfMetadataIsFollowedAsFarAsTheStackGoes) {
  write("chain.ll",
        llvmPair("") + "!n = !{!0}\n" + chain("!$0 = !{!$1}\n", 20'000) + "!20000 = !{}");
  for (const std::string command : {"check --no-cache", "prove"}) {
    expectOfScript("ulimit -Ss 1024 && \"$ASSAY\" " + command + " chain.ll", 0, "1 proved");
    expectOfScript("ulimit -s 1024 && ASAN_OPTIONS=$ASAN_OPTIONS:handle_segv=0 \"$ASSAY\" " +
                       command + " chain.ll",
                   2, "stack");
  }
}

TEST_F(Limits, WhatAParserWouldSpellOutIsRefused) {
  expectOf("splat.ll", llvmPair("%b = freeze <2000000000 x i8> splat (i8 1)"), 2,
           "splat.ll:2: a splat or shuffle is wider than the limit of 16777216 lanes");
  expectOf("mask.ll",
           llvmPair("%b = shufflevector <1 x i8> poison, <1 x i8> poison, <2000000000 x i32> "
                    "zeroinitializer"),
           2, "limit of 16777216 lanes");
  expectOf("number.ll", llvmPair("%b = add i8 %a, " + repeated("9", 1'000'000)), 2,
           "number.ll:2: a number is longer than the limit of 20000 digits");
}

TEST_F(Limits, AHugeFileIsRefusedUnread) {
  expectOfScript("truncate -s 513M huge.ll", 0, "");
  for (const char* command : {"check", "gate", "prove", "merge", "apply --rule good.ll"})
    expect(command + std::string(" huge.ll"), 2, "huge.ll is larger than the limit of 512 MiB");
  expect("check --memory 32 huge.ll", 2, "limit of 512 MiB");
}

TEST_F(Limits, AHugeTypeCostsOnlyItsFunction) {
  for (const auto& [type, limit] : {std::pair<std::string, std::string>{"i16385", "16384 bits"},
                                    {"<2000000000 x i8>", "65536 lanes"},
                                    {"[300 x [300 x i8]]", "65536 lanes"},
                                    {nested("{", "i8", "}", 33), "32 levels of nesting"}}) {
    expectOf("wide.ll", llvmPair("%b = load " + type + ", ptr %p0") + llvmPair("", "%v0", 1, "2"),
             3, "a type with more than " + limit + "\nwide.ll @src2: proved");
  }
  expectOf("wide.mlir", mlirPair("", "i16000000"), 3, "more than 16384 bits");
  expectOf("rank.mlir", mlirPair("", "tensor<" + repeated("1x", 257) + "i8>"), 3,
           "more than 256 dimensions");
  expectOf("regions.mlir", mlirPair(nested("scf.if %c {\n", "", "}\n", 70)), 3,
           "nested more than 64 deep");
  expectOf("large.mlir", mlirPair("", "tensor<2000000000x2000000000xi8>"), 0, "1 proved");
}

/// A call for each link would overflow this stack, as it would a usual one on 100,000 links.
class Chains : public Program {
protected:
  static constexpr int links = 4000;
#if __has_feature(address_sanitizer)
  const std::string kilobytes = "2048";
#else
  const std::string kilobytes = "160";
#endif
  const std::string last = "%v" + std::to_string(links);

  void expectOf(const std::string& name, const std::string& text, int status) const {
    write(name, text);
    expectOfScript("ulimit -s " + kilobytes +
                       " && \"$ASSAY\" check --no-cache --no-repair --timeout 60 "
                       "--json report.json --html report.html " +
                       name,
                   status, status == 0 ? "1 proved" : "1 refuted");
  }
};

TEST_F(Chains, OfLlvmIrNeedNoStack) {
  for (const char* link : {"%w$0 = add i8 %v$0, %a\n%v$1 = xor i8 %w$0, 6\n",
                           "%c$0 = icmp ult i8 %a, %v$0\n%v$1 = select i1 %c$0, i8 %a, i8 %v$0\n",
                           "%w$0 = sext i8 %v$0 to i32\n%v$1 = trunc i32 %w$0 to i8\n",
                           ("%w$0 = insertelement <2 x i8> poison, i8 %v$0, i8 1\n"
                            "%v$1 = extractelement <2 x i8> %w$0, i8 1\n"),
                           "br label %a$0\na$0:\nbr label %b$0\nb$0:\n%v$1 = phi i8 [%v$0, %a$0]\n",
                           "store i8 %v$0, ptr %p0\n%v$1 = load i8, ptr %p0\n"})
    for (int shift : {1, 2})
      expectOf("chain.ll", llvmPair(chain(link, links), last, shift), shift - 1);
}

TEST_F(Chains, OfMlirNeedNoStack) {
  for (const auto& [type, link] :
       {std::pair{"i8", "%v$1 = arith.addi %v$0, %v0 : i8\n"},
        {"i8", "cf.br ^b$0(%v$0 : i8)\n^b$0(%v$1: i8):\n"},
        {"vector<2xi8>", "%v$1 = arith.addi %v$0, %v0 : vector<2xi8>\n"}})
    for (int status : {0, 1})
      expectOf("chain.mlir", mlirPair(chain(link, links), type, last, status ? "addi" : "xori"),
               status);
}

TEST_F(Chains, OfCallsInMlirChangeAboveTheCalleeThatDid) {
  const auto module = [](const std::string& result) {
    const std::string start = "(%x: i8) -> i8 {\n";
    return chain("func.func @f$0" + start + "%y = call @f$1(%x) : (i8) -> i8\nreturn %y : i8\n}\n",
                 2) +
           "func.func @f2" + start + "%y = call @g2000(%x) : (i8) -> i8\nreturn " + result +
           " : i8\n}\n" +
           chain("func.func @g$1" + start + "%y = call @g$0(%x) : (i8) -> i8\nreturn %y : i8\n}\n",
                 2000) +
           "func.func private @g0(i8) -> i8\n";
  };
  write("before.mlir", module("%y"));
  write("after.mlir", module("%x"));
  expect("check before.mlir after.mlir --quiet", 3, "2000 proved (2000 unchanged), 3 unknown");
}

TEST_F(Chains, InARuleNeedNoStack) {
  // Nearly the longest rule that is allowed.
  const std::string source = chain("%v$1 = add i8 %v$0, %a\n", 1990) + "%r = mul %v1990, 2";
  for (int shift : {1, 2})
    expectOf("chain.opt", source + "\n=>\n%r = shl %v1990, " + std::to_string(shift), shift - 1);
}

} // namespace
