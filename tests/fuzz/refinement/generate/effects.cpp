#include "effects.h"

#include <llvm/IR/Module.h>

namespace assay::fuzz {

using llvm::Type;
using llvm::Value;

Effects::Effects(llvm::Module& module, Dice& dice, const Style& style)
    : Maker(module.getContext(), dice, style), module_(module) {}

void Effects::addBlocks() {
  if (style.shared == Style::Shared::Global)
    places_.push_back(
        {new llvm::GlobalVariable(module_, twoBytes(), false, llvm::GlobalValue::ExternalLinkage,
                                  llvm::Constant::getNullValue(twoBytes()), "g"),
         getInt8Ty()});
  for (unsigned count = style.hasLocals ? 1 + dice.below(2) : 0; count > 0; --count)
    addLocal();
  if (style.hasHeap)
    addHeapBlock();
  if (style.storesPointers && !places_.empty())
    addSlot();
}

Type* Effects::twoBytes() { return llvm::ArrayType::get(getInt8Ty(), 2); }

void Effects::addLocal() {
  Type* element = dice.percent(style.calls ? 30 : 70) ? word() : getInt8Ty();
  const unsigned count = 1 + dice.below(2);
  llvm::AllocaInst* local = CreateAlloca(llvm::ArrayType::get(element, 2));
  places_.push_back({local, element});
  for (unsigned index = 0; index < count && dice.percent(85); ++index)
    store(CreateGEP(element, local, getInt64(index)), element);
}

void Effects::addHeapBlock() {
  Type* size = getInt64Ty();
  heap_ = dice.percent(50)
              ? CreateCall(&declare("calloc", getPtrTy(), {size, size}), {getInt64(1), getInt64(2)})
              : CreateCall(&declare("malloc", getPtrTy(), size), getInt64(2));
  places_.push_back({heap_, getInt8Ty()});
  if (dice.percent(70))
    store(heap_, getInt8Ty());
}

void Effects::release() {
  Value* pointer = dice.percent(90) ? heap_ : address({heap_, getInt8Ty()});
  CreateCall(&declare("free", getVoidTy(), getPtrTy()), pointer);
}

void Effects::addSlot() {
  const Place first = dice.pick(places_);
  slot_ = {CreateAlloca(getPtrTy()), first.element};
  CreateStore(first.base, slot_.base);
}

Value* Effects::address(const Place& place) {
  if (place.element == slot_.element && dice.percent(35))
    return CreateLoad(getPtrTy(), slot_.base);
  if (dice.percent(45))
    return place.base;
  Value* index = dice.percent(55)   ? getInt64(dice.percent(95) ? 1 : 2)
                 : dice.percent(85) ? CreateZExt(operand(getInt1Ty()), getInt64Ty())
                                    : operand(word());
  return CreateGEP(place.element, place.base, index, "",
                   dice.percent(50) ? llvm::GEPNoWrapFlags::inBounds()
                                    : llvm::GEPNoWrapFlags::none());
}

void Effects::store(Value* pointer, Type* type) {
  Value* value = operand(type->getWithNewBitWidth(style.width));
  CreateAlignedStore(CreateIntCast(value, type, dice.percent(30)), pointer, llvm::Align(1));
}

void Effects::moveBytes(Value* to) {
  Value* length = dice.percent(70) ? getInt64(dice.pick({1, 1, 2}))
                                   : CreateZExt(operand(getInt1Ty()), getInt64Ty());
  const Place other = dice.pick(places_);
  if (other.element != getInt8Ty() || dice.percent(30))
    CreateMemSet(to, CreateZExt(operand(word()), getInt8Ty()), length, {});
  else
    CreateMemTransferInst(dice.pick({llvm::Intrinsic::memcpy, llvm::Intrinsic::memmove}), to, {},
                          address(other), {}, length);
}

void Effects::access() {
  const Place place = dice.pick(places_);
  Value* pointer = address(place);
  if (place.element == slot_.element && dice.percent(25))
    return static_cast<void>(CreateStore(pointer, slot_.base));
  if (place.base == heap_ && dice.percent(12))
    return release();
  if (place.element == getInt8Ty() && dice.percent(10))
    return moveBytes(pointer);
  Type* type = place.element;
  if (const Place other = dice.pick(places_); other.element == type && dice.percent(12)) {
    Value* second = address(other);
    pointer = CreateSelect(operand(getInt1Ty()), pointer, second);
  } else if (type == getInt8Ty() && dice.percent(20)) {
    const bool isWide = pointer == place.base;
    type = !isWide            ? llvm::FixedVectorType::get(getIntNTy(4), 2)
           : dice.percent(50) ? llvm::FixedVectorType::get(type, 2)
                              : static_cast<Type*>(getInt16Ty());
  }
  if (dice.percent(50))
    return store(pointer, type);
  Value* loaded = CreateAlignedLoad(type, pointer, llvm::Align(1));
  scope.push_back(CreateTrunc(loaded, type->getWithNewBitWidth(style.width)));
}

void Effects::lend() {
  auto* local = dyn_cast<llvm::AllocaInst>(&GetInsertBlock()->getParent()->front().front());
  llvm::SmallVector<Value*> arguments;
  llvm::SmallVector<Type*> types;
  if (local != nullptr && local->getAllocatedType() == twoBytes() && dice.percent(60)) {
    arguments.push_back(local);
    types.push_back(getPtrTy());
  }
  llvm::Function& callee = declare(arguments.empty() ? "touch" : "keep", getVoidTy(), types);
  callee.setDoesNotFreeMemory();
  CreateCall(&callee, arguments);
}

llvm::Function& Effects::declare(const char* name, Type* result, llvm::ArrayRef<Type*> parameters) {
  auto& callee = *cast<llvm::Function>(
      module_.getOrInsertFunction(name, llvm::FunctionType::get(result, parameters, false))
          .getCallee());
  callee.setDoesNotThrow();
  return callee;
}

void Effects::call() {
  if (!places_.empty() && !GetInsertBlock()->getParent()->front().empty() && dice.percent(65))
    return lend();
  show(operand(word()));
}

void Effects::show(Value* value) {
  const bool gives = dice.percent(30);
  const char* name = gives ? "get" : dice.pick({"use", "use", "note"});
  llvm::Function& callee = declare(name, gives ? word() : getVoidTy(), word());
  callee.setOnlyAccessesInaccessibleMemory();
  Value* result = CreateCall(&callee, value);
  if (gives)
    scope.push_back(result);
}

} // namespace assay::fuzz
