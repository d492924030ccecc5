/// Each precondition is written once, as the text that the user sees. That text is parsed to make
/// the code that is proved, so the two cannot differ.

#include "rules/alive/parser.h"
#include "rules/pattern/emit.h"
#include "rules/repair/edit.h"

#include <fmt/format.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>

namespace assay::repair {
namespace {

using namespace patterns;

constexpr std::string_view onOne[] = {"{0} != 0",
                                      "!isSignBit({0})",
                                      "{0} != 1",
                                      "{0} != -1",
                                      "{0} != width({0}) - 1",
                                      "{0} >= 0",
                                      "{0} < 0",
                                      "{0} > 0",
                                      "{0} u< width({0})",
                                      "isPowerOf2({0})",
                                      "isPowerOf2({0} + 1)"};

constexpr std::string_view onTwo[] = {"{0} != {1}",
                                      "WillNotOverflowSignedAdd({0}, {1})",
                                      "WillNotOverflowUnsignedAdd({0}, {1})",
                                      "WillNotOverflowSignedMul({0}, {1})",
                                      "WillNotOverflowUnsignedMul({0}, {1})",
                                      "{0} + {1} u< width({0})",
                                      "{0} & {1} == 0"};

constexpr std::string_view onTwoInOrder[] = {"WillNotOverflowSignedSub({0}, {1})", "{0} u>= {1}",
                                             "{0} >= {1}", "WillNotOverflowSignedShl({0}, {1})",
                                             "WillNotOverflowUnsignedShl({0}, {1})"};

/// Each constant multiplies the trials.
constexpr size_t mostConstants = 5;

void assume(std::string_view form, llvm::Argument& first, llvm::Argument& second) {
  const Pattern pattern =
      alive::parseRules(fmt::format("Pre: {}\n%r = add C0, C1\n=>\n%r = C0",
                                    fmt::format(fmt::runtime(form), "C0", "C1")),
                        "")
          .front();
  llvm::Function& function = *first.getParent();
  Emitter emitter{*function.getParent(), {}};
  for (const Width& width : pattern.widths)
    emitter.typing.push_back(width.fixed ? width.fixed : first.getType()->getIntegerBitWidth());
  const llvm::BasicBlock::iterator start = function.front().begin();
  const NodeId condition = pattern.conditions.front().node;
  std::vector<llvm::Value*> values(pattern.nodes.size());
  for (NodeId id : coneOf(pattern, condition)) {
    const patterns::Node& node = pattern.nodes[id];
    if (node.isInput()) {
      llvm::Argument& constant = node.name == "C0" ? first : second;
      constant.addAttr(llvm::Attribute::NoUndef);
      values[id] = &constant;
    } else {
      values[id] = emitter.emit(node, values, start);
    }
  }
  llvm::CallInst::Create(
      llvm::Intrinsic::getOrInsertDeclaration(&emitter.module, llvm::Intrinsic::assume),
      values[condition], "", start);
}

} // namespace

void addPreconditions(const Sides& sides, const Style& style, std::vector<Edit>& edits) {
  const auto argument = [&](unsigned at) { return sides.source.getArg(at); };
  const auto propose = [&](llvm::ArrayRef<std::string_view> forms, unsigned first,
                           unsigned second) {
    const std::string one = style.nameOf(*argument(first));
    const std::string other = style.nameOf(*argument(second));
    for (std::string_view form : forms)
      edits.push_back({{Proposal::Kind::Assume,
                        fmt::format("{} `{}`", style.isIr ? "assume" : "require",
                                    fmt::format(fmt::runtime(form), one, other)),
                        first == second ? std::optional(first) : std::nullopt},
                       [=](Sides& edited) {
                         assume(form, *edited.source.getArg(first), *edited.source.getArg(second));
                       }});
  };
  std::vector<unsigned> constants;
  for (unsigned at : style.constants)
    if (argument(at)->getType()->isIntegerTy() && constants.size() < mostConstants)
      constants.push_back(at);
  for (unsigned at : constants)
    propose(onOne, at, at);
  for (unsigned first : constants)
    for (unsigned second : constants) {
      if (first == second || !style.haveOneType(first, second))
        continue;
      if (first < second)
        propose(onTwo, first, second);
      propose(onTwoInOrder, first, second);
    }
}

} // namespace assay::repair
