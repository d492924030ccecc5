#include "program.h"

namespace {

/// A name with the markup of each format in it, a control character, and a byte that is no UTF-8.
constexpr const char* oddName = R"("<i>&\22`]]>{0}[a](b)\01\FF")";

class Reports : public Program {
protected:
  void SetUp() override {
    Program::SetUp();
    write("a b.src.ll", "\n\n" + function(oddName, "add i8 %x, 1"));
    write("a b.tgt.ll", function(oddName, "add i8 %x, 2"));
    write("lit.ll", "; RUN: llc <b>\n; RUN: opt -passes=dce %s\n" + function("f", "add i8 %x, 1"));
    write("wrong.ll", "; expect: <b>");
  }
};

TEST_F(Reports, JsonFitsItsSchema) {
  expect("gate . --shard 1/1 --json gate.json --reproducer out", 2, "");
  expect("prove widen-shuffle:unaligned --json prove.json", 1, "");
  const std::string validate =
      "/usr/bin/python3 -m jsonschema '" ASSAY_DOCS "/report.schema.json' -i ";
  expectOfScript(validate + "gate.json -i prove.json", 0, "");
  expectOfScript("sed s/refuted/maybe/ gate.json >not.json && " + validate + "not.json", 1,
                 "maybe");
}

TEST_F(Reports, JunitKeepsNamesAsText) {
  expect("gate . --junit r.xml", 2, "");
  expectOfScript("xmllint --xpath 'string(//testcase[failure]/@name)' r.xml", 0,
                 "<i>&\"`]]>{0}[a](b)\\01\\FF");
  expectOfScript(
      "xmllint --xpath 'concat(count(//failure), count(//error), count(//skipped))' r.xml", 0,
      "211");
}

TEST_F(Reports, SarifPointsAtTheFunction) {
  expect("check 'a b.src.ll' 'a b.tgt.ll' --sarif -", 1, "\"startLine\": 3");
  expect("check 'a b.src.ll' 'a b.tgt.ll' --sarif -", 1, "\"uri\": \"a%20b.src.ll\"");
  expect("gate . --sarif -", 2, R"({{0}}\\[a\\](b))");
  expect("gate . --sarif - --json -", 2, "both name -");
}

TEST_F(Reports, SarifNamesAFileByItsBytes) {
  write("\xFF\\FF.ll", read("bad.ll"));
  expect("gate '\xFF\\FF.ll' --sarif -", 1, R"("uri": "%FF%5CFF.ll")");
}

TEST_F(Reports, MarkdownSetsNamesAsCode) {
  expect("gate . --markdown -", 2, "### refuted: `` ./a b.src.ll @<i>&\"`]]>{0}[a](b)\\01\\FF ``");
}

TEST_F(Reports, HtmlDrawsTheCounterexample) {
  const auto shuffle = [](const std::string& name, const std::string& mask) {
    return "define <2 x half> @" + name +
           "(<2 x half> %x) {\n  %y = shufflevector <2 x half> %x, "
           "<2 x half> <half 1.0, half 2.0>, <2 x i32> " +
           mask + "\n  ret <2 x half> %y\n}\n";
  };
  write("shuffle.ll", shuffle("src", "<i32 0, i32 2>") + shuffle("tgt", "<i32 0, i32 poison>"));
  expect("gate . --html r.html", 2, "");
  const auto count = [&](const std::string& path) {
    expectOfScript("xmllint --html --xpath 'count(" + path + ")' r.html 2>/dev/null", 0, "");
    return std::stoi(read("log"));
  };
  EXPECT_EQ(count("//i | //script | //@src | //link"), 0);
  EXPECT_EQ(count("//section"), 3);
  EXPECT_EQ(count("//section//*[@class=\"line first\"]/code[contains(., \"%y = \")]"), 6);
  EXPECT_EQ(count("//svg/line"), 3);
  EXPECT_GT(count("//*[@class=\"lane poison wrong\"]"), 0);
  EXPECT_GT(count("//small[.=\"0x3C00\"]"), 0);
}

TEST_F(Reports, ReproducerStandsAlone) {
  expect("check 'a b.src.ll' 'a b.tgt.ll' --disable-undef-input --reproducer out", 1,
         "saved: out/");
  expectOfScript("cd out/* && assay() { \"$ASSAY\" \"$@\"; } && eval \"$(grep 'assay check pair' "
                 "README.txt)\"",
                 1, "refuted: the result is 1 in the source");
  expectOfScript("cd out/* && for side in source target; do '" ASSAY_LLI "' -O0 run-$side.ll; done",
                 0, "result = 0x01\nresult = 0x02\n");
}

TEST_F(Reports, ReproducerHasNoMainForPoison) {
  write("flag.ll", function("src", "add i8 %x, 1") + function("tgt", "add nuw i8 %x, 1"));
  expect("check flag.ll --reproducer out", 1, "");
  expectOfScript("ls out/* | tr '\\n' ' '", 0, "pair.tgt.ll");
  EXPECT_EQ(read("log").find("run-"), std::string::npos);
}

TEST_F(Reports, QueriesGetTheSameAnswersFromZ3) {
  write("thaw.ll", function("src", "freeze i8 %x") + function("tgt", "add i8 %x, 0"));
  expect("check good.ll bad.ll thaw.ll --dump-smt smt", 1, "");
  expectOfScript("for case in good bad thaw; do z3 smt/$case-*.smt2; done", 0, "unsat\nsat\nsat\n");
}

TEST_F(Reports, AQueryLetsACallGiveUndef) {
  expect("check '" ASSAY_CORPUS "/memory/undef/result-used-twice.ll' --dump-smt smt", 1, "");
  expectOfScript("z3 smt/*.smt2 | grep -x sat", 0, "sat");
}

} // namespace
