#include "verifier/report/html/shuffle.h"

#include "verifier/report/escape.h"
#include "verifier/report/html/values.h"
#include "verifier/report/shown_lanes.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <array>
#include <cmath>
#include <numbers>

namespace assay {
namespace {

constexpr size_t mostLanes = 32;
constexpr size_t boxHeight = 18;
constexpr size_t topRow = 14;
constexpr size_t bottomRow = 70;

struct Shuffle {
  std::array<llvm::StringRef, 2> operands; ///< As the line spells them.
  std::array<size_t, 2> lengths{};
  std::vector<size_t> mask; ///< An undefined lane is past both operands.
};

/// The parts of a shuffle's line. A regular expression would take minutes on a long one.
struct Spelling {
  std::array<llvm::StringRef, 2> operands;
  std::array<llvm::StringRef, 2> lengths;
  llvm::StringRef mask;
};

/// From `2 x i8> %a, <2 x i8> %b, <2 x i32> <i32 0, i32 2>`.
Spelling spellingInLlvm(llvm::StringRef text) {
  Spelling spelling;
  for (size_t side : {0, 1}) {
    const auto [typed, rest] = text.split(", <");
    spelling.lengths[side] = typed.split(" x ").first;
    spelling.operands[side] = typed.split("> ").second;
    text = rest;
  }
  text = text.split("> ").second;
  spelling.mask = text.consume_front("<") ? text.split('>').first : text.take_while(llvm::isLower);
  return spelling;
}

/// From `%a, %b [0, 2] : vector<2xi8>, vector<2xi8>`, where the second type may be left out.
Spelling spellingInMlir(llvm::StringRef text) {
  const auto [operands, rest] = text.split(" [");
  const auto [first, second] = operands.split(", ");
  const auto [mask, types] = rest.split("] : vector<");
  const auto lengthIn = [](llvm::StringRef type) {
    const auto [length, element] = type.split('x');
    return !element.empty() && llvm::isLower(element.front()) ? length : "";
  };
  const llvm::StringRef other = types.split(", vector<").second;
  return {{first, second}, {lengthIn(types), lengthIn(other.empty() ? types : other)}, mask};
}

Spelling spellingIn(llvm::StringRef line) {
  llvm::StringRef text = line.split(" = ").second;
  if (text.consume_front("shufflevector <"))
    return spellingInLlvm(text);
  if (text.consume_front("vector.shuffle ") || text.consume_front("llvm.shufflevector "))
    return spellingInMlir(text);
  return {};
}

std::optional<Shuffle> shuffleIn(llvm::StringRef line, size_t resultLanes) {
  const auto [operands, lengths, mask] = spellingIn(line);
  if (mask.empty())
    return std::nullopt;
  Shuffle shuffle{operands, {}, {}};
  for (size_t side : {0, 1})
    if (!llvm::to_integer(lengths[side], shuffle.lengths[side]) ||
        shuffle.lengths[side] > mostLanes)
      return std::nullopt;
  for (llvm::StringRef entry : llvm::split(mask, ", ")) {
    entry.consume_front("i32 ");
    size_t lane = entry == "zeroinitializer" ? 0 : 2 * mostLanes;
    llvm::to_integer(entry, lane);
    shuffle.mask.push_back(lane);
  }
  shuffle.mask.resize(resultLanes, shuffle.mask.back());
  return shuffle;
}

/// An operand's lanes: from the counterexample, or from the constant's own text.
std::vector<std::string> lanesOf(llvm::StringRef operand, const ShownValue* value, size_t length) {
  std::vector<std::string> lanes =
      ShownLanes(value ? llvm::StringRef(value->value) : operand).lanes;
  if (lanes.size() != length)
    lanes.assign(length, operand == "poison" || operand == "undef" ? operand.str()
                         : operand == "zeroinitializer"            ? "0"
                                                                   : "");
  else if (!value)
    for (std::string& lane : lanes)
      lane.erase(0, lane.find(' ') + 1);
  return lanes;
}

std::string box(size_t x, size_t y, size_t width, llvm::StringRef lane, bool isWrong = false) {
  return fmt::format(R"(<rect class="{}{}" x="{}" y="{}" width="{}" height="{}" rx="3"/>)"
                     R"(<text x="{}" y="{}">{}</text>)",
                     laneStyle(lane), isWrong ? " wrong" : "", x + 1, y, width - 2, boxHeight,
                     x + width / 2, y + boxHeight - 5, markupText(lane.split(' ').first));
}

std::string arrow(double from, double to) {
  const double start = topRow + boxHeight;
  return fmt::format(
      R"svg(<line x1="{0}" y1="{1}" x2="{2}" y2="{3}"/><polygon points="0,0 -7,-3 -7,3")svg"
      R"svg( transform="translate({2} {3}) rotate({4:.1f})"/>)svg",
      from, start, to, bottomRow,
      std::atan2(bottomRow - start, to - from) * 180 / std::numbers::pi);
}

} // namespace

std::string shuffleHtml(llvm::StringRef line, const ShownValue& result,
                        const std::vector<bool>& wrong,
                        llvm::function_ref<const ShownValue*(llvm::StringRef)> valueOf) {
  const std::vector<std::string> filled = ShownLanes(result.value).lanes;
  const auto shuffle = shuffleIn(line, filled.size());
  if (!shuffle || filled.size() > mostLanes)
    return "";
  const auto [firstLength, secondLength] = shuffle->lengths;
  const size_t sides =
      1 + llvm::any_of(shuffle->mask, [&, first = firstLength, second = secondLength](size_t lane) {
        return lane >= first && lane < first + second;
      });
  std::vector<std::string> read;
  for (size_t side = 0; side < sides; ++side)
    llvm::append_range(read, lanesOf(shuffle->operands[side], valueOf(shuffle->operands[side]),
                                     shuffle->lengths[side]));
  size_t width = 28;
  for (const std::string& lane : llvm::concat<const std::string>(std::as_const(read), filled))
    width = std::max(width, 10 + 7 * llvm::StringRef(lane).split(' ').first.size());

  std::string drawing;
  for (size_t side = 0; side < sides; ++side)
    drawing +=
        fmt::format(R"(<text class="name" x="{}" y="10">{}</text>)", side * firstLength * width,
                    markupText(shuffle->operands[side].starts_with("%") ? shuffle->operands[side]
                                                                        : "constant"));
  for (auto [index, lane] : llvm::enumerate(read))
    drawing += box(index * width, topRow, width, lane);
  const auto middleOf = [&](size_t lane) {
    return (static_cast<double>(lane) + 0.5) * static_cast<double>(width);
  };
  for (auto [index, lane] : llvm::enumerate(filled)) {
    drawing += box(index * width, bottomRow, width, lane, index < wrong.size() && wrong[index]);
    if (shuffle->mask[index] < read.size())
      drawing += arrow(middleOf(shuffle->mask[index]), middleOf(index));
  }
  return fmt::format(
      R"(<svg width="{}" height="{}" role="img" aria-label="a shuffle that gives {}">{}</svg>)",
      std::max(read.size(), filled.size()) * width, bottomRow + boxHeight + 1,
      markupText(result.value), drawing);
}

} // namespace assay
