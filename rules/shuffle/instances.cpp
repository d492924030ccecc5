#include "rules/shuffle/instances.h"

#include "rules/shuffle/mask.h"

#include <fmt/format.h>

#include <array>

namespace assay::shuffles {
namespace {

/// A shuffle's size, counted in wide lanes.
struct Shape {
  std::string_view narrowLane;
  std::string_view wideLane;
  unsigned scale;
  unsigned inputs;
  unsigned inputLanes;
  unsigned resultLanes;
};

constexpr std::array<Shape, 9> shapes{{{"i8", "i16", 2, 2, 1, 1},
                                       {"i8", "i16", 2, 2, 1, 2},
                                       {"i8", "i16", 2, 2, 2, 1},
                                       {"i8", "i16", 2, 2, 2, 2},
                                       {"i8", "i16", 2, 1, 2, 2},
                                       {"float", "double", 2, 2, 2, 1},
                                       {"i8", "i24", 3, 2, 1, 1},
                                       {"i8", "i24", 3, 1, 2, 1},
                                       {"i1", "i4", 4, 1, 1, 1}}};

/// Steps to the next mask with entries from -1 to `lanes - 1`; false after the last.
bool advance(Mask& mask, int lanes) {
  for (int& entry : mask) {
    if (++entry < lanes)
      return true;
    entry = -1;
  }
  return false;
}

std::string spell(const Mask& mask, std::string_view separator) {
  std::vector<std::string> entries;
  for (int entry : mask)
    entries.push_back(entry < 0 ? "poison" : std::to_string(entry));
  return fmt::to_string(fmt::join(entries, separator));
}

/// One function. `input` and `result` are the types of the shuffle itself.
std::string_view templateOf(Pattern pattern) {
  switch (pattern) {
  case Pattern::PlainShuffle:
    return "define {result} @{name}({input} %x, {input} %y) {{\n"
           "  %r = shufflevector {input} %x, {input} {second}, {mask}\n"
           "  ret {result} %r\n}}\n";
  case Pattern::ShuffleOfCasts:
    return "define {result} @{name}({castInput} %a, {castInput} %b) {{\n"
           "  %x = bitcast {castInput} %a to {input}\n"
           "  %y = bitcast {castInput} %b to {input}\n"
           "  %r = shufflevector {input} %x, {input} {second}, {mask}\n"
           "  ret {result} %r\n}}\n";
  default:
    return "define {castResult} @{name}({input} %x, {input} %y) {{\n"
           "  %s = shufflevector {input} %x, {input} {second}, {mask}\n"
           "  %r = bitcast {result} %s to {castResult}\n"
           "  ret {castResult} %r\n}}\n";
  }
}

std::string moduleOf(Pattern pattern, const Shape& shape, bool isBigEndian) {
  const bool isNarrow = pattern == Pattern::CastToWide || pattern == Pattern::PlainShuffle;
  const auto vectorOf = [&](unsigned wideLanes, bool narrow) {
    return fmt::format("<{} x {}>", wideLanes * (narrow ? shape.scale : 1),
                       narrow ? shape.narrowLane : shape.wideLane);
  };
  const unsigned parts = isNarrow ? shape.scale : 1;
  const std::string stem =
      fmt::format("{}.{}_of_{}x{}", isBigEndian ? "big" : "little", shape.inputs,
                  shape.inputLanes * parts, isNarrow ? shape.narrowLane : shape.wideLane);

  std::string text = fmt::format("target datalayout = \"{}\"\n", isBigEndian ? 'E' : 'e');
  Mask mask(std::size_t{shape.resultLanes} * parts, -1);
  do {
    text += fmt::format(
        fmt::runtime(templateOf(pattern)), fmt::arg("name", stem + "." + spell(mask, "_")),
        fmt::arg("input", vectorOf(shape.inputLanes, isNarrow)),
        fmt::arg("result", vectorOf(shape.resultLanes, isNarrow)),
        fmt::arg("castInput", vectorOf(shape.inputLanes, !isNarrow)),
        fmt::arg("castResult", vectorOf(shape.resultLanes, !isNarrow)),
        fmt::arg("second", shape.inputs == 2 ? "%y" : "poison"),
        fmt::arg("mask", fmt::format("<{} x i32> <i32 {}>", mask.size(), spell(mask, ", i32 "))));
  } while (advance(mask, shape.inputs * shape.inputLanes * parts));
  return text;
}

} // namespace

void addInstances(ProofPlan& plan, Pattern pattern) {
  for (const Shape& shape : shapes)
    for (bool isBigEndian : {false, true})
      plan.instances.emplace_back([=] { return moduleOf(pattern, shape, isBigEndian); });
}

} // namespace assay::shuffles
