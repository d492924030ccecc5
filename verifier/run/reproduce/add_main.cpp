#include "verifier/run/reproduce/add_main.h"

#include "verifier/report/shown_lanes.h"

#include <fmt/format.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace assay {
namespace {

constexpr unsigned wordBits = 64;

bool holdsNumbers(const llvm::Type& type) {
  return (type.isIntOrIntVectorTy() || type.isFPOrFPVectorTy()) && !type.isScalableTy();
}

llvm::Constant* constantOf(llvm::Type& type, const ShownValue& value) {
  if (!holdsNumbers(type))
    return nullptr;
  const llvm::Type& scalar = *type.getScalarType();
  std::vector<llvm::Constant*> lanes;
  for (const std::string& lane : ShownLanes(value.value).lanes) {
    const auto bits = scalar.isIntegerTy() ? bitsOfInteger(lane, scalar.getIntegerBitWidth())
                                           : bitsOfFloat(lane, scalar.getFltSemantics());
    if (!bits)
      return nullptr;
    if (scalar.isIntegerTy())
      lanes.push_back(llvm::ConstantInt::get(type.getContext(), *bits));
    else
      lanes.push_back(llvm::ConstantFP::get(type.getContext(), {scalar.getFltSemantics(), *bits}));
  }
  llvm::Constant* constant = type.isVectorTy() ? llvm::ConstantVector::get(lanes) : lanes.front();
  return constant->getType() == &type ? constant : nullptr;
}

/// Drops what the function does not use. Returns whether the rest can be linked.
bool isolate(llvm::Module& module, const llvm::Function& kept) {
  bool isWhole = true;
  for (llvm::GlobalValue& global : llvm::make_early_inc_range(module.global_values())) {
    global.removeDeadConstantUsers();
    if (global.use_empty() && &global != &kept)
      global.eraseFromParent();
    else if (global.isDeclaration() && !global.getName().starts_with("llvm."))
      isWhole = false;
  }
  return isWhole;
}

void printLane(llvm::IRBuilder<>& build, llvm::Module& module, llvm::Value* result, unsigned lane) {
  const bool isVector = result->getType()->isVectorTy();
  llvm::Value* value = isVector ? build.CreateExtractElement(result, lane) : result;
  const unsigned width = value->getType()->getScalarSizeInBits();
  value = build.CreateBitCast(value, build.getIntNTy(width));
  std::string format = isVector ? fmt::format("lane {} = 0x", lane) : "result = 0x";
  std::vector<llvm::Value*> arguments(1);
  for (unsigned word = llvm::divideCeil(width, wordBits); word-- > 0;) {
    const unsigned shift = word * wordBits;
    format += fmt::format("%0{}llX", llvm::divideCeil(std::min(wordBits, width - shift), 4));
    arguments.push_back(build.CreateZExtOrTrunc(shift == 0 ? value : build.CreateLShr(value, shift),
                                                build.getInt64Ty()));
  }
  arguments.front() = build.CreateGlobalString(format + "\n", "format");
  build.CreateCall(
      module.getOrInsertFunction(
          "printf", llvm::FunctionType::get(build.getInt32Ty(), build.getPtrTy(), true)),
      arguments);
}

} // namespace

std::optional<std::string> withMain(const llvm::Function& function,
                                    llvm::ArrayRef<ShownValue> inputs,
                                    llvm::ArrayRef<unsigned> lanes) {
  if (inputs.size() != function.arg_size() || !holdsNumbers(*function.getReturnType()))
    return std::nullopt;
  std::vector<llvm::Value*> arguments;
  for (auto [parameter, input] : llvm::zip(function.args(), inputs))
    if (!arguments.emplace_back(constantOf(*parameter.getType(), input)))
      return std::nullopt;
  llvm::ValueToValueMapTy copies;
  const auto module =
      llvm::CloneModule(*function.getParent(), copies, [&](const llvm::GlobalValue* global) {
        return global == &function || llvm::isa<llvm::GlobalVariable>(global);
      });
  auto& tested = llvm::cast<llvm::Function>(*copies[&function]);
  if (!isolate(*module, tested))
    return std::nullopt;
  tested.setName("tested");

  llvm::IRBuilder<> build(module->getContext());
  auto* main = llvm::Function::Create(llvm::FunctionType::get(build.getInt32Ty(), false),
                                      llvm::Function::ExternalLinkage, "main", *module);
  // The machine's features decide how vectors are passed.
  for (const char* name : {"target-cpu", "target-features"})
    if (tested.hasFnAttribute(name))
      main->addFnAttr(tested.getFnAttribute(name));
  build.SetInsertPoint(llvm::BasicBlock::Create(module->getContext(), "", main));
  llvm::CallInst* result = build.CreateCall(&tested, arguments, "result");
  result->setCallingConv(tested.getCallingConv());
  for (unsigned lane : lanes)
    printLane(build, *module, result, lane);
  build.CreateRet(build.getInt32(0));
  std::string text;
  llvm::raw_string_ostream(text) << *module;
  return text;
}

} // namespace assay
