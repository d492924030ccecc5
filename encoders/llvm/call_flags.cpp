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

std::vector<const CallBase*> callsOf(const llvm::Value& callee, const llvm::Function& caller) {
  std::vector<const CallBase*> found;
  for (const llvm::Instruction& instruction : llvm::instructions(caller))
    if (const auto* call = llvm::dyn_cast<CallBase>(&instruction);
        call != nullptr && call->getCalledOperand()->getName() == callee.getName())
      found.push_back(call);
  return found;
}

/// The flags that license rewrites. A call whose result is poison need not set `errno`.
FastMath licencesOf(const CallBase& call) {
  const bool maySetErrno = !call.onlyReadsMemory();
  FastMath licences{.arcp = true, .contract = true, .afn = true, .reassoc = true};
  licences.nnan = licences.ninf = maySetErrno;
  return flagsOn(call) & licences;
}

bool licenses(const CallBase* given, const CallBase* taken) {
  return flagsOn(*given).includes(licencesOf(*taken));
}

/// Only then is the order of the text that in which they run.
bool shareBlock(llvm::ArrayRef<const CallBase*> calls) {
  return calls.empty() || calls.front()->getParent() == calls.back()->getParent();
}

/// A flag lets passes approximate a library function even where it is unknown here. So the target
/// needs the flag on the source's call in the same place, or on all of them.
void checkNewLicences(const IntrinsicCall& call) {
  const Surroundings& surroundings = call.frame.surroundings();
  if (surroundings.isSource() || FastMath().includes(licencesOf(call.instruction)) ||
      !surroundings.sites().libraryFunctionOf(call.instruction))
    return;
  const llvm::Value& callee = *call.instruction.getCalledOperand();
  const std::vector<const CallBase*> before = callsOf(callee, surroundings.source());
  const std::vector<const CallBase*> after = callsOf(callee, call.frame.function());
  const auto covers = [&](const CallBase* given) {
    return llvm::all_of(after, [&](const CallBase* taken) { return licenses(given, taken); });
  };
  const bool keepsPlaces =
      shareBlock(before) && shareBlock(after) && std::ranges::equal(before, after, licenses);
  if (!keepsPlaces && !llvm::all_of(before, covers))
    call.frame.execution().approximate(Approximation::Kind::Fewer,
                                       "a new fast-math flag on a call of a library function");
}

/// The callee sees an argument that `nnan` or `ninf` forbids; it is the result that is poison.
Value encodeUnknownUnderFlags(IntrinsicCall& call) {
  const FastMath flags = flagsOn(call.instruction);
  checkNewLicences(call);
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
