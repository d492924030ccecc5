#include "verifier/report/html/values.h"

#include "verifier/report/escape.h"
#include "verifier/report/shown_lanes.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace assay {
namespace {

/// A longer vector goes on in the next row.
constexpr size_t widestRow = 16;

/// The format of the elements, for a type in either IR's spelling.
const llvm::fltSemantics* floatFormatOf(llvm::StringRef type) {
  using llvm::APFloat;
  type = type.rtrim(">]");
  return llvm::StringSwitch<const llvm::fltSemantics*>(type.substr(type.find_last_of("x <") + 1))
      .Cases({"half", "f16"}, &APFloat::IEEEhalf())
      .Cases({"bfloat", "bf16"}, &APFloat::BFloat())
      .Cases({"float", "f32"}, &APFloat::IEEEsingle())
      .Cases({"double", "f64"}, &APFloat::IEEEdouble())
      .Cases({"fp128", "f128"}, &APFloat::IEEEquad())
      .Default(nullptr);
}

/// The number, with its bits or its origin in small print.
std::string laneText(llvm::StringRef lane, const llvm::fltSemantics* format) {
  const auto [number, rest] = lane.split(" (");
  if (!rest.empty() && (rest.starts_with("0x") || rest.starts_with("from")) &&
      !lane.contains(':') && !lane.contains(','))
    return fmt::format("{}<small>{}</small>", markupText(number),
                       markupText(llvm::join(llvm::split(rest.drop_back(), ") ("), ", ")));
  if (const auto bits = format ? bitsOfFloat(lane, *format) : std::nullopt)
    return fmt::format("{}<small>0x{:0>{}}</small>", markupText(lane),
                       llvm::toString(*bits, 16, /*Signed=*/false), bits->getBitWidth() / 4);
  return markupText(lane);
}

} // namespace

std::vector<bool> wrongLanes(const ShownValue& source, const ShownValue& target) {
  const ShownLanes allowed(source.value);
  const ShownLanes found(target.value);
  std::vector<bool> wrong;
  if (source.type == target.type)
    for (const auto& [before, after] : llvm::zip(allowed.lanes, found.lanes))
      wrong.push_back(before != after && after != "_" &&
                      (isDefinedLane(before) || (after == "poison" && before != "_")));
  return wrong;
}

std::string_view laneStyle(std::string_view lane) {
  return lane == "poison" ? "poison" : lane == "_" || isDefinedLane(lane) ? "" : "undef";
}

std::string valueHtml(const ShownValue& value, const std::vector<bool>& wrong) {
  const ShownLanes shown(value.value);
  const llvm::fltSemantics* format = floatFormatOf(value.type);
  std::string html =
      shown.columns == 0
          ? R"(<span class="lanes scalar">)"
          : fmt::format(
                R"html(<span class="lanes" style="grid-template-columns:repeat({},auto)">)html",
                shown.columns == shown.lanes.size() ? std::min(shown.columns, widestRow)
                                                    : shown.columns);
  for (auto [index, lane] : llvm::enumerate(shown.lanes))
    html += fmt::format(R"(<span class="lane {}{}"{}>{}</span>)", laneStyle(lane),
                        index < wrong.size() && wrong[index] ? " wrong" : "",
                        shown.columns == 0 ? "" : fmt::format(R"( title="lane {}")", index),
                        laneText(lane, format));
  html += "</span>";
  if (!value.complex.empty())
    html +=
        fmt::format("<div><small>as complex numbers: {}</small></div>", markupText(value.complex));
  return html;
}

} // namespace assay
