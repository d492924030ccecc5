/// For all surroundings and each way to make the target's fixed choices, some way to make the
/// source's must allow all that a use may see of the target's results.

#include "enumerate.h"

#include "interpreter.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/IR/Function.h>

namespace assay::fuzz {
namespace {

using Kind = Truth::Kind;

constexpr std::int64_t usualWork = 200'000;

bool allows(const Ending& source, const Ending& target, Outside& outside) {
  const auto allowsCall = [&](const Call& expected, const Call& made) {
    return expected.callee == made.callee &&
           std::ranges::equal(expected.arguments, made.arguments, refines) &&
           expected.memory.isRefinedBy(made.memory, outside);
  };
  return source.kind == target.kind && std::ranges::equal(source.calls, target.calls, allowsCall) &&
         std::ranges::equal(source.result, target.result, refines) &&
         source.memory.isRefinedBy(target.memory, outside);
}

bool refinesHere(Interpreter& source, Interpreter& target, Outside& outside) {
  const auto allowed = source.endings();
  if (!allowed)
    return true;
  const auto shown = target.endings();
  return shown && llvm::all_of(*shown, [&](const Ending& ending) {
           return allowed->contains(ending) || llvm::any_of(*allowed, [&](const Ending& other) {
                    return allows(other, ending, outside);
                  });
         });
}

} // namespace

Truth tryEverything(const llvm::Function& source, const llvm::Function& target, Bytes bytes) {
  constexpr unsigned maxDoubts = 50;
  std::int64_t work = bytes == Bytes::Few ? usualWork : 5'000'000;
  Outside outside(bytes);
  Interpreter before(source, outside, work);
  Interpreter after(target, outside, work);
  const char* doubt = nullptr;
  unsigned doubts = 0;
  do {
    try {
      if (!refinesHere(before, after, outside))
        return {Kind::Fails, outside.describe()};
    } catch (const Unclear& unclear) {
      doubt = unclear.why;
      if (++doubts == maxDoubts || work < 0)
        break;
    }
  } while (outside.next());
  if (doubt != nullptr)
    return {Kind::Unclear, doubt};
  return {outside.isComplete() ? Kind::Refines : Kind::RefinesWhereTried};
}

std::vector<Run> definedRuns(const llvm::Function& function) try {
  std::int64_t work = usualWork;
  Outside outside(Bytes::Few);
  Interpreter interpreter(function, outside, work);
  std::vector<Run> runs;
  do {
    std::vector<std::uint64_t> numbers;
    for (const llvm::Argument& argument : function.args())
      if (const Lane lane =
              outside.argument(argument.getArgNo(), 0, argument.getType()->getIntegerBitWidth());
          lane.isDefined())
        numbers.push_back(lane.numbers.front());
    const auto endings =
        numbers.size() == function.arg_size() ? interpreter.endings() : std::nullopt;
    if (!endings || endings->empty())
      continue;
    if (const Lanes& result = endings->begin()->result; !result.empty() && !result[0].isPoison())
      runs.push_back({std::move(numbers), result[0].numbers.front()});
  } while (outside.next());
  return runs;
} catch (const Unclear&) {
  return {};
}

} // namespace assay::fuzz
