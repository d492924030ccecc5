// MLIR runs as its own passes lower it: through buffers and loops to LLVM IR.

#include "encoders/mlir/dispatch.h"
#include "encoders/mlir/encode_pair.h"
#include "oracles/subject.h"

#include <fmt/format.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Support/Regex.h>
#include <mlir/IR/BuiltinOps.h>
#include <mlir/InitAllDialects.h>
#include <mlir/InitAllExtensions.h>
#include <mlir/InitAllPasses.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Pass/PassManager.h>
#include <mlir/Pass/PassRegistry.h>
#include <mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h>
#include <mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h>
#include <mlir/Target/LLVMIR/Export.h>

namespace assay::oracles {
namespace {

/// Each runs only on text that matches its pattern.
constexpr std::pair<const char*, const char*> passes[] = {
    {"transform", "transform-interpreter"},
    {"vector.mask", "func.func(lower-vector-mask)"},
    {"multi_reduction", "func.func(lower-vector-multi-reduction)"},
    {"tensor<", "convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries "
                "function-boundary-type-conversion=identity-layout-map},"
                "buffer-results-to-out-params{modify-public-functions},convert-linalg-to-loops"},
    {"transfer", "convert-vector-to-scf{full-unroll}"},
    {"tensor<", "expand-strided-metadata"},
    {"linearize", "affine-expand-index-ops"},
    {"tensor<|affine", "lower-affine"},
    {"complex", "convert-complex-to-standard"},
    {"powi", "convert-math-to-funcs{min-width-of-fpowi-exponent=33}"},
    {"clampf", "math-expand-ops{ops=clampf}"},
    {"ceildiv|floordiv", "arith-expand"},
    {"vector", "convert-vector-to-llvm{vector-contract-lowering=outerproduct "
               "force-32bit-vector-indices=false}"},
    {"tensor<|scf", "convert-scf-to-cf"},
    {"acosh|asinh|atanh|cbrt|erf", "convert-math-to-libm,convert-vector-to-llvm"},
    {"^", "convert-func-to-llvm{use-bare-ptr-memref-call-conv},convert-to-llvm,"
          "reconcile-unrealized-casts"},
};

std::string textOf(const Instance& instance, const std::string& body) {
  const std::string results = llvm::StringRef(instance.signature).rsplit("-> ").second.str();
  return fmt::format("{}\nfunc.func @f{} {{\n{}\n}}", instance.prelude, instance.signature,
                     withEnding(body, "return %result : " + results));
}

std::string withLowering(const std::string& text, std::string_view lowering) {
  if (lowering.empty())
    return text;
  return fmt::format(R"(module attributes {{transform.with_named_sequence}} {{ {}
    transform.named_sequence @__transform_main(%top: !transform.any_op {{transform.readonly}}) {{
      %f = transform.structured.match ops{{["func.func"]}} in %top
        : (!transform.any_op) -> !transform.any_op
      {}
      transform.yield
    }} }})",
                     text, lowering);
}

/// Nothing frees the buffers, and none outlives the call.
void allocateOnStack(llvm::Module& module) {
  llvm::Function* allocator = module.getFunction("malloc");
  while (allocator != nullptr && !allocator->use_empty()) {
    auto* call = llvm::cast<llvm::CallInst>(allocator->user_back());
    call->replaceAllUsesWith(new llvm::AllocaInst(llvm::Type::getInt8Ty(module.getContext()), 0,
                                                  call->getArgOperand(0), llvm::Align(16), "",
                                                  call->getIterator()));
    call->eraseFromParent();
  }
}

} // namespace

struct MlirSubjects::State {
  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};

  std::string complaint;

  void require(bool holds) {
    if (const std::string said = std::exchange(complaint, {}); !holds)
      throw std::runtime_error(said);
  }

  mlir::OwningOpRef<mlir::ModuleOp> parse(const std::string& text) {
    auto module = mlir::parseSourceString<mlir::ModuleOp>(text, &context);
    require(static_cast<bool>(module));
    return module;
  }

  std::unique_ptr<llvm::Module> lower(const std::string& text, llvm::LLVMContext& into) {
    const auto module = parse(text);
    for (const auto [pattern, pipeline] : passes) {
      if (!llvm::Regex(pattern).match(text))
        continue;
      // Some passes remember the last module, so none runs twice.
      mlir::PassManager manager(&context);
      require(mlir::succeeded(mlir::parsePassPipeline(pipeline, manager)) &&
              mlir::succeeded(manager.run(*module)));
      if (mlir::Operation* script = module.get().lookupSymbol("__transform_main"))
        script->erase();
    }
    auto lowered = mlir::translateModuleToLLVMIR(module.get(), into);
    require(lowered != nullptr);
    allocateOnStack(*lowered);
    return lowered;
  }
};

MlirSubjects::MlirSubjects() : state_(std::make_unique<State>()) {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  mlir::registerBuiltinDialectTranslation(registry);
  mlir::registerLLVMDialectTranslation(registry);
  mlir::registerAllPasses();
  state_->context.appendDialectRegistry(registry);
  state_->context.getDiagEngine().registerHandler(
      [&state = *state_](mlir::Diagnostic& error) { state.complaint += error.str() + "\n"; });
}

MlirSubjects::~MlirSubjects() = default;

Subject MlirSubjects::operator()(const Instance& instance, llvm::LLVMContext& context) {
  const auto written = std::make_shared<mlir::OwningOpRef<mlir::ModuleOp>>(
      state_->parse(textOf(instance, instance.body)));
  std::string runnable =
      textOf(instance, instance.restated.empty() ? instance.body : instance.restated);
  runnable = llvm::Regex("fastmath<n(nan|inf)>").sub("", runnable);
  Subject subject{[written](Graph& graph, const EncodingOptions& options) {
                    mlir::Operation& function = *written->get().lookupSymbol("f");
                    return encodeMlirPair(graph, function, function, options);
                  },
                  state_->lower(withLowering(runnable, instance.rules->lowering), context),
                  nullptr,
                  {}};
  written->get().walk(
      [&](mlir::Operation* op) { subject.rows.push_back(op->getName().getStringRef().str()); });
  return subject;
}

std::vector<std::string> MlirSubjects::rows() {
  // Branches sees to these itself.
  std::vector<std::string> rows{"cf.br", "cf.cond_br", "cf.switch", "ub.unreachable"};
  state_->context.loadAllAvailableDialects();
  for (const mlir::RegisteredOperationName name : state_->context.getRegisteredOperations()) {
    const mlir::OwningOpRef blank(mlir::Operation::create(
        mlir::OperationState(mlir::UnknownLoc::get(&state_->context), name)));
    if (name.getDialectNamespace() != "llvm" && findEncoder(*blank.get()) != nullptr)
      rows.push_back(name.getStringRef().str());
  }
  return rows;
}

} // namespace assay::oracles
