#include "encoders/llvm/encode_pair.h"
#include "encoders/llvm/instructions.h"
#include "encoders/llvm/library/library_call.h"
#include "encoders/llvm/library/math_calls.h"
#include "oracles/subject.h"

#include <fmt/format.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/TargetParser/Host.h>

namespace assay::oracles {
namespace {

std::unique_ptr<llvm::Module> parse(const Instance& instance, const std::string& body,
                                    llvm::LLVMContext& context) {
  const std::size_t open = instance.signature.find(" (");
  const std::string result = instance.signature.substr(0, open);
  const std::string text =
      fmt::format("target triple = \"{}\"\ntarget datalayout = \"e-i64:64-i128:128\"\n{}\n"
                  "define {} @f{} {{\n{}\n}}",
                  llvm::sys::getProcessTriple(), instance.prelude, result,
                  instance.signature.substr(open), withEnding(body, "ret " + result + " %result"));
  llvm::SMDiagnostic error;
  auto module = llvm::parseAssemblyString(text, error, context);
  if (!module)
    throw std::runtime_error((error.getMessage() + " in " + error.getLineContents()).str());
  std::string complaint;
  if (llvm::raw_string_ostream out(complaint); llvm::verifyModule(*module, &out))
    throw std::runtime_error(complaint);
  return module;
}

std::string rowOf(const llvm::Instruction& instruction) {
  const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  const llvm::Function* callee = call != nullptr ? call->getCalledFunction() : nullptr;
  if (callee == nullptr)
    return {};
  if (callee->isIntrinsic())
    return llvm::Intrinsic::getBaseName(callee->getIntrinsicID()).str();
  return "@" + callee->getName().str();
}

} // namespace

Subject llvmSubject(const Instance& instance, llvm::LLVMContext& context) {
  const std::shared_ptr written = parse(instance, instance.body, context);
  Subject subject{
      [written](Graph& graph, const EncodingOptions& options) {
        const llvm::Function& function = *written->getFunction("f");
        return encodeLlvmPair(graph, function, function, options);
      },
      parse(instance, instance.restated.empty() ? instance.body : instance.restated, context),
      written,
      {}};
  for (llvm::Instruction& instruction : llvm::instructions(subject.runnable->getFunction("f")))
    if (llvm::isa<llvm::FPMathOperator>(instruction)) {
      instruction.setHasNoNaNs(false);
      instruction.setHasNoInfs(false);
    }
  for (const llvm::Instruction& instruction : llvm::instructions(written->getFunction("f")))
    subject.rows.insert(subject.rows.end(), {instruction.getOpcodeName(), rowOf(instruction)});
  return subject;
}

std::vector<std::string> llvmRows() {
  // BodyEncoder sees to these itself.
  std::vector<std::string> rows{"phi", "br", "switch", "ret", "resume", "unreachable"};
  for (unsigned opcode = 1; opcode < llvm::Instruction::OtherOpsEnd; ++opcode)
    if (findInstruction(opcode) != nullptr)
      rows.emplace_back(llvm::Instruction::getOpcodeName(opcode));
  for (llvm::Intrinsic::ID id = 1; id < llvm::Intrinsic::num_intrinsics; ++id)
    if (findIntrinsic(id) != nullptr)
      rows.push_back(llvm::Intrinsic::getBaseName(id).str());
  const llvm::TargetLibraryInfoImpl functions{llvm::Triple(llvm::sys::getProcessTriple())};
  const llvm::TargetLibraryInfo library(functions);
  // Whether a function means an intrinsic depends on the call; this one passes every check.
  llvm::LLVMContext context;
  const auto module = parse({"i8 ()", {}, {}, "declare i8 @g(i64, i64, i64, i64)", nullptr},
                            "call i8 @g(i64 0, i64 0, i64 0, i64 -1)", context);
  const auto& call = llvm::cast<llvm::CallBase>(module->getFunction("f")->front().front());
  for (unsigned number = 1; number < llvm::NumLibFuncs; ++number)
    if (const auto function = static_cast<llvm::LibFunc>(number); library.has(function)) {
      const llvm::StringRef name = library.getName(function);
      if (findLibraryFunction(function) != nullptr || entryFor(function) != nullptr ||
          plainMathName(name) == name ||
          intrinsicFor(function, call) != llvm::Intrinsic::not_intrinsic)
        rows.push_back("@" + name.str());
    }
  return rows;
}

} // namespace assay::oracles
