#include "verifier/input/mlir/mlir_program.h"

#include "encoders/mlir/encode_pair.h"
#include "encoders/semantics/not_modelled.h"
#include "verifier/input/errors.h"
#include "verifier/input/llvm/llvm_program.h"
#include "verifier/input/mlir/read_modules.h"
#include "verifier/input/mlir/run_pipeline.h"
#include "verifier/input/mlir/run_rule.h"
#include "verifier/input/mlir/same_function.h"
#include "verifier/input/mlir_module.h"

#include <fmt/format.h>
#include <llvm/ADT/StringSet.h>
#include <mlir/Interfaces/FunctionInterfaces.h>

namespace assay {
namespace {

/// Visits each function with its name, which is `f#2` for the second `@f` of a file.
void forEachFunction(const Modules& modules,
                     llvm::function_ref<void(mlir::FunctionOpInterface, std::string)> visit) {
  llvm::StringMap<unsigned> seen;
  for (const auto& module : modules)
    module.get()->walk<mlir::WalkOrder::PreOrder>([&](mlir::FunctionOpInterface function) {
      const std::string name = function.getName().str();
      const unsigned count = ++seen[name];
      visit(function, count == 1 ? name : fmt::format("{}#{}", name, count));
      return mlir::WalkResult::skip();
    });
}

class MlirProgram final : public Program {
public:
  MlirProgram(std::shared_ptr<mlir::MLIRContext> context, Modules modules,
              llvm::StringSet<> hidden = {})
      : context_(std::move(context)), modules_(std::move(modules)), hidden_(std::move(hidden)) {
    forEachFunction(modules_, [&](mlir::FunctionOpInterface function, std::string name) {
      if (function.isExternal() || hidden_.contains(name))
        return;
      definitions_.push_back(function);
      names_.push_back(std::move(name));
    });
  }

  const std::vector<std::string>& functions() const override { return names_; }

  std::unique_ptr<Program> loadTarget(const Source& source) const override {
    if (!isMlir(source))
      return loadLlvmProgram(source, {});
    return std::make_unique<MlirProgram>(context_, readModules(source, *context_));
  }

  /// A function that is called keeps its body, but is not listed.
  std::unique_ptr<Program> excerpt(size_t first, size_t count) const override {
    Modules modules = copy();
    llvm::StringSet<> hidden;
    forEachFunction(modules, [&](mlir::FunctionOpInterface function, const std::string& name) {
      if (llvm::is_contained(llvm::ArrayRef(names_).slice(first, count), name))
        return;
      hidden.insert(name);
      if (function->getName().getStringRef() == "func.func" &&
          function.symbolKnownUseEmpty(function->getParentOp())) {
        function.eraseBody();
        function.setPrivate();
      }
    });
    return std::make_unique<MlirProgram>(context_, std::move(modules), std::move(hidden));
  }

  std::unique_ptr<Program> transformed(const Transformation& transformation,
                                       std::span<const size_t> spared) const override {
    if (transformation.rule)
      return rewritten(transformation, spared);
    Modules modules = copy();
    for (const auto& module : modules)
      runMlirPipeline(transformation.pipeline, module.get());
    return std::make_unique<MlirProgram>(context_, std::move(modules), hidden_);
  }

  std::vector<bool> unchanged(const Program& target,
                              std::span<const std::pair<size_t, size_t>> pairs) const override {
    const auto* other = dynamic_cast<const MlirProgram*>(&target);
    std::vector<bool> answers;
    for (auto [function, targetFunction] : pairs)
      answers.push_back(
          other != nullptr && !other->obstacles_.contains(targetFunction) &&
          isSameFunction(*definitions_[function], *other->definitions_[targetFunction]));
    return answers;
  }

  ObligationEncoder encoder(size_t function, const Program& target,
                            size_t targetFunction) const override {
    return [&before = *definitions_[function], &target,
            targetFunction](Graph& graph, const EncodingOptions& options) {
      if (const llvm::Function* lowered = llvmFunctionOf(target, targetFunction))
        return encodeMlirPair(graph, before, *lowered, options);
      const auto& other = dynamic_cast<const MlirProgram&>(target);
      if (other.obstacles_.contains(targetFunction))
        throw NotModelled(other.obstacles_.at(targetFunction));
      return encodeMlirPair(graph, before, *other.definitions_[targetFunction], options);
    };
  }

  std::string print(Format /*format*/) const override {
    std::vector<std::string> parts;
    for (const auto& module : modules_)
      parts.push_back(textOf(*module.get().getOperation(), {}));
    return fmt::to_string(fmt::join(parts, "\n// -----\n\n"));
  }

  std::string printFunction(size_t function) const override {
    return textOf(*definitions_[function], mlir::OpPrintingFlags().useLocalScope()) + "\n";
  }

private:
  static std::string textOf(mlir::Operation& operation, mlir::OpPrintingFlags flags) {
    std::string text;
    llvm::raw_string_ostream out(text);
    operation.print(out, flags.printNameLocAsPrefix());
    return text;
  }

  std::unique_ptr<Program> rewritten(const Transformation& transformation,
                                     std::span<const size_t> spared) const {
    if (!transformation.rule->rewriteMlir)
      throw InputError(transformation.description() + " is for LLVM IR, not MLIR");
    auto result = std::make_unique<MlirProgram>(context_, copy(), hidden_);
    std::vector<mlir::Operation*> chosen = result->definitions_;
    for (size_t function : spared)
      chosen[function] = nullptr;
    result->obstacles_ = runMlirRule(*transformation.rule, *context_, chosen);
    return result;
  }

  Modules copy() const {
    Modules modules;
    for (const auto& module : modules_)
      modules.emplace_back(module.get().clone());
    return modules;
  }

  std::shared_ptr<mlir::MLIRContext> context_;
  Modules modules_;
  llvm::StringSet<> hidden_;
  std::vector<mlir::Operation*> definitions_;
  std::vector<std::string> names_;
  Obstacles obstacles_;
};

} // namespace

std::unique_ptr<Program> loadMlirProgram(const Source& source) {
  const std::shared_ptr<mlir::MLIRContext> context = makeMlirContext();
  return std::make_unique<MlirProgram>(context, readModules(source, *context));
}

} // namespace assay
