#include "verifier/cli/help.h"

#include "verifier/cli/options.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

std::string exitStatuses() {
  return fmt::format(
      "{}`gate`, `merge`, `reduce` and `explore` have their own meanings for 0 and 1.\n",
      aboutVerdicts);
}

/// The text as lines of roff, none of which is a request.
std::string roff(llvm::StringRef text) {
  std::string escaped;
  for (llvm::StringRef line : llvm::split(text.rtrim(), '\n')) {
    escaped += "\\&";
    for (char c : line.ltrim())
      escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '`' ? "\\(ga" : std::string(1, c);
    escaped += '\n';
  }
  return escaped;
}

} // namespace

std::string generalHelp(std::span<const Command> commands) {
  std::string usage;
  std::string examples;
  for (const Command& command : commands) {
    usage += command.usage;
    examples += command.examples;
  }
  return fmt::format("assay applies compiler rewrites, and proves or refutes them.\n\nUsage:\n{}\n"
                     "Examples:\n{}\n`assay COMMAND --help` lists a command's options, and "
                     "`assay --version` the versions.\n{}",
                     usage, examples, exitStatuses());
}

std::string helpFor(const Command& command) {
  std::string options;
  for (const Option& option : optionsFor(command.place))
    options += fmt::format("  {:27}  {}\n",
                           fmt::format("{} {}", option.spelling(), option.valueName), option.help);
  return fmt::format("Usage:\n{}\nOptions, with one dash or two:\n{}\nExamples:\n{}\n{}",
                     command.usage, options, command.examples, fmt::join(command.notes, ""));
}

std::string manPage(std::span<const Command> commands) {
  std::string page =
      ".TH ASSAY 1 \"\" \"assay " ASSAY_VERSION "\"\n.SH NAME\n"
      "assay \\- prove or refute rewrites of LLVM IR and MLIR\n.SH SYNOPSIS\n"
      ".B assay\n.I command\n.RI [ options ]\n.RI [ files ]\n.SH DESCRIPTION\n"
      "assay applies compiler rewrites, and proves that the new code refines the old,\n"
      "or gives a counterexample. Each option takes one dash or two.\n";
  for (const Command& command : commands) {
    page += fmt::format(".SH {}\n.nf\n{}.fi\n.PP\n{}", llvm::StringRef(command.name).upper(),
                        roff(command.usage), roff(llvm::join(command.notes, "")));
    for (const Option& option : optionsFor(command.place))
      page += fmt::format(".TP\n.B {}{}",
                          roff(fmt::format("{} {}", option.spelling(), option.valueName)),
                          roff(option.help));
    page += fmt::format(".SS Examples\n.nf\n{}.fi\n", roff(command.examples));
  }
  return page + ".SH EXIT STATUS\n" + roff(exitStatuses()) +
         ".SH ENVIRONMENT\n.TP\n.B XDG_CACHE_HOME\nwhere the cache is, in place of ~/.cache\n"
         ".TP\n.B NO_COLOR\nturns colour off\n.SH SEE ALSO\n"
         "The manual in share/doc/assay, and the cases in share/assay/corpus.\n";
}

} // namespace assay
