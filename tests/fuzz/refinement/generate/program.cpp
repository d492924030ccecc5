#include "program.h"

#include "effects.h"

#include <llvm/IR/Module.h>

namespace assay::fuzz {
namespace {

using llvm::BasicBlock;
using llvm::Type;
using llvm::Value;

/// Branches and loops nest this deep, and `statements` recurses once for each.
constexpr unsigned maxDepth = 2;

class Writer : Effects {
public:
  Writer(llvm::Module& module, Dice& dice, const Style& style) : Effects(module, dice, style) {}

  llvm::Function& write() && {
    declareFunction();
    SetInsertPoint(newBlock("entry"));
    addBlocks();
    if (style.theme == Theme::Choices)
      addFirstChoice();
    const bool isLong = style.theme == Theme::Mixed && dice.percent(15);
    statements(isLong ? 8 + dice.below(14) : 1 + dice.below(style.theme == Theme::Mixed ? 7 : 4),
               0);
    leave();
    return *function_;
  }

private:
  BasicBlock* newBlock(const char* name) {
    return BasicBlock::Create(getContext(), name, function_);
  }

  /// Arguments are added while all their states can be tried in little time.
  std::vector<Type*> parameterTypes() {
    if (style.theme == Theme::Numbers) {
      const unsigned first = std::min(style.width, dice.pick({3U, 4U, 5U}));
      return {getIntNTy(first), getIntNTy(dice.percent(50) ? 2 : std::min(first, 7 - first))};
    }
    if (style.theme == Theme::Choices)
      return std::vector<Type*>(1 + dice.below(2), word());
    const bool isCostly = style.loops || style.calls || style.shared != Style::Shared::Nothing;
    double room = isCostly ? 40 : style.freezeChance > 10 ? 220 : 400;
    std::vector<Type*> types;
    for (unsigned tries = 2 + dice.below(4); tries > 0; --tries) {
      Type* type = anyType();
      if (lengthOf(*type) > 4)
        type = llvm::FixedVectorType::get(type->getScalarType(), style.width == 1 ? 4 : 2);
      const double states =
          std::pow((1U << type->getScalarSizeInBits()) + 2, std::max(lengthOf(*type), 1U));
      if (states <= room) {
        room /= states;
        types.push_back(type);
      }
    }
    types.resize(types.size() + (style.shared == Style::Shared::Arguments ? 2 : 0), getPtrTy());
    return types;
  }

  void declareFunction() {
    const std::vector<Type*> types = parameterTypes();
    Type* result = style.theme == Theme::Choices
                       ? llvm::FixedVectorType::get(word(), dice.pick({1, 2, 2, 2, 3}))
                   : style.theme == Theme::Numbers ? word()
                                                   : anyType();
    function_ = llvm::Function::Create(llvm::FunctionType::get(result, types, false),
                                       llvm::GlobalValue::ExternalLinkage, "src", module_);
    for (llvm::Argument& argument : function_->args()) {
      argument.setName("a");
      if (dice.percent(style.noundefChance))
        argument.addAttr(llvm::Attribute::NoUndef);
      if (!argument.getType()->isPointerTy()) {
        scope.push_back(&argument);
        continue;
      }
      places_.push_back({&argument, getInt8Ty()});
      if (dice.percent(50))
        argument.addAttr(llvm::Attribute::getWithDereferenceableBytes(getContext(), 2));
    }
    if (dice.percent(6))
      function_->addRetAttr(llvm::Attribute::NoUndef);
    if (style.loops && dice.percent(30))
      function_->setMustProgress();
  }

  void addFirstChoice() {
    // This makes poison arguments UB and allows undef. Else poison would refute most wrong pairs.
    if (llvm::Constant* one = getIntN(style.width, 1); dice.percent(50))
      for (Value* argument : scope)
        CreateUDiv(one, CreateOr(argument, one));
    Value* open = dice.percent(25) ? llvm::UndefValue::get(word()) : operand(word());
    scope.push_back(CreateFreeze(open));
  }

  Value* condition() {
    if (style.theme == Theme::Numbers && dice.percent(65)) {
      Value* limit = constant(scope[0]->getType());
      return CreateICmp(dice.percent(40) ? llvm::CmpInst::ICMP_EQ : predicate(), scope[0], limit);
    }
    Value* bit = dice.percent(60) ? operation(getInt1Ty()) : operand(getInt1Ty());
    return dice.percent(style.freezeChance * 2) ? CreateFreeze(bit) : bit;
  }

  /// A value that depends on most of what has come into scope since `first` and is not yet used.
  Value* summary(Type* type, std::size_t first) {
    Value* sum = nullptr;
    for (std::size_t index = first, end = scope.size(); index < end; ++index) {
      if (!scope[index]->use_empty() || dice.percent(8))
        continue;
      Value* part = convert(scope[index], type);
      sum = sum == nullptr ? part : dice.percent(50) ? CreateXor(sum, part) : CreateAdd(sum, part);
    }
    return sum != nullptr ? sum : operand(type);
  }

  /// Lanes that are computed one by one, and may have some values in common.
  Value* severalResults(Type* type) {
    Value* results = llvm::PoisonValue::get(type);
    for (unsigned lane = 0; lane < lengthOf(*type); ++lane) {
      Value* value = lane == 0          ? summary(word(), 0)
                     : dice.percent(50) ? operand(word())
                                        : operation(word());
      results = CreateInsertElement(results, value, lane);
    }
    return results;
  }

  void leave() {
    if (heap_ != nullptr && dice.percent(50))
      release();
    Type* type = function_->getReturnType();
    CreateRet(style.theme == Theme::Choices ? severalResults(type) : summary(type, 0));
  }

  void branch(unsigned depth) {
    std::vector<BasicBlock*> arms{newBlock("then"), newBlock("else")};
    if (style.width > 1 && dice.percent(15)) {
      llvm::SwitchInst* choice = CreateSwitch(operand(word()), arms[0]);
      arms.push_back(newBlock("case"));
      for (unsigned number = 1; number <= 3; ++number)
        choice->addCase(getIntN(style.width, number), arms[std::min(number, 2U)]);
    } else {
      CreateCondBr(condition(), arms[0], arms[1]);
    }
    BasicBlock* join = newBlock("join");
    SetInsertPoint(join);
    llvm::PHINode* phi = CreatePHI(anyType(), 2);
    const std::size_t outer = scope.size();
    for (BasicBlock* arm : arms) {
      SetInsertPoint(arm);
      statements(dice.below(3), depth + 1);
      if (arm != arms.back() && dice.percent(15)) {
        if (dice.percent(70))
          leave();
        else
          CreateUnreachable();
      } else {
        Value* value = summary(phi->getType(), outer);
        phi->addIncoming(value, GetInsertBlock());
        CreateBr(join);
      }
      scope.resize(outer);
    }
    SetInsertPoint(join);
    scope.push_back(phi);
  }

  llvm::PHINode* carryPointer(BasicBlock* before) {
    const Place first = dice.pick(places_);
    llvm::PHINode* pointer = CreatePHI(getPtrTy(), 2);
    pointer->addIncoming(first.base, before);
    places_.push_back({pointer, first.element});
    return pointer;
  }

  /// The test comes somewhere in the body. Most loops count, and the others may not end.
  void loop(unsigned depth) {
    Type* counted = getIntNTy(std::max(style.width, 2U));
    Value* start = dice.percent(80) ? llvm::ConstantInt::get(counted, 0) : operand(counted);
    Value* limit = dice.percent(50) ? constant(counted) : operand(counted);
    std::vector<Value*> initial{start};
    for (unsigned count = dice.pick({0, 1, 1, 1, 2}); count > 0; --count)
      initial.push_back(operand(anyType()));
    // One choice that serves all trips, and nothing else.
    Value* steady =
        style.theme == Theme::Choices && dice.percent(60) ? CreateFreeze(operand(word())) : nullptr;
    BasicBlock* before = GetInsertBlock();
    BasicBlock* header = newBlock("loop");
    CreateBr(header);
    SetInsertPoint(header);
    std::vector<llvm::PHINode*> phis;
    for (Value* value : initial) {
      phis.push_back(CreatePHI(value->getType(), 2));
      phis.back()->addIncoming(value, before);
      scope.push_back(phis.back());
    }
    llvm::PHINode* pointer = !places_.empty() && dice.percent(30) ? carryPointer(before) : nullptr;
    const std::size_t inner = scope.size();
    if (steady != nullptr)
      show(steady);
    statements(dice.below(3), depth + 1);
    Value* next = CreateAdd(phis[0], llvm::ConstantInt::get(counted, 1), "",
                            dice.percent(style.flagChance), dice.percent(style.flagChance / 2));
    Value* goesOn =
        dice.percent(20)
            ? condition()
            : CreateICmp(dice.pick({llvm::CmpInst::ICMP_ULT, llvm::CmpInst::ICMP_NE, predicate()}),
                         dice.percent(50) ? next : phis[0], limit);
    BasicBlock* body = newBlock("body");
    BasicBlock* exit = newBlock("exit");
    CreateCondBr(goesOn, body, exit);
    const std::size_t visible = scope.size();
    SetInsertPoint(body);
    statements(dice.below(3), depth + 1);
    std::vector<Value*> later{next};
    for (llvm::PHINode* phi : llvm::drop_begin(phis))
      later.push_back(summary(phi->getType(), inner));
    for (auto [phi, value] : llvm::zip_equal(phis, later))
      phi->addIncoming(value, GetInsertBlock());
    if (pointer != nullptr) {
      const Place other = dice.pick(places_);
      Value* moved = other.element == places_.back().element ? address(other) : pointer;
      pointer->addIncoming(moved, GetInsertBlock());
      places_.pop_back();
    }
    if (dice.percent(20)) {
      Value* stays = condition();
      CreateCondBr(stays, header, exit);
    } else {
      CreateBr(header);
    }
    scope.resize(visible);
    SetInsertPoint(exit);
    Value* last = phis.back();
    scope.push_back(CreateXor(last, operand(last->getType())));
  }

  unsigned branchChance(unsigned depth) const {
    return depth > 0 ? 15 : style.theme == Theme::Numbers ? 60 : 25;
  }

  void statements(unsigned count, unsigned depth) {
    for (; count > 0; --count) {
      if (depth < maxDepth && style.loops && dice.percent(loops_ == 0 ? 50 : loops_ == 1 ? 6 : 0)) {
        ++loops_;
        loop(depth);
      } else if (depth < maxDepth && style.branches && dice.percent(branchChance(depth))) {
        branch(depth);
      } else if (!places_.empty() && dice.percent(45)) {
        access();
      } else if (style.calls && dice.percent(style.theme == Theme::Choices ? 50 : 25)) {
        call();
      } else {
        operation(anyType());
      }
    }
  }

  llvm::Function* function_ = nullptr;
  unsigned loops_ = 0;
};

} // namespace

llvm::Function& addProgram(llvm::Module& module, Dice& dice, const Style& style) {
  llvm::Function& function = Writer(module, dice, style).write();
  // Names let a reader, and the shrinker, find the same instruction on both sides.
  for (BasicBlock& block : function)
    for (llvm::Instruction& instruction : block)
      if (!instruction.getType()->isVoidTy())
        instruction.setName("v");
  return function;
}

} // namespace assay::fuzz
