#include "verifier/cli/parse_arguments.h"

#include "verifier/cli/load_rule.h"
#include "verifier/cli/options.h"
#include "verifier/input/errors.h"
#include "verifier/input/nearest_name.h"

#include <fmt/format.h>
#include <getopt.h>
#include <llvm/ADT/StringRef.h>

#include <algorithm>

namespace assay {
namespace {

/// getopt's code for an option: its letter, or else its index plus this.
constexpr int firstLongCode = 256;
constexpr int operandCode = 1;

/// The options as getopt wants them.
struct Syntax {
  explicit Syntax(const std::vector<Option>& options) {
    for (const Option& each : options) {
      bool takesValue = !each.valueName.empty();
      if (each.name[1]) {
        codes.push_back(firstLongCode + static_cast<int>(codes.size()));
        words.push_back(
            {each.name, takesValue ? required_argument : no_argument, nullptr, codes.back()});
      } else {
        codes.push_back(each.name[0]);
        letters += fmt::format("{}{}", each.name, takesValue ? ":" : "");
      }
    }
    words.push_back({});
  }

  std::string letters = "-:"; // Operands come in order, and getopt prints nothing.
  std::vector<option> words;
  std::vector<int> codes;
};

[[noreturn]] void rejectUnknown(llvm::StringRef argument, const std::vector<Option>& options) {
  std::vector<std::string> names;
  names.reserve(options.size());
  for (const Option& option : options)
    if (option.name[1]) // Any short word is near a single letter.
      names.push_back(option.spelling());
  std::string name = argument.split('=').first.str();
  std::string hint = nearestNameHint(name, names);
  throw InputError(fmt::format("unknown option `{}`{}", name,
                               hint.empty() ? "; --help lists those of this command" : hint));
}

void applyOption(const Option& option, const std::string& value, Invocation& invocation) {
  if (!option.valueName.empty() && value.empty())
    throw InputError(fmt::format("{} needs a value: {}", option.spelling(), option.valueName));
  try {
    option.apply(invocation, value);
    if (option.bearsOnResults)
      invocation.check.arguments.push_back({option.name, value});
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", option.spelling(), error.what()));
  }
}

void checkOperands(const Invocation& invocation) {
  if (std::ranges::count(invocation.operands, "") > 0)
    throw InputError("an empty word stands where a file should be named");
  const std::optional<Transformation>& transformation = invocation.check.transformation;
  const bool readsRule =
      transformation && transformation->rule && transformation->rule->name == "-";
  if (std::ranges::count(invocation.operands, "-") + readsRule > 1)
    throw InputError("standard input (`-`) can be read only once");
}

void completeFunctionPair(CheckOptions& check) {
  if (check.sourceFunction.empty() && check.targetFunction.empty())
    return;
  if (check.transformation)
    throw InputError("--src-fn and --tgt-fn do not go with --passes, --opt or --rule; use --func");
  if (check.sourceFunction.empty())
    check.sourceFunction = "src";
  if (check.targetFunction.empty())
    check.targetFunction = "tgt";
}

void completeRule(Invocation& invocation) {
  std::optional<Transformation>& transformation = invocation.check.transformation;
  if (transformation && !transformation->rule && !invocation.check.widths.empty())
    throw InputError("--widths goes with rule files, not with passes");
  if (!transformation || !transformation->rule)
    return;
  transformation->rule =
      loadRule(transformation->rule->name, invocation.check, invocation.directory);
  requireApplicable(*transformation->rule);
}

/// Fixes cost time, so by default they are sought briefly, and only where a person will read them.
void completeRepair(Invocation& invocation, OptionPlace place) {
  constexpr double briefly = 0.2;
  bool isRead =
      !invocation.quiet &&
      (place == InProve || ((place & (InCheck | InApply)) && !invocation.reports.contains("json")));
  invocation.check.repairShare = invocation.repair ? *invocation.repair : isRead ? briefly : 0;
}

} // namespace

Invocation parseArguments(std::vector<std::string> arguments, OptionPlace place,
                          Invocation invocation) {
  std::vector<Option> options = optionsFor(place);
  Syntax syntax(options);
  arguments.insert(arguments.begin(), "assay");
  std::vector<char*> argv;
  argv.reserve(arguments.size());
  for (std::string& argument : arguments)
    argv.push_back(argument.data());
  auto withCode = [&](int code) {
    size_t index = std::ranges::find(syntax.codes, code) - syntax.codes.begin();
    return index < options.size() ? &options[index] : nullptr;
  };

  invocation.operands.clear();
  optind = 0; // Starts getopt afresh.
  while (true) {
    int position = std::max(optind, 1);
    int code = getopt_long_only(static_cast<int>(argv.size()), argv.data(), syntax.letters.c_str(),
                                syntax.words.data(), nullptr);
    if (code == -1)
      break;
    if (code == operandCode)
      invocation.operands.emplace_back(optarg);
    else if (const Option* option = withCode(code == ':' ? optopt : code))
      applyOption(*option, code != ':' && optarg ? optarg : "", invocation);
    else if (const Option* flag = withCode(optopt))
      throw InputError(flag->spelling() + " takes no value");
    else
      rejectUnknown(arguments[position], options);
  }
  invocation.operands.insert(invocation.operands.end(), arguments.begin() + optind,
                             arguments.end());
  checkOperands(invocation);
  completeFunctionPair(invocation.check);
  invocation.check.machine.mlir.passPlugins = invocation.passPlugins;
  completeRule(invocation);
  completeRepair(invocation, place);
  if (invocation.check.transformation) {
    invocation.check.transformation->plugins = invocation.passPlugins;
    invocation.check.transformation->aliasAnalyses = invocation.aliasAnalyses;
  } else if (place == InCheck && !invocation.passPlugins.empty() &&
             invocation.check.machine.mlir.lowering.empty()) {
    throw InputError("--load-pass-plugin needs --passes, which names the passes to run");
  }
  if (invocation.updatesBaseline && !invocation.baselinePath)
    throw InputError("--update-baseline needs --baseline FILE");
  return invocation;
}

} // namespace assay
