#include "rules/pattern/flags.h"

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

namespace assay::patterns {
namespace {

using llvm::cast;
using llvm::GEPNoWrapFlags;
using llvm::GetElementPtrInst;
using llvm::Instruction;

struct Accessor {
  unsigned flag;
  bool (*get)(const Instruction&);
  void (*set)(Instruction&, bool);
};

template <class Class, auto Get, auto Set> constexpr Accessor accessor(std::string_view name) {
  return {flagNamed(name), [](const Instruction& owner) { return (cast<Class>(owner).*Get)(); },
          [](Instruction& owner, bool on) { (cast<Class>(owner).*Set)(on); }};
}

template <auto Get, auto Set> constexpr Accessor plain(std::string_view name) {
  return accessor<Instruction, Get, Set>(name);
}

constexpr Accessor accessors[] = {
    plain<&Instruction::hasNoUnsignedWrap, &Instruction::setHasNoUnsignedWrap>("nuw"),
    plain<&Instruction::hasNoSignedWrap, &Instruction::setHasNoSignedWrap>("nsw"),
    plain<&Instruction::isExact, &Instruction::setIsExact>("exact"),
    accessor<llvm::PossiblyDisjointInst, &llvm::PossiblyDisjointInst::isDisjoint,
             &llvm::PossiblyDisjointInst::setIsDisjoint>("disjoint"),
    plain<&Instruction::hasNonNeg, &Instruction::setNonNeg>("nneg"),
    accessor<llvm::ICmpInst, &llvm::ICmpInst::hasSameSign, &llvm::ICmpInst::setSameSign>(
        "samesign"),
    plain<&Instruction::hasNoNaNs, &Instruction::setHasNoNaNs>("nnan"),
    plain<&Instruction::hasNoInfs, &Instruction::setHasNoInfs>("ninf"),
    plain<&Instruction::hasNoSignedZeros, &Instruction::setHasNoSignedZeros>("nsz"),
    plain<&Instruction::hasAllowReciprocal, &Instruction::setHasAllowReciprocal>("arcp"),
    plain<&Instruction::hasAllowContract, &Instruction::setHasAllowContract>("contract"),
    plain<&Instruction::hasApproxFunc, &Instruction::setHasApproxFunc>("afn"),
    plain<&Instruction::hasAllowReassoc, &Instruction::setHasAllowReassoc>("reassoc"),
};

std::array<std::pair<unsigned, GEPNoWrapFlags>, 3> addressFlags() {
  return {{{flagNamed("nuw"), GEPNoWrapFlags::noUnsignedWrap()},
           {flagNamed("nusw"), GEPNoWrapFlags::noUnsignedSignedWrap()},
           {flagNamed("inbounds"), GEPNoWrapFlags::inBounds()}}};
}

} // namespace

unsigned flagsAllowed(unsigned opcode) {
  switch (opcode) {
  case Instruction::Add:
  case Instruction::Sub:
  case Instruction::Mul:
  case Instruction::Shl:
  case Instruction::Trunc: return flagNamed("nuw") | flagNamed("nsw");
  case Instruction::UDiv:
  case Instruction::SDiv:
  case Instruction::LShr:
  case Instruction::AShr: return flagNamed("exact");
  case Instruction::Or: return flagNamed("disjoint");
  case Instruction::ZExt:
  case Instruction::UIToFP: return flagNamed("nneg");
  case Instruction::ICmp: return flagNamed("samesign");
  case Instruction::GetElementPtr:
    return flagNamed("nuw") | flagNamed("nusw") | flagNamed("inbounds");
  default: return 0;
  }
}

unsigned flagsAllowed(const Instruction& instruction) {
  return llvm::isa<llvm::FPMathOperator>(instruction) ? fastMathFlags
                                                      : flagsAllowed(instruction.getOpcode());
}

unsigned flagsOf(const Instruction& instruction) {
  unsigned flags = 0;
  if (const auto* address = llvm::dyn_cast<GetElementPtrInst>(&instruction)) {
    for (auto [flag, meaning] : addressFlags())
      flags |= (address->getNoWrapFlags() & meaning) == meaning ? flag : 0;
    return flags;
  }
  const unsigned allowed = flagsAllowed(instruction);
  for (const Accessor& each : accessors)
    if ((allowed & each.flag) && each.get(instruction))
      flags |= each.flag;
  return flags;
}

void setFlags(Instruction& instruction, unsigned flags) {
  if (auto* address = llvm::dyn_cast<GetElementPtrInst>(&instruction)) {
    GEPNoWrapFlags wanted;
    for (auto [flag, meaning] : addressFlags())
      if (flags & flag)
        wanted |= meaning;
    return address->setNoWrapFlags(wanted);
  }
  const unsigned allowed = flagsAllowed(instruction);
  for (const Accessor& each : accessors)
    if (allowed & each.flag)
      each.set(instruction, flags & each.flag);
}

} // namespace assay::patterns
