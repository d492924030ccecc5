#include "encoders/semantics/not_modelled.h"
#include "encoders/term/graph.h"
#include "parsers/parser.h"
#include "rules/alive/parser.h"
#include "rules/pattern/instance.h"
#include "rules/pattern/replace.h"
#include "rules/pattern/rewrite.h"
#include "rules/rule.h"
#include "verifier/input/errors.h"
#include "verifier/input/llvm/read_pairs.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Verifier.h>

namespace assay::fuzz {
namespace {

using namespace patterns;

constexpr unsigned widths[] = {1, 16, 65};

void requireValid(const Instance& instance) {
  require(!llvm::verifyModule(*instance.source().getParent(), &llvm::errs()), "the IR is valid");
}

void applyToOwnSource(const Pattern& pattern, const Instance& instance) try {
  for (llvm::Argument& argument : instance.source().args())
    if (instance.nodeOf(argument).kind == Kind::Constant && argument.getType()->isIntegerTy())
      argument.replaceAllUsesWith(llvm::ConstantInt::get(argument.getType(), 1));
  rewriteWith(pattern, widths, instance.source());
  requireValid(instance);
} catch (const RuleFault&) { // NOLINT(bugprone-empty-catch): it may well match its own target.
}

/// All that `prove` and `apply` do with a pattern, short of deciding it.
void instantiate(const Pattern& pattern, size_t choice) try {
  if (!pattern.unsupported.empty())
    return;
  describeScope(pattern, widths);
  const std::vector<Typing> typings = typingsOf(pattern, widths, Sharing::On).list;
  if (typings.empty())
    return;
  const Typing& typing = typings[choice % typings.size()];
  require(admits(pattern, typing), "a listed typing fits the rule");
  llvm::LLVMContext context;
  const Instance instance(pattern, typing, context);
  requireValid(instance);
  Graph graph;
  instance.encode(graph, {});
  if (!obstacleToMatching(pattern))
    applyToOwnSource(pattern, instance);
} catch (const NotModelled&) { // NOLINT(bugprone-empty-catch): the rule is `unknown`.
}

/// One at a time is enough, since mutation moves the others into its place.
bool instantiateOne(const std::vector<Pattern>& patterns, size_t choice) {
  require(!patterns.empty(), "a file without a rule is an error");
  instantiate(patterns[choice % patterns.size()], choice / patterns.size());
  return true;
}

std::vector<Pattern> rulesIn(const std::string& text) try {
  return alive::parseRules(text, "r.opt");
} catch (const RuleError& error) {
  const llvm::StringRef message = error.what();
  require(message.starts_with("r.opt:") && !message.starts_with("r.opt: "), "an error has a line");
  return {};
}

} // namespace

bool feedAliveRules(const std::string& input) {
  const std::vector<Pattern> patterns = rulesIn(input);
  const auto outline = [](const Pattern& pattern) {
    return std::tuple(pattern.name, pattern.unsupported, pattern.nodes.size(), pattern.narrower);
  };
  require(std::ranges::equal(patterns, rulesIn(withCrlf(input + "\n")), {}, outline, outline),
          "line ends make no difference");
  return !patterns.empty() && instantiateOne(patterns, input.size());
}

bool feedPairRules(const std::string& input) try {
  const auto reading = input.size() % 2 ? PairWidths::General : PairWidths::AsWritten;
  return instantiateOne(readPairs({"r.ll", [&] { return input; }}, reading), input.size() / 2);
} catch (const InputError&) {
  return false;
}

} // namespace assay::fuzz
