#include "verifier/input/mlir/mlir_program.h"

#include "encoders/mlir/encode_pair.h"
#include "encoders/semantics/not_modelled.h"
#include "verifier/input/errors.h"
#include "verifier/input/llvm/llvm_program.h"
#include "verifier/input/mlir/erase_bodies.h"
#include "verifier/input/mlir/read_modules.h"
#include "verifier/input/mlir/run_pipeline.h"
#include "verifier/input/mlir/run_rule.h"
#include "verifier/input/mlir/same_function.h"

#include <fmt/format.h>
#include <llvm/ADT/StringSet.h>
#include <mlir/Bytecode/BytecodeWriter.h>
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

/// The names of the modules around a function.
llvm::SmallVector<mlir::StringAttr> homeOf(mlir::Operation* function) {
  llvm::SmallVector<mlir::StringAttr> names;
  for (mlir::Operation* around = function; (around = around->getParentOp()) != nullptr;)
    if (auto name = around->getAttrOfType<mlir::StringAttr>(mlir::SymbolTable::getSymbolAttrName()))
      names.push_back(name);
  return names;
}

/// What a program shares with all that it makes.
struct Setting {
  MlirExtensions extensions;
  std::shared_ptr<mlir::MLIRContext> context = makeMlirContext(extensions);
  FileExtras extras = {}; ///< Of the file that was loaded first.

  void lower(mlir::ModuleOp module) const {
    runMlirPipeline("--lower-with", extensions.lowering, extensions.passPlugins, module);
  }
};

class MlirProgram final : public Program {
public:
  MlirProgram(std::shared_ptr<Setting> setting, Modules modules, llvm::StringSet<> hidden = {})
      : setting_(std::move(setting)), modules_(std::move(modules)), hidden_(std::move(hidden)) {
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
    return std::make_unique<MlirProgram>(setting_, readModules(source, *setting_->context));
  }

  /// A function that is called keeps its body, but is not listed.
  std::unique_ptr<Program> excerpt(size_t first, size_t count) const override {
    Modules modules = copy();
    llvm::StringSet<> listed;
    listed.insert_range(llvm::ArrayRef(names_).slice(first, count));
    llvm::StringSet<> hidden;
    llvm::DenseSet<mlir::Operation*> spare;
    forEachFunction(modules, [&](mlir::FunctionOpInterface function, const std::string& name) {
      if (listed.contains(name))
        return;
      hidden.insert(name);
      if (function->getName().getStringRef() == "func.func")
        spare.insert(function);
    });
    for (const auto& module : modules)
      eraseUnusedBodies(module.get(), spare);
    return std::make_unique<MlirProgram>(setting_, std::move(modules), std::move(hidden));
  }

  std::unique_ptr<Program> transformed(const Transformation& transformation,
                                       std::span<const size_t> spared) const override {
    if (transformation.rule)
      return rewritten(transformation, spared);
    Modules modules = copy();
    for (const auto& module : modules)
      runMlirPipeline("--passes", transformation.pipeline, transformation.plugins, module.get());
    return std::make_unique<MlirProgram>(setting_, std::move(modules), hidden_);
  }

  std::vector<bool> unchanged(const Program& target,
                              std::span<const std::pair<size_t, size_t>> pairs) const override {
    const auto* other = dynamic_cast<const MlirProgram*>(&target);
    SameMlirFunction same;
    std::vector<bool> answers;
    for (auto [function, targetFunction] : pairs)
      answers.push_back(other != nullptr && !other->obstacles_.contains(targetFunction) &&
                        !isMispaired(function, *other, targetFunction) &&
                        same(*definitions_[function], *other->definitions_[targetFunction]));
    return answers;
  }

  ObligationEncoder encoder(size_t function, const Program& target,
                            size_t targetFunction) const override {
    return [this, function, &target, targetFunction](Graph& graph, const EncodingOptions& options) {
      if (const auto* other = dynamic_cast<const MlirProgram*>(&target);
          other != nullptr && isMispaired(function, *other, targetFunction))
        throw NotModelled("functions of one name whose modules are in another order in the target");
      const llvm::Function* inLlvm = llvmFunctionOf(target, targetFunction);
      Obligation obligation =
          inLlvm != nullptr
              ? encodeMlirPair(graph, meaningOf(function), *inLlvm, options)
              : encodeMlirPair(graph, meaningOf(function),
                               dynamic_cast<const MlirProgram&>(target).meaningOf(targetFunction),
                               options);
      if (const std::string& lowering = setting_->extensions.lowering; !lowering.empty())
        obligation.assumptions.push_back("each op means what `" + lowering + "` lowers it to");
      return obligation;
    };
  }

  std::string print(Format format) const override {
    if (format == Format::Binary)
      return bytecode();
    std::vector<std::string> parts;
    FileExtras& extras = setting_->extras;
    for (auto [index, module] : llvm::enumerate(modules_))
      parts.push_back(textOf(*module.get().getOperation(),
                             mlir::OpPrintingFlags().enableDebugInfo(extras.hasLocations),
                             index < extras.resources.size() ? &extras.resources[index] : nullptr));
    return fmt::to_string(fmt::join(parts, "\n// -----\n\n"));
  }

  std::string printFunction(size_t function) const override {
    return textOf(*definitions_[function], mlir::OpPrintingFlags().useLocalScope()) + "\n";
  }

private:
  static std::string textOf(mlir::Operation& operation, mlir::OpPrintingFlags flags,
                            mlir::FallbackAsmResourceMap* resources = nullptr) {
    std::string text;
    llvm::raw_string_ostream out(text);
    flags.printNameLocAsPrefix();
    if (resources == nullptr) {
      operation.print(out, flags);
    } else {
      mlir::AsmState state(&operation, flags, nullptr, resources);
      operation.print(out, state);
    }
    return text;
  }

  /// Functions that share a name are paired in their order, which may join two modules' functions.
  bool isMispaired(size_t function, const MlirProgram& target, size_t targetFunction) const {
    if (names_[function] != target.names_[targetFunction] ||
        homeOf(definitions_[function]) == homeOf(target.definitions_[targetFunction]))
      return false;
    const std::string second =
        mlir::SymbolTable::getSymbolName(definitions_[function]).str() + "#2";
    return llvm::is_contained(names_, second) || llvm::is_contained(target.names_, second);
  }

  std::string bytecode() const {
    if (modules_.size() != 1)
      throw InputError("bytecode cannot hold the parts between `// -----` lines; write .mlir");
    std::string bytes;
    llvm::raw_string_ostream out(bytes);
    const mlir::BytecodeWriterConfig config(setting_->extras.resources.front());
    if (const auto error = firstError(*setting_->context, [&] {
          return mlir::writeBytecodeToFile(modules_.front().get(), out, config);
        }))
      throw InputError("cannot write bytecode: " + *error);
    return bytes;
  }

  std::unique_ptr<Program> rewritten(const Transformation& transformation,
                                     std::span<const size_t> spared) const {
    if (!transformation.rule->rewriteMlir)
      throw InputError(transformation.description() + " is for LLVM IR, not MLIR");
    auto result = std::make_unique<MlirProgram>(setting_, copy(), hidden_);
    std::vector<mlir::Operation*> chosen = result->definitions_;
    for (size_t function : spared)
      chosen[function] = nullptr;
    result->obstacles_ = runMlirRule(*transformation.rule, *setting_->context, chosen);
    return result;
  }

  /// The function to encode for one of this program's. Throws NotModelled.
  mlir::Operation& meaningOf(size_t function) const {
    if (obstacles_.contains(function))
      throw NotModelled(obstacles_.at(function));
    if (setting_->extensions.lowering.empty())
      return *definitions_[function];
    if (!lowered_)
      lowered_ = lowered();
    const auto name = llvm::find(lowered_->names_, names_[function]);
    if (name == lowered_->names_.end())
      throw NotModelled("a function that --lower-with removes");
    return *lowered_->definitions_[name - lowered_->names_.begin()];
  }

  std::unique_ptr<MlirProgram> lowered() const try {
    Modules modules = copy();
    for (const auto& module : modules)
      setting_->lower(module.get());
    return std::make_unique<MlirProgram>(setting_, std::move(modules));
  } catch (const InvalidOutput& fault) {
    throw NotModelled(std::string("a module on which --lower-with ") + fault.what());
  }

  Modules copy() const {
    Modules modules;
    for (const auto& module : modules_)
      modules.emplace_back(module.get().clone());
    return modules;
  }

  std::shared_ptr<Setting> setting_;
  Modules modules_;
  llvm::StringSet<> hidden_;
  std::vector<mlir::Operation*> definitions_;
  std::vector<std::string> names_;
  Obstacles obstacles_;
  mutable std::unique_ptr<MlirProgram> lowered_; ///< Made on first use.
};

} // namespace

std::unique_ptr<Program> loadMlirProgram(const Source& source, const MlirExtensions& extensions) {
  const auto setting = std::make_shared<Setting>(extensions);
  // A mistake in the pipeline's text is the user's, and shows on any module.
  if (!extensions.lowering.empty())
    setting->lower(readModules({source.path, [] { return ""; }}, *setting->context).front().get());
  return std::make_unique<MlirProgram>(setting,
                                       readModules(source, *setting->context, &setting->extras));
}

} // namespace assay
