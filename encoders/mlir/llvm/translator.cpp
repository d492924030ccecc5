#include "encoders/mlir/llvm/translator.h"

#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <mlir/Dialect/LLVMIR/LLVMTypes.h>
#include <mlir/IR/Builders.h>
#include <mlir/IR/BuiltinOps.h>
#include <mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h>
#include <mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h>
#include <mlir/Target/LLVMIR/Export.h>
#include <mlir/Target/LLVMIR/TypeToLLVM.h>

namespace assay {
namespace {

using Module = mlir::OwningOpRef<mlir::ModuleOp>;

/// An empty module with the nearest data layout and triple around `op`.
Module moduleLike(mlir::Operation& op) {
  Module module = mlir::ModuleOp::create(op.getLoc());
  const auto inherit = [&](mlir::Operation* outer, llvm::StringRef name) {
    if (const mlir::Attribute value = outer->getAttr(name); value && !module.get()->hasAttr(name))
      module.get()->setAttr(name, value);
  };
  for (mlir::Operation* outer = op.getParentOp(); outer != nullptr; outer = outer->getParentOp()) {
    inherit(outer, "llvm.target_triple");
    if (module.get()->hasAttr("llvm.data_layout"))
      continue;
    // MLIR joins the entries of nested specs, and the translation reads only one.
    const mlir::Attribute nearer = module.get()->getAttr("dlti.dl_spec");
    const mlir::Attribute own = outer->getAttr("dlti.dl_spec");
    if (nearer && ((own && own != nearer) || outer->hasAttr("llvm.data_layout")))
      throw NotModelled("the `llvm` dialect under several data layouts");
    inherit(outer, "llvm.data_layout");
    inherit(outer, "dlti.dl_spec");
  }
  return module;
}

llvm::SetVector<mlir::Operation*> withAllReferredTo(mlir::Operation& function) {
  llvm::SetVector<mlir::Operation*> symbols;
  symbols.insert(&function);
  for (std::size_t done = 0; done < symbols.size(); ++done)
    symbols[done]->walk([&](mlir::Operation* op) {
      op->getAttrDictionary().walk([&](mlir::SymbolRefAttr name) {
        if (auto* symbol =
                mlir::SymbolTable::lookupNearestSymbolFrom(&function, name.getRootReference()))
          symbols.insert(symbol);
      });
    });
  return symbols;
}

bool isPad(mlir::Operation* op) { return op->getName().getStringRef() == "llvm.landingpad"; }

/// The translation leaves out, without a word, each clause that is not a constant of LLVM's.
void requireConstantClauses(mlir::Operation& function) {
  const auto isConstant = [](mlir::Value clause) {
    mlir::Operation* origin = clause.getDefiningOp();
    return origin != nullptr && origin->hasTrait<mlir::OpTrait::ConstantLike>();
  };
  function.walk([&](mlir::Operation* op) {
    if (isPad(op) && !llvm::all_of(op->getOperands(), isConstant))
      throw NotModelled("a computed clause of `llvm.landingpad`");
  });
}

/// Puts a `freeze` on each constant, which the folder does not look through.
void hideConstants(mlir::Operation& function) {
  function.walk([](mlir::Operation* op) {
    if (op->getNumResults() != 1 || op->getNumOperands() != 0 ||
        !op->hasTrait<mlir::OpTrait::ConstantLike>())
      return;
    mlir::OpBuilder builder(op->getContext());
    builder.setInsertionPointAfter(op);
    mlir::Operation* freeze = builder.create(op->getLoc(), builder.getStringAttr("llvm.freeze"),
                                             op->getResults(), op->getResultTypes());
    op->getResult(0).replaceUsesWithIf(freeze->getResult(0), [&](mlir::OpOperand& use) {
      return use.getOwner() != freeze && !isPad(use.getOwner());
    });
  });
}

/// The program's own `freeze` of a constant has one of ours as its operand, and so stays.
void revealConstants(llvm::Module& module) {
  std::vector<llvm::Instruction*> covers;
  for (llvm::Function& function : module)
    for (llvm::Instruction& instruction : llvm::instructions(function))
      if (llvm::isa<llvm::FreezeInst>(instruction) &&
          llvm::isa<llvm::Constant>(instruction.getOperand(0)))
        covers.push_back(&instruction);
  for (llvm::Instruction* cover : covers) {
    cover->replaceAllUsesWith(cover->getOperand(0));
    cover->eraseFromParent();
  }
}

void addWrapper(mlir::ModuleOp module, mlir::Operation& op) {
  auto builder = mlir::OpBuilder::atBlockEnd(module.getBody());
  const mlir::Type result = op.getNumResults() == 0 ? mlir::LLVM::LLVMVoidType::get(op.getContext())
                                                    : op.getResultTypes()[0];
  mlir::OperationState state(op.getLoc(), "llvm.func");
  state.addAttribute("sym_name", builder.getStringAttr("op"));
  state.addAttribute("function_type", mlir::TypeAttr::get(mlir::LLVM::LLVMFunctionType::get(
                                          result, llvm::to_vector(op.getOperandTypes()))));
  state.addRegion();
  mlir::Block* body = builder.createBlock(&builder.create(state)->getRegion(0));
  mlir::Operation* copy = builder.clone(op);
  for (mlir::OpOperand& operand : copy->getOpOperands())
    operand.set(body->addArgument(operand.get().getType(), op.getLoc()));
  builder.create(op.getLoc(), builder.getStringAttr("llvm.return"), copy->getResults());
}

[[noreturn]] void refuse(mlir::Operation& op, llvm::StringRef why) {
  throw NotModelled(fmt::format("this `{}`, which has no LLVM IR ({})",
                                op.getName().getStringRef().str(), why.split('\n').first.str()));
}

} // namespace

LlvmTranslator::LlvmTranslator(llvm::LLVMContext* context)
    : ownContext_(context != nullptr ? nullptr : std::make_unique<llvm::LLVMContext>()),
      context_(context != nullptr ? context : ownContext_.get()) {}
LlvmTranslator::~LlvmTranslator() = default;

llvm::Module& LlvmTranslator::translate(mlir::Operation& module, mlir::Operation& culprit) {
  if (modules_.empty()) {
    mlir::registerBuiltinDialectTranslation(*module.getContext());
    mlir::registerLLVMDialectTranslation(*module.getContext());
  }
  std::string complaint;
  const mlir::ScopedDiagnosticHandler handler(
      module.getContext(), [&](mlir::Diagnostic& error) { complaint += error.str() + "\n"; });
  auto translated =
      mlir::translateModuleToLLVMIR(&module, *context_, "", /*disableVerification=*/true);
  if (!translated)
    refuse(culprit, complaint);
  revealConstants(*translated);
  if (llvm::raw_string_ostream out(complaint); llvm::verifyModule(*translated, &out))
    refuse(culprit, complaint);
  return *modules_.emplace_back(std::move(translated));
}

const llvm::Function& LlvmTranslator::function(mlir::Operation& function) {
  requireConstantClauses(function);
  const Module module = moduleLike(function);
  for (mlir::Operation* symbol : withAllReferredTo(function)) {
    mlir::Operation* copy = symbol->clone();
    module.get().push_back(copy);
    if (copy->getName().getStringRef() == "llvm.func")
      hideConstants(*copy);
  }
  return *translate(*module.get().getOperation(), function)
              .getFunction(mlir::SymbolTable::getSymbolName(&function).getValue());
}

llvm::Function& LlvmTranslator::operation(mlir::Operation& op) {
  llvm::SmallVector<const void*> key{op.getName().getAsOpaquePointer(),
                                     op.getRawDictionaryAttrs().getAsOpaquePointer(),
                                     op.getPropertiesAsAttribute().getAsOpaquePointer()};
  for (mlir::Type type : op.getOperandTypes())
    key.push_back(type.getAsOpaquePointer());
  key.push_back(op.getNumResults() == 0 ? nullptr : op.getResultTypes()[0].getAsOpaquePointer());
  llvm::Function*& wrapper = operations_[key];
  if (wrapper == nullptr) {
    const Module module = moduleLike(op);
    addWrapper(module.get(), op);
    wrapper = translate(*module.get().getOperation(), op).getFunction("op");
  }
  return *wrapper;
}

const llvm::Type& LlvmTranslator::type(mlir::Type type) {
  return *mlir::LLVM::TypeToLLVMIRTranslator(*context_).translateType(type);
}

} // namespace assay
