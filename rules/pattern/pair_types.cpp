#include "rules/pattern/pair_types.h"

#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/IntrinsicInst.h>

namespace assay::patterns {
namespace {

/// Whether the operand is a position or a setting, which has nothing to do with the width.
bool isImmediate(const llvm::Use& use) {
  const llvm::User* user = use.getUser();
  if (const auto* call = llvm::dyn_cast<llvm::CallInst>(user))
    return call->paramHasAttr(use.getOperandNo(), llvm::Attribute::ImmArg);
  return llvm::isa<llvm::ExtractElementInst, llvm::InsertElementInst>(user) &&
         use.getOperandNo() == user->getNumOperands() - 1;
}

[[noreturn]] void reject(std::string_view what, const auto& thing) {
  std::string text;
  llvm::raw_string_ostream(text) << thing;
  throw NotModelled(fmt::format("the {} `{}` in a pattern", what, text));
}

} // namespace

WidthId PairTypes::widthFor(unsigned bits, bool isFixed, const std::string& name) {
  isFixed |= bits == 1 || widths_ == PairWidths::AsWritten;
  const auto [place, isNew] = ids_.try_emplace({bits, isFixed}, pattern_.widths.size());
  if (isNew)
    pattern_.widths.push_back({"", isFixed ? bits : 0});
  if (std::string& known = pattern_.widths[place->second].name; known.empty())
    known = name;
  return place->second;
}

NodeType PairTypes::typeOf(const llvm::Type& type, const std::string& name) {
  const llvm::Type& lane = *type.getScalarType();
  NodeType result{lane.getTypeID()};
  if (const auto* vector = llvm::dyn_cast<llvm::VectorType>(&type))
    result.lanes = vector->getElementCount();
  if (lane.isIntegerTy())
    result.width = widthFor(lane.getIntegerBitWidth(), false, name);
  else if (!lane.isFloatingPointTy() && !(lane.isPointerTy() && lane.getPointerAddressSpace() == 0))
    reject("type", type);
  return result;
}

NodeId PairTypes::addConstant(const llvm::Use& use) {
  const auto& constant = *llvm::cast<llvm::Constant>(use.get());
  const llvm::Type& written = *constant.getType();
  const NodeType type =
      isImmediate(use) && written.isIntegerTy()
          ? NodeType{written.getTypeID(), widthFor(written.getIntegerBitWidth(), true, "")}
          : typeOf(written, "");
  const bool isCompared = llvm::isa<llvm::ICmpInst>(use.getUser());
  if (!written.isVectorTy() || llvm::isa<llvm::UndefValue>(constant))
    return addLane(constant, type, isCompared);
  if (const llvm::Constant* splat = constant.getSplatValue())
    return addLane(*splat, type, isCompared);
  if (!llvm::isa<llvm::ConstantVector, llvm::ConstantDataVector>(constant))
    reject("constant", constant);
  Node vector;
  vector.kind = Kind::Vector;
  vector.type = type;
  vector.isConstant = true;
  for (unsigned lane = 0; lane < type.lanes.getFixedValue(); ++lane)
    vector.operands.push_back(
        addLane(*constant.getAggregateElement(lane), {type.kind, type.width}, isCompared));
  pattern_.nodes.push_back(std::move(vector));
  return pattern_.nodes.size() - 1;
}

NodeId PairTypes::addLane(const llvm::Constant& constant, NodeType type, bool isCompared) {
  Node node;
  node.kind = Kind::Literal;
  node.type = type;
  node.isConstant = true;
  if (llvm::isa<llvm::UndefValue>(constant)) {
    node.kind = llvm::isa<llvm::PoisonValue>(constant) ? Kind::Poison : Kind::Undef;
  } else if (const auto* integer = llvm::dyn_cast<llvm::ConstantInt>(&constant)) {
    node.number = integer->getValue();
    if (!ids_.contains({integer->getBitWidth(), true}) ||
        ids_.at({integer->getBitWidth(), true}) != type.width)
      generalise(node, isCompared);
  } else if (const auto* real = llvm::dyn_cast<llvm::ConstantFP>(&constant)) {
    node.number = real->getValue().bitcastToAPInt();
  } else if (!llvm::isa<llvm::ConstantPointerNull>(constant)) {
    reject("constant", constant);
  }
  pattern_.nodes.push_back(std::move(node));
  return pattern_.nodes.size() - 1;
}

void PairTypes::generalise(Node& literal, bool isCompared) {
  const llvm::APInt value = literal.number;
  const std::string text = llvm::toString(value, 10, /*Signed=*/true);
  const auto readAs = [&](Base base, int offset, std::string_view meaning) {
    literal.base = base;
    literal.widthOf = literal.type.width;
    literal.number = llvm::APInt(2, offset, /*isSigned=*/true);
    readings_.push_back({literal.type.width, fmt::format("{} is read as {}", text, meaning)});
  };
  if (value.isZero() || value.isOne() || value.isAllOnes())
    return;
  if (value.isMinSignedValue())
    return readAs(Base::SignedMinimum, 0, "the signed minimum");
  if (value.isMaxSignedValue())
    return readAs(Base::SignedMinimum, -1, "the signed maximum");
  if (value == value.getBitWidth() - 1)
    return readAs(Base::Width, -1, "the width - 1");
  if (value == value.getBitWidth() && isCompared)
    return readAs(Base::Width, 0, "the width");
  readings_.push_back({literal.type.width, text + " is the same number at each width"});
  if (Width& width = pattern_.widths[literal.type.width];
      value.getSignificantBits() > width.least) {
    width.least = value.getSignificantBits();
    width.whyLeast = "the constant " + text;
  }
}

Width* PairTypes::widthOf(const llvm::Type& type) {
  return type.isIntOrIntVectorTy() ? &pattern_.widths[typeOf(type, "").width] : nullptr;
}

void PairTypes::pin(const llvm::Type& type) {
  if (Width* width = widthOf(type))
    width->fixed = type.getScalarSizeInBits();
}

void PairTypes::constrain(const llvm::Instruction& instruction) {
  if (const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction))
    return constrainCall(*call);
  const llvm::Type& from = *instruction.getOperand(0)->getType();
  const llvm::Type& to = *instruction.getType();
  if (llvm::isa<llvm::ZExtInst, llvm::SExtInst>(instruction)) {
    pattern_.narrower.emplace_back(typeOf(from, "").width, typeOf(to, "").width);
  } else if (llvm::isa<llvm::TruncInst>(instruction)) {
    pattern_.narrower.emplace_back(typeOf(to, "").width, typeOf(from, "").width);
  } else if (llvm::isa<llvm::BitCastInst>(instruction)) {
    pin(from);
    pin(to);
  }
}

void PairTypes::constrainCall(const llvm::CallInst& call) {
  llvm::SmallVector<llvm::Type*> overloads;
  llvm::Intrinsic::getIntrinsicSignature(call.getCalledFunction(), overloads);
  // A setting such as a scale may have to fit the width, and a target's own intrinsics have rules
  // that their types do not show.
  const bool isRigid = call.getCalledFunction()->isTargetIntrinsic() ||
                       llvm::any_of(call.args(), [](const llvm::Use& use) {
                         return isImmediate(use) && !use->getType()->isIntegerTy(1);
                       });
  for (const llvm::Type* type : call.getFunctionType()->subtypes())
    if (isRigid || llvm::none_of(overloads, [&](const llvm::Type* overload) {
          return overload->getScalarType() == type->getScalarType();
        }))
      pin(*type);
  Width* result = widthOf(*call.getType());
  if (call.getIntrinsicID() == llvm::Intrinsic::bswap) {
    result->step = 16;
  } else if (llvm::isa<llvm::CmpIntrinsic>(call) && result->least < 2) {
    result->least = 2;
    result->whyLeast = "a three-way comparison";
  }
}

void PairTypes::finish() {
  for (auto [key, id] : ids_)
    if (pattern_.widths[id].name.empty()) // Only constants have it.
      pattern_.widths[id].fixed = key.first;
  for (const Reading& reading : readings_)
    if (!pattern_.widths[reading.width].fixed &&
        !llvm::is_contained(pattern_.readings, reading.text))
      pattern_.readings.push_back(reading.text);
}

} // namespace assay::patterns
