#include "program.h"

namespace {

using Tutorial = Program;

/// A `console` block holds commands, each with lines of its output. Any other fenced block is the
/// file that was last named before a colon.
TEST_F(Tutorial, CommandsPrintWhatItSays) {
  const std::string setUp = "export PATH=\"$(dirname \"$ASSAY\"):$PATH\" examples='" ASSAY_EXAMPLES
                            "' plugin='" ASSAY_PLUGIN "' && ";
  std::ifstream page(ASSAY_DOCS "/tutorial.md");
  std::string file;
  size_t commands = 0;
  for (std::string line; std::getline(page, line);) {
    if (line.ends_with("`:")) {
      line.resize(line.size() - 2);
      file = line.substr(line.rfind('`') + 1);
    } else if (line == "```console") {
      while (std::getline(page, line) && line != "```") {
        if (line.starts_with("$ ")) {
          ++commands;
          // Status 1 is a refutation, which the lines after it look for.
          expectOfScript(setUp + line.substr(2) + "; [ $? -le 1 ]", 0, "");
        } else {
          EXPECT_NE(read("log").find(line), std::string::npos) << line << "\n" << read("log");
        }
      }
    } else if (line.starts_with("```")) {
      std::string text;
      while (std::getline(page, line) && line != "```")
        text += line + "\n";
      write(file, text);
    }
  }
  EXPECT_GE(commands, 20U);
}

} // namespace
