#include "interpreter.h"

#include "operations.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>

namespace assay::fuzz {
namespace {

using llvm::Attribute;
using llvm::Instruction;
using Topic = Outside::Topic;

/// The last of these calls never returns.
constexpr unsigned maxCalls = 4;

/// Applies `range` and `noundef`. False for UB.
bool keepsPromises(Lanes& value, llvm::AttributeSet attributes) {
  if (attributes.hasAttribute(Attribute::Range)) {
    const llvm::ConstantRange& range = attributes.getAttribute(Attribute::Range).getRange();
    for (Lane& lane : value)
      if (!llvm::all_of(lane.numbers, [&](std::uint64_t number) {
            return range.contains(llvm::APInt(range.getBitWidth(), number));
          }))
        lane = {};
  }
  return !attributes.hasAttribute(Attribute::NoUndef) ||
         std::ranges::all_of(value, &Lane::isDefined);
}

} // namespace

Interpreter::Interpreter(const llvm::Function& function, Outside& outside, std::int64_t& work)
    : function_(function), outside_(outside), work_(work) {
  for (const llvm::Argument& argument : function.args())
    slots_.try_emplace(&argument, slots_.size());
  for (const llvm::BasicBlock* block : llvm::ReversePostOrderTraversal(&function)) {
    slots_.try_emplace(block, slots_.size());
    for (const Instruction& instruction : *block)
      slots_.try_emplace(&instruction, slots_.size());
  }
}

const Lanes& Interpreter::operand(const State& state, const llvm::Value& value) {
  const auto* constant = dyn_cast<llvm::Constant>(&value);
  if (constant == nullptr)
    return state.values[slots_.at(&value)];
  Lanes& known = constants_[constant];
  if (!known.empty())
    return known;
  const auto* step = dyn_cast<llvm::GEPOperator>(constant);
  if (step != nullptr && isa<llvm::GlobalVariable>(step->getPointerOperand()))
    return known = {Memory().advance(*step, Memory::global(),
                                     valueOf(*cast<llvm::Constant>(step->getOperand(1))).front())};
  return known = isa<llvm::GlobalVariable>(constant) ? Lanes{Memory::global()} : valueOf(*constant);
}

bool Interpreter::receiveArguments(State& state) {
  unsigned pointers = 0;
  for (const llvm::Argument& argument : function_.args()) {
    const llvm::Type& type = *argument.getType();
    const llvm::AttributeSet attributes = argument.getAttributes();
    if (argument.use_empty() && !attributes.hasAttributes() && !type.isPointerTy())
      continue;
    Lanes& value = state.values[argument.getArgNo()];
    for (unsigned lane = 0; lane < laneCountOf(type); ++lane)
      value.push_back(type.isPointerTy() ? Memory::argument(pointers++, outside_)
                                         : outside_.argument(argument.getArgNo(), lane,
                                                             type.getScalarSizeInBits()));
    if (!keepsPromises(value, attributes))
      return false;
  }
  return true;
}

std::optional<std::set<Ending>> Interpreter::endings() {
  pending_.clear();
  endings_.clear();
  numbered_.clear();
  edges_.clear();
  pending_.push_back({{&function_.front().front(), std::vector<Lanes>(slots_.size())}});
  if (!receiveArguments(pending_.back().state))
    return std::nullopt;
  while (!pending_.empty()) {
    Pending run = std::move(pending_.back());
    pending_.pop_back();
    Flow flow = Flow::GoesOn;
    while (flow == Flow::GoesOn)
      flow = step(run);
    if (flow == Flow::Undefined)
      return std::nullopt;
  }
  addEndlessRuns();
  if (function_.mustProgress() && llvm::any_of(endings_, [](const Ending& ending) {
        return ending.kind == Ending::Kind::RunsForever;
      }))
    return std::nullopt;
  return std::move(endings_);
}

/// A state can go on forever if it is left when those that lead nowhere have been taken away.
void Interpreter::addEndlessRuns() {
  std::vector<bool> leadsOn;
  for (std::size_t before = 0; before != edges_.size();) {
    before = edges_.size();
    leadsOn.assign(numbered_.size() + 1, false);
    for (auto [from, to] : edges_)
      leadsOn[from] = true;
    std::erase_if(edges_, [&](auto edge) { return !leadsOn[edge.second]; });
  }
  if (edges_.empty())
    return;
  // Only the states on a cycle have made all their calls.
  for (const auto& [state, number] : numbered_) {
    std::set<unsigned> reached;
    for (std::vector<unsigned> open{number}; !open.empty() && !reached.contains(number);) {
      const unsigned current = open.back();
      open.pop_back();
      work_ -= 1 + edges_.size() / 100;
      for (auto [from, to] : edges_)
        if (from == current && reached.insert(to).second)
          open.push_back(to);
    }
    if (work_ < 0)
      throw Unclear{"too much work"};
    if (reached.contains(number))
      endings_.insert({Ending::Kind::RunsForever, state.calls});
  }
}

Interpreter::Flow Interpreter::step(Pending& run) {
  if (--work_ < 0)
    throw Unclear{"too much work"};
  State& state = run.state;
  const Instruction& instruction = *state.next;
  if (instruction.hasMetadataOtherThanDebugLoc() && !instruction.isTerminator() &&
      !isa<llvm::SelectInst>(instruction))
    throw Unclear{"metadata"};
  llvm::SmallVector<const Lanes*, 3> operands;
  for (const llvm::Value* value : instruction.operand_values())
    if (!isa<llvm::BasicBlock, llvm::Function>(value))
      operands.push_back(&operand(state, *value));

  switch (instruction.getOpcode()) {
  case Instruction::Unreachable: return Flow::Undefined;
  case Instruction::Br:
  case Instruction::Switch: return branch(run, operands);
  case Instruction::Freeze: return freeze(run, *operands[0]);
  case Instruction::Call: return call(state, cast<llvm::CallInst>(instruction), operands);
  case Instruction::Ret: {
    Lanes result = operands.empty() ? Lanes() : *operands[0];
    if (!keepsPromises(result, function_.getAttributes().getRetAttrs()))
      return Flow::Undefined;
    state.memory.releaseLocals();
    endings_.insert({Ending::Kind::Returns, state.calls, result, state.memory});
    return Flow::Ends;
  }
  case Instruction::Alloca: {
    const auto& local = cast<llvm::AllocaInst>(instruction);
    const std::uint64_t size = *local.getAllocationSize(function_.getDataLayout());
    return define(state, Lanes{state.memory.allocate(size, local.getAlign().value())});
  }
  case Instruction::GetElementPtr:
    return define(state,
                  Lanes{state.memory.advance(cast<llvm::GEPOperator>(instruction),
                                             operands[0]->front(), operands.back()->front())});
  case Instruction::Load:
    return define(state, state.memory.load(operands[0]->front(), *instruction.getType(),
                                           cast<llvm::LoadInst>(instruction).getAlign().value(),
                                           outside_));
  case Instruction::Store:
    return state.memory.store(operands[1]->front(), *instruction.getOperand(0)->getType(),
                              *operands[0], cast<llvm::StoreInst>(instruction).getAlign().value(),
                              outside_)
               ? define(state, Lanes())
               : Flow::Undefined;
  default: return define(state, apply(instruction, operands));
  }
}

Interpreter::Flow Interpreter::define(State& state, std::optional<Lanes> value) {
  if (!value)
    return Flow::Undefined;
  for (const Lane& lane : *value)
    work_ -= lane.numbers.size() / 2;
  state.values[slots_.at(state.next)] = std::move(*value);
  state.next = state.next->getNextNode();
  return Flow::GoesOn;
}

Interpreter::Flow Interpreter::freeze(const Pending& run, const Lanes& value) {
  const llvm::Type& type = *run.state.next->getType();
  Lanes open = value;
  for (Lane& lane : open)
    if (lane.isPoison())
      lane = undefLane(type.isIntOrIntVectorTy() ? type.getScalarSizeInBits() : 64);
  forEachPick(llvm::to_vector<4>(llvm::make_pointer_range(std::as_const(open))), [&](auto numbers) {
    work_ -= slots_.size() / 4;
    define(pending_.emplace_back(run).state, llvm::to_vector<1>(llvm::map_range(numbers, only)));
  });
  return Flow::Ends;
}

/// False for UB.
bool Interpreter::moveBytes(Memory& memory, const llvm::CallInst& call,
                            llvm::ArrayRef<const Lanes*> arguments) {
  const Lane& to = arguments[0]->front();
  const Lane& from = arguments[1]->front();
  const Lane& length = arguments[2]->front();
  if (!length.isDefined() || length.numbers[0] > 100)
    return false;
  const unsigned count = length.numbers[0];
  if (count == 0)
    return true;
  if (!isa<llvm::MemSetInst>(call))
    return memory.copy(to, from, count, isa<llvm::MemMoveInst>(call), outside_);
  if (count > 1 && from.numbers.size() > 1)
    throw Unclear{"lanes that depend on one undef"};
  return memory.store(to, *llvm::FixedVectorType::get(call.getArgOperand(1)->getType(), count),
                      Lanes(count, from), 1, outside_);
}

/// An allocation always succeeds here.
Interpreter::Flow Interpreter::useHeap(State& state, const llvm::CallInst& call,
                                       llvm::ArrayRef<const Lanes*> arguments) {
  outside_.leaveOut();
  const llvm::StringRef name = call.getCalledFunction()->getName();
  if (name == "free")
    return state.memory.release(arguments[0]->front()) ? define(state, Lanes()) : Flow::Undefined;
  std::uint64_t size = 1;
  for (const llvm::Value* factor : call.args())
    size *= cast<llvm::ConstantInt>(factor)->getZExtValue();
  return define(state, Lanes{state.memory.allocateOnHeap(size, name == "calloc")});
}

/// A function that is only declared has effects, and may touch memory.
Interpreter::Flow Interpreter::call(State& state, const llvm::CallInst& call,
                                    llvm::ArrayRef<const Lanes*> arguments) {
  for (unsigned index = 0; index < call.arg_size(); ++index)
    if (call.getParamAttributes(index).hasAttributes())
      throw Unclear{"an attribute of a call"};
  if (call.hasOperandBundles())
    throw Unclear{"an attribute of a call"};
  if (isa<llvm::AssumeInst>(call)) {
    if (arguments[0]->front() != only(1))
      return Flow::Undefined;
    return define(state, Lanes());
  }
  if (isa<llvm::MemIntrinsic>(call))
    return moveBytes(state.memory, call, arguments) ? define(state, Lanes()) : Flow::Undefined;
  if (llvm::is_contained({"malloc", "calloc", "free"}, call.getCalledFunction()->getName()))
    return useHeap(state, call, arguments);
  std::optional<Lanes> result = Lanes();
  if (isa<llvm::IntrinsicInst>(call)) {
    if (call.getType()->isVoidTy() || laneCountOf(*call.getType()) != arguments[0]->size())
      throw Unclear{"an intrinsic"};
    result = apply(call, arguments);
  } else {
    state.calls.push_back({call.getCalledFunction(), arguments.empty() ? Lanes() : *arguments[0]});
    if (!call.onlyAccessesInaccessibleMemory())
      state.calls.back().memory =
          state.memory.lend(arguments.empty() ? nullptr : &arguments[0]->front(), outside_);
    const unsigned number = state.calls.size();
    if (number == maxCalls)
      outside_.leaveOut();
    if (number == maxCalls || outside_.choose(Topic::Returns, number, 2) == 0) {
      endings_.insert({Ending::Kind::StaysInCall, state.calls});
      return Flow::Ends;
    }
    if (!call.getType()->isVoidTy())
      result = {outside_.lane(Topic::Result, number, call.getType()->getIntegerBitWidth())};
  }
  return keepsPromises(*result, call.getRetAttributes()) ? define(state, std::move(result))
                                                         : Flow::Undefined;
}

Interpreter::Flow Interpreter::branch(Pending& run, llvm::ArrayRef<const Lanes*> operands) {
  const Instruction& terminator = *run.state.next;
  if (operands.empty())
    return jump(run, *terminator.getSuccessor(0));
  const Lane& condition = operands[0]->front();
  if (!condition.isDefined())
    return Flow::Undefined;
  const auto* choice = dyn_cast<llvm::SwitchInst>(&terminator);
  if (choice == nullptr)
    return jump(run, *terminator.getSuccessor(condition.numbers[0] != 0 ? 0 : 1));
  for (const auto& option : choice->cases())
    if (option.getCaseValue()->getZExtValue() == condition.numbers[0])
      return jump(run, *option.getCaseSuccessor());
  return jump(run, *choice->getDefaultDest());
}

Interpreter::Flow Interpreter::jump(Pending& run, const llvm::BasicBlock& to) {
  State& state = run.state;
  const llvm::BasicBlock* from = state.next->getParent();
  llvm::SmallVector<Lanes, 4> incoming;
  for (const llvm::PHINode& phi : to.phis())
    incoming.push_back(operand(state, *phi.getIncomingValueForBlock(from)));
  const bool stepsBack = slots_.at(&to) <= slots_.at(from);
  // What comes later cannot dominate the block, so its old values are dead.
  if (stepsBack)
    std::fill(state.values.begin() + slots_.at(&to), state.values.end(), Lanes());
  state.next = &to.front();
  for (Lanes& value : incoming)
    define(state, std::move(value));
  if (!stepsBack)
    return Flow::GoesOn;
  work_ -= slots_.size() / 4;
  const auto [known, isNew] = numbered_.try_emplace(state, numbered_.size() + 1);
  edges_.emplace_back(std::exchange(run.origin, known->second), known->second);
  return isNew ? Flow::GoesOn : Flow::Ends;
}

} // namespace assay::fuzz
