#include "rules/pattern/emit.h"

#include "rules/pattern/flags.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>

namespace assay::patterns {
namespace {

using llvm::APInt;
using llvm::Instruction;
using Operands = llvm::ArrayRef<llvm::Value*>;

llvm::Constant* literal(const Emitter& emitter, const Node& node) {
  llvm::Type* type = emitter.typeOf(node.type);
  if (type->isFPOrFPVectorTy())
    return llvm::ConstantFP::get(
        type, llvm::APFloat(type->getScalarType()->getFltSemantics(), node.number));
  if (!node.type.isInteger())
    return llvm::Constant::getNullValue(type);
  APInt value = node.number.sextOrTrunc(type->getScalarSizeInBits());
  if (node.base == Base::Width)
    value += emitter.typing[node.widthOf];
  else if (node.base == Base::SignedMinimum)
    value += APInt::getSignedMinValue(value.getBitWidth());
  return llvm::ConstantInt::get(type, value);
}

Instruction* convert(unsigned opcode, llvm::Value* operand, llvm::Type* type) {
  if (opcode == Instruction::ZExt || opcode == Instruction::SExt)
    return llvm::CastInst::CreateIntegerCast(operand, type, opcode == Instruction::SExt);
  return llvm::CastInst::Create(static_cast<Instruction::CastOps>(opcode), operand, type);
}

Instruction* call(const Emitter& emitter, const Node& node, Operands operands) {
  llvm::SmallVector<llvm::Type*> types;
  for (const NodeType& type : node.overloads)
    types.push_back(emitter.typeOf(type));
  llvm::Function* callee =
      llvm::Intrinsic::getOrInsertDeclaration(&emitter.module, node.intrinsic, types);
  llvm::SmallVector<llvm::Value*> arguments(operands);
  // An immediate stays a scalar when the rest is lifted.
  for (auto [argument, parameter] : llvm::zip_equal(arguments, callee->args()))
    if (argument->getType()->isVectorTy() && parameter.hasAttribute(llvm::Attribute::ImmArg))
      argument = llvm::cast<llvm::Constant>(argument)->getSplatValue();
  return llvm::CallInst::Create(callee, arguments);
}

Instruction* instruction(const Emitter& emitter, const Node& node, Operands operands) {
  if (Instruction::isBinaryOp(node.opcode))
    return llvm::BinaryOperator::Create(static_cast<Instruction::BinaryOps>(node.opcode),
                                        operands[0], operands[1]);
  if (Instruction::isCast(node.opcode))
    return convert(node.opcode, operands[0], emitter.typeOf(node.type));
  switch (node.opcode) {
  case Instruction::ICmp:
  case Instruction::FCmp:
    return llvm::CmpInst::Create(static_cast<Instruction::OtherOps>(node.opcode),
                                 static_cast<llvm::CmpInst::Predicate>(node.predicate), operands[0],
                                 operands[1]);
  case Instruction::Select: return llvm::SelectInst::Create(operands[0], operands[1], operands[2]);
  case Instruction::Freeze: return new llvm::FreezeInst(operands[0]);
  case Instruction::FNeg: return llvm::UnaryOperator::CreateFNeg(operands[0]);
  case Instruction::Call: return call(emitter, node, operands);
  case Instruction::ExtractElement:
    return llvm::ExtractElementInst::Create(operands[0], operands[1]);
  case Instruction::InsertElement:
    return llvm::InsertElementInst::Create(operands[0], operands[1], operands[2]);
  case Instruction::ShuffleVector:
    return new llvm::ShuffleVectorInst(operands[0], operands[1], node.indices);
  case Instruction::ExtractValue:
    return llvm::ExtractValueInst::Create(operands[0], llvm::to_vector_of<unsigned>(node.indices));
  default: llvm_unreachable("no reader of rules makes this instruction");
  }
}

} // namespace

llvm::Type* Emitter::typeOf(const NodeType& type) const {
  llvm::LLVMContext& context = module.getContext();
  llvm::Type* lane = nullptr;
  if (type.isInteger())
    lane = llvm::IntegerType::get(context, typing[type.width]);
  else if (type.kind == llvm::Type::PointerTyID)
    lane = llvm::PointerType::getUnqual(context);
  else
    lane = llvm::Type::getPrimitiveType(context, type.kind);
  const llvm::ElementCount lanes = type.lanes.isZero() ? lift : type.lanes;
  return lanes.isZero() ? lane : llvm::VectorType::get(lane, lanes);
}

llvm::Value* Emitter::emit(const Node& node, llvm::ArrayRef<llvm::Value*> values,
                           llvm::InsertPosition where) const {
  llvm::SmallVector<llvm::Value*> operands;
  for (NodeId operand : node.operands)
    operands.push_back(values[operand]);
  switch (node.kind) {
  case Kind::Literal: return literal(*this, node);
  case Kind::Undef: return llvm::UndefValue::get(typeOf(node.type));
  case Kind::Poison: return llvm::PoisonValue::get(typeOf(node.type));
  case Kind::Vector:
    return llvm::ConstantVector::get(
        llvm::to_vector(llvm::map_range(operands, llvm::CastTo<llvm::Constant>)));
  default: break;
  }
  Instruction* made = instruction(*this, node, operands);
  made->insertInto(where.getBasicBlock(), where);
  setFlags(*made, node.flags);
  return made;
}

} // namespace assay::patterns
