#include "verifier/input/llvm/llvm_program.h"

#include "encoders/llvm/encode_pair.h"
#include "encoders/semantics/not_modelled.h"
#include "rules/repair/variations.h"
#include "verifier/input/errors.h"
#include "verifier/input/llvm/read_module.h"
#include "verifier/input/llvm/run_pipeline.h"
#include "verifier/input/llvm/same_function.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/AssemblyAnnotationWriter.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/IR/ValueHandle.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/FormattedStream.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace assay {
namespace {

std::unique_ptr<llvm::Module>
copyWithBodies(const llvm::Module& module, const llvm::DenseSet<const llvm::GlobalObject*>& kept) {
  llvm::ValueToValueMapTy copies;
  return llvm::CloneModule(module, copies, [&](const llvm::GlobalValue* global) {
    const llvm::GlobalObject* object = global->getAliaseeObject();
    return !llvm::isa_and_present<llvm::Function>(object) || kept.contains(object);
  });
}

std::vector<std::string> printDefinitions(const llvm::Module& module) {
  struct Starts final : llvm::AssemblyAnnotationWriter {
    void emitFunctionAnnot(const llvm::Function* function,
                           llvm::formatted_raw_ostream& out) override {
      if (!function->isDeclaration())
        offsets.push_back(out.tell());
    }
    std::vector<size_t> offsets;
  } starts;
  std::string whole;
  llvm::raw_string_ostream out(whole);
  module.print(out, &starts);
  constexpr std::string_view end = "\n}\n";
  std::vector<std::string> texts;
  texts.reserve(starts.offsets.size());
  for (size_t start : starts.offsets)
    texts.push_back(whole.substr(start, whole.find(end, start) + end.size() - start));
  return texts;
}

class LlvmProgram final : public Program {
public:
  LlvmProgram(std::shared_ptr<llvm::LLVMContext> context, std::unique_ptr<llvm::Module> module,
              Machine machine)
      : context_(std::move(context)), module_(std::move(module)), machine_(std::move(machine)) {
    llvm::ModuleSlotTracker slots(module_.get(), /*ShouldInitializeAllMetadata=*/false);
    for (llvm::Function& function : *module_) {
      if (function.isDeclaration())
        continue;
      definitions_.push_back(&function);
      names_.push_back(function.hasName() ? function.getName().str() : numberOf(function, slots));
    }
  }

  const std::vector<std::string>& functions() const override { return names_; }

  std::unique_ptr<Program> loadTarget(const Source& source) const override {
    if (isMlir(source))
      throw InputError(source.path + ": the target of LLVM IR cannot be MLIR; swap the files");
    return sibling(readModule(source, machine_, *context_));
  }

  std::unique_ptr<Program> excerpt(size_t first, size_t count) const override {
    auto begin = definitions_.begin() + first;
    return sibling(copyWithBodies(*module_, {begin, begin + count}));
  }

  std::unique_ptr<Program> transformed(const Transformation& transformation,
                                       std::span<const size_t> spared) const override {
    if (transformation.rule && !transformation.rule->rewrite)
      throw InputError(transformation.description() + " is for MLIR, not LLVM IR");
    llvm::ValueToValueMapTy copies;
    std::unique_ptr<llvm::Module> copy = llvm::CloneModule(*module_, copies);
    if (transformation.rule) {
      std::vector<llvm::Function*> chosen = definitions_;
      for (size_t function : spared)
        chosen[function] = nullptr;
      for (llvm::Function* function : chosen)
        if (function)
          transformation.rule->rewrite(*llvm::cast<llvm::Function>(copies[function]));
    } else {
      runPipeline(transformation, machine_.features, *copy);
    }
    if (std::optional<std::string> fault = findInvalidIr(*copy))
      throw InvalidOutput("left invalid IR: " + *fault);
    return sibling(std::move(copy));
  }

  std::optional<std::vector<PassOutput>> watchPasses(const Transformation& transformation,
                                                     size_t function) const override {
    llvm::ValueToValueMapTy copies;
    const std::unique_ptr<llvm::Module> copy = llvm::CloneModule(*module_, copies);
    const llvm::WeakTrackingVH watched = copies[definitions_[function]];
    const llvm::Function* last = definitions_[function];
    std::vector<PassOutput> outputs;
    runPipeline(transformation, machine_.features, *copy,
                [&](llvm::StringRef pass, const llvm::Function* only) {
                  const auto* now = llvm::dyn_cast_if_present<llvm::Function>(watched);
                  if (!last || !now || now->isDeclaration() || (only && only != now) ||
                      SameFunction()(*last, *now))
                    return;
                  last = nullptr;
                  if (llvm::verifyFunction(*now))
                    return;
                  outputs.push_back({pass.str(), sibling(copyWithBodies(*copy, {now}))});
                  last = &definition(*outputs.back().program, 0);
                });
    return outputs;
  }

  std::vector<bool> unchanged(const Program& target,
                              std::span<const std::pair<size_t, size_t>> pairs) const override {
    SameFunction same;
    std::vector<bool> answers;
    for (auto [function, targetFunction] : pairs)
      answers.push_back(same(*definitions_[function], definition(target, targetFunction)));
    return answers;
  }

  ObligationEncoder encoder(size_t function, const Program& target,
                            size_t targetFunction) const override {
    if (llvmFunctionOf(target, targetFunction) == nullptr)
      return [](Graph&, const EncodingOptions&) -> Obligation {
        throw NotModelled("MLIR as the target of LLVM IR");
      };
    return [&before = *definitions_[function], &after = definition(target, targetFunction)](
               Graph& graph, const EncodingOptions& options) {
      return encodeLlvmPair(graph, before, after, options);
    };
  }

  Variations variations(size_t function, const Program& target,
                        size_t targetFunction) const override {
    if (llvmFunctionOf(target, targetFunction) == nullptr)
      return Program::variations(function, target, targetFunction);
    return variationsOf(*definitions_[function], definition(target, targetFunction),
                        /*statesRule=*/&target == this);
  }

  std::string print(Format format) const override {
    std::string bytes;
    llvm::raw_string_ostream out(bytes);
    if (format == Format::Binary)
      llvm::WriteBitcodeToFile(*module_, out);
    else
      out << *module_;
    return bytes;
  }

  /// LLVM walks the whole module to print one function, so all are printed at the first call.
  std::string printFunction(size_t function) const override {
    if (functionTexts_.empty())
      functionTexts_ = printDefinitions(*module_);
    return functionTexts_[function];
  }

  const llvm::Function* at(size_t function) const { return definitions_[function]; }

private:
  static std::string numberOf(const llvm::Function& function, llvm::ModuleSlotTracker& slots) {
    std::string operand;
    llvm::raw_string_ostream out(operand);
    function.printAsOperand(out, /*PrintType=*/false, slots);
    return operand.substr(1);
  }

  static llvm::Function& definition(const Program& program, size_t function) {
    return *dynamic_cast<const LlvmProgram&>(program).definitions_[function];
  }

  std::unique_ptr<Program> sibling(std::unique_ptr<llvm::Module> module) const {
    return std::make_unique<LlvmProgram>(context_, std::move(module), machine_);
  }

  std::shared_ptr<llvm::LLVMContext> context_;
  std::unique_ptr<llvm::Module> module_;
  Machine machine_;
  std::vector<llvm::Function*> definitions_;
  std::vector<std::string> names_;
  mutable std::vector<std::string> functionTexts_;
};

} // namespace

std::unique_ptr<Program> loadLlvmProgram(const Source& source, const Machine& machine) {
  auto context = std::make_shared<llvm::LLVMContext>();
  return std::make_unique<LlvmProgram>(context, readModule(source, machine, *context), machine);
}

const llvm::Function* llvmFunctionOf(const Program& program, size_t function) {
  const auto* llvmProgram = dynamic_cast<const LlvmProgram*>(&program);
  return llvmProgram != nullptr ? llvmProgram->at(function) : nullptr;
}

} // namespace assay
