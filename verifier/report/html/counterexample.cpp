#include "verifier/report/html/counterexample.h"

#include "verifier/report/escape.h"
#include "verifier/report/html/shuffle.h"
#include "verifier/report/html/values.h"

#include <fmt/format.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>

namespace assay {
namespace {

using WrongLanes = llvm::StringMap<std::vector<bool>>;

/// How the two runs differ, by the names that both have. Numbers are no such names, since each side
/// counts for itself.
struct Divergence {
  explicit Divergence(const Counterexample& example) {
    llvm::StringMap<const ShownValue*> inSource;
    for (const ShownValue& value : example.source.values)
      inSource[value.name] = &value;
    for (const ShownValue& value : example.target.values) {
      const ShownValue* twin = inSource.lookup(value.name);
      if (!twin || (value.name.size() > 1 && llvm::isDigit(value.name[1])))
        continue;
      wrong[value.name] = wrongLanes(*twin, value);
      if (llvm::is_contained(wrong[value.name], true) && !first)
        first = value.name;
    }
    if (!first && example.target.undefinedBehaviour.empty() && example.memory.empty() &&
        example.source.calls == example.target.calls)
      first = "result";
  }

  WrongLanes wrong;
  std::optional<std::string> first; ///< If none, the runs part at UB, in a call or in memory.
};

std::string row(const std::string& code, const std::string& values, bool isFirst = false) {
  return fmt::format("<div class=\"line{}\">{}<code>{}</code>{}</div>\n", isFirst ? " first" : "",
                     isFirst ? "<strong>first divergence</strong>" : "", code, values);
}

std::string rowOf(const ShownValue& value, const std::vector<bool>& wrong, bool isFirst) {
  return row(markupText(value.type + " " + value.name),
             fmt::format(R"(<div class="value">{}</div>)", valueHtml(value, wrong)), isFirst);
}

/// One side's code, with what each line gave.
class Side {
public:
  Side(const Counterexample& example, const ShownRun& run, const Divergence& divergence)
      : run_(run), divergence_(divergence), isTarget_(&run == &example.target) {
    for (const ShownValue& value : example.inputs)
      values_[value.name].push_back(&value);
    // Within a loop a name is followed by its trip.
    for (const ShownValue& value : run.values)
      values_[llvm::StringRef(value.name).split(" (trip ").first].push_back(&value);
  }

  std::string html(llvm::StringRef code) && {
    std::string rows;
    for (llvm::StringRef line : llvm::split(code.trim(), '\n'))
      if (!line.trim().empty())
        rows += rowOfLine(line);
    for (const ShownValue& value : run_.values)
      if (!placed_.contains(&value))
        rows += rowOf(value, divergence_.wrong.lookup(value.name), value.name == divergence_.first);
    if (!run_.path.empty())
      rows += row("path: " + markupText(llvm::join(run_.path, " -> ")), "");
    for (const std::string& call : run_.calls)
      rows += row("call: " + markupText(call), "");
    if (!run_.undefinedBehaviour.empty())
      rows += row(fmt::format(R"(<b class="alarm">undefined behaviour: {}</b>)",
                              markupText(run_.undefinedBehaviour)),
                  "", isTarget_ && !divergence_.first);
    return fmt::format("<div><h3>{}</h3>{}</div>", isTarget_ ? "Target" : "Source", rows);
  }

private:
  std::string rowOfLine(llvm::StringRef line) {
    const auto onlyValueOf = [&](llvm::StringRef name) {
      const auto values = values_.lookup(name);
      return values.size() == 1 ? values.front() : nullptr;
    };
    const llvm::StringRef defined = line.contains(" = ") ? line.split(" = ").first.trim() : "";
    std::string values;
    bool isFirst = false;
    for (const ShownValue* value : values_.lookup(defined)) {
      placed_.insert(value);
      isFirst |= value->name == divergence_.first;
      const std::vector<bool> wrong = divergence_.wrong.lookup(value->name);
      std::string drawing =
          value->name == defined ? shuffleHtml(line, *value, wrong, onlyValueOf) : "";
      // The drawing has the lanes, but not their bits.
      if (drawing.empty() ||
          llvm::StringRef(value->value).find_first_of(".(") != llvm::StringRef::npos)
        drawing += valueHtml(*value, wrong);
      values += fmt::format(R"(<div class="value">{}<small>{}</small></div>)", drawing,
                            markupText(value->name.substr(defined.size())));
    }
    return row(markupText(line), values, isFirst);
  }

  const ShownRun& run_;
  const Divergence& divergence_;
  bool isTarget_;
  llvm::StringMap<std::vector<const ShownValue*>> values_;
  llvm::SmallPtrSet<const ShownValue*, 16> placed_;
};

} // namespace

std::string counterexampleHtml(const Result& result) {
  if (!result.outcome.counterexample)
    return "";
  const Counterexample& example = *result.outcome.counterexample;
  const Divergence divergence(example);
  std::string inputs;
  for (const ShownValue& input : example.inputs)
    inputs += rowOf(input, {}, false);
  for (const std::string& block : example.blocks)
    inputs += row(markupText(block), "");
  std::string memory;
  for (const std::string& place : example.memory)
    memory += row(markupText(place), "",
                  memory.empty() && !divergence.first && example.target.undefinedBehaviour.empty());
  return fmt::format(R"({}<div class="inputs">{}</div><div class="sides">{}{}</div>{}{})",
                     inputs.empty() ? "" : "<h3>Inputs</h3>", inputs,
                     Side(example, example.source, divergence).html(result.sourceCode),
                     Side(example, example.target, divergence).html(result.targetCode),
                     memory.empty() ? "" : "<h3>Memory that differs</h3>", memory);
}

} // namespace assay
