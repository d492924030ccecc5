#include "encoders/llvm/call_flags.h"

#include "encoders/llvm/float_context.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/term/build.h"
#include "encoders/term/graph.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>

namespace assay {
namespace {

using llvm::CallBase;

/// The flags that license rewrites, on each call of a function in turn.
std::vector<FastMath> licencesOnCalls(const llvm::Function& caller, const llvm::Value& callee) {
  constexpr FastMath licences{.arcp = true, .contract = true, .afn = true, .reassoc = true};
  std::vector<FastMath> found;
  for (const llvm::Instruction& instruction : llvm::instructions(caller))
    if (const auto* call = llvm::dyn_cast<CallBase>(&instruction);
        call != nullptr && call->getCalledOperand()->getName() == callee.getName())
      found.push_back(flagsOn(*call) & licences);
  return found;
}

/// A flag lets passes approximate a library function even where it is unknown here. So the target
/// needs the flag on the source's call in the same place, or on all of them.
void checkNewLicences(const IntrinsicCall& call, FastMath flags) {
  const Surroundings& surroundings = call.frame.surroundings();
  if (surroundings.isSource() || !(flags.arcp || flags.contract || flags.afn || flags.reassoc) ||
      !surroundings.sites().libraryFunctionOf(call.instruction))
    return;
  const llvm::Value& callee = *call.instruction.getCalledOperand();
  const std::vector<FastMath> before = licencesOnCalls(surroundings.source(), callee);
  const std::vector<FastMath> after = licencesOnCalls(call.frame.function(), callee);
  const auto covers = [&](FastMath given) {
    return llvm::all_of(after, [&](FastMath taken) { return given.includes(taken); });
  };
  if (!std::ranges::equal(before, after, &FastMath::includes) && !llvm::all_of(before, covers))
    call.frame.execution().approximate(Approximation::Kind::Fewer,
                                       "a new fast-math flag on a call of a library function");
}

/// The callee sees an argument that `nnan` or `ninf` forbids; it is the result that is poison.
Value encodeUnknownUnderFlags(IntrinsicCall& call) {
  const FastMath flags = flagsOn(call.instruction);
  checkNewLicences(call, flags);
  Term forbidden = call.frame.graph().boolean(false);
  for (Value& argument : call.arguments) {
    const Value flagged = applyFastMathFlags(call.frame, call.instruction, argument);
    for (auto [index, lane, seen] : llvm::enumerate(argument.lanes, flagged.lanes)) {
      lane.bits = seen.bits;
      if ((flags.nnan || flags.ninf) && argument.type.laneType(index).kind() == Type::Kind::Float)
        forbidden |= call.frame.execution().useAfresh(seen).poison;
    }
  }
  Value result = encodeUnknownCall(call);
  for (Lane& lane : result.lanes)
    lane.poison |= forbidden;
  return applyFastMathFlags(call.frame, call.instruction, std::move(result));
}

} // namespace

/// The float families read their own fast-math flags; elsewhere they bear on what goes in and out.
Value encodeUnderFlags(const IntrinsicRow* row, IntrinsicCall& call) {
  if (row == nullptr)
    return encodeUnknownUnderFlags(call);
  for (const auto family : {floatIntrinsics, mathIntrinsics, constrainedIntrinsics})
    if (llvm::is_contained(llvm::make_pointer_range(family()), row))
      return row->encode(call);
  for (Value& argument : call.arguments)
    argument = applyFastMathFlags(call.frame, call.instruction, std::move(argument));
  return applyFastMathFlags(call.frame, call.instruction, row->encode(call));
}

} // namespace assay
