#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

inline std::string function(const std::string& name, const std::string& body) {
  return "define i8 @" + name + "(i8 %x) {\r\n  %y = " + body + "\r\n  ret i8 %y\r\n}";
}

/// Runs the real program through the shell, in a scratch directory.
class Program : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_TRUE(mkdtemp(directory_.data()));
    std::string source = function("src", "mul nsw i8 %x, 2");
    write("good.ll", "\xEF\xBB\xBF" + source + function("tgt", "shl i8 %x, 1"));
    write("bad.ll", "; expect: proved\n" + source + function("tgt", "shl i8 %x, 2"));
  }
  void TearDown() override { std::filesystem::remove_all(directory_); }

  void write(const std::string& name, const std::string& text) const {
    std::ofstream(directory_ + "/" + name) << text;
  }

  std::string read(const std::string& name) const {
    std::ifstream file(directory_ + "/" + name);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  void expect(const std::string& arguments, int status, const std::string& text) const {
    expectOfScript("\"$ASSAY\" " + arguments, status, text);
  }

  /// The script finds the program in `$ASSAY`.
  void expectOfScript(const std::string& script, int status, const std::string& text) const {
    std::string command = "cd '" + directory_ +
                          "' && export XDG_CACHE_HOME=\"$PWD/cache\" ASSAY='" ASSAY_PROGRAM
                          "' && exec >log 2>&1 && " +
                          script;
    int found = std::system(command.c_str()); // NOLINT(bugprone-command-processor)
    const std::string output = read("log");
    EXPECT_EQ(WEXITSTATUS(found), status) << script << "\n" << output;
    EXPECT_NE(output.find(text), std::string::npos) << script << "\n" << output;
  }

  /// Assignments that preload mishaps.cpp into the command that follows.
  const std::string withMishaps = "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 "
                                  "LD_PRELOAD='" ASSAY_MISHAPS "' ";

private:
  std::string directory_ = testing::TempDir() + "assay test XXXXXX";
};
