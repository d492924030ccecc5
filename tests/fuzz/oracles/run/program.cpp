#include "oracles/run/program.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/IRBuilder.h>

namespace assay::oracles {
namespace {

unsigned bytesFor(unsigned width) { return llvm::PowerOf2Ceil(llvm::divideCeil(width, 8)); }

/// Where the next lane goes, after those up to `end`.
std::size_t advance(std::size_t& end, unsigned width) {
  end = llvm::alignTo(end, bytesFor(width)) + bytesFor(width);
  return end - bytesFor(width);
}

std::size_t sizeOf(const Scalars& lanes) {
  std::size_t end = 0;
  for (const Scalar& lane : lanes)
    advance(end, lane.width());
  return llvm::alignTo(end, 32);
}

/// Moves values lane by lane, so that nothing rests on how a back end lays out a vector.
struct Mover {
  llvm::IRBuilder<>& builder;
  llvm::Value* base;
  std::size_t end = 0;

  static unsigned partsOf(llvm::Type* type) {
    if (const auto* vector = llvm::dyn_cast<llvm::VectorType>(type))
      return vector->getElementCount().getKnownMinValue() *
             (type->isScalableTy() ? emulatedVscale : 1);
    return type->isArrayTy() ? type->getArrayNumElements() : type->getNumContainedTypes();
  }

  llvm::Value* next(unsigned width) {
    return builder.CreateConstGEP1_32(builder.getInt8Ty(), base, advance(end, width));
  }

  llvm::Value* load(llvm::Type* type) {
    if (type->isPointerTy())
      return next(8);
    if (const unsigned width = type->getScalarSizeInBits(); partsOf(type) == 0) {
      llvm::Value* bytes = builder.CreateLoad(builder.getIntNTy(8 * bytesFor(width)), next(width));
      return builder.CreateBitCast(builder.CreateTrunc(bytes, builder.getIntNTy(width)), type);
    }
    llvm::Value* whole = llvm::Constant::getNullValue(type);
    for (unsigned index = 0; index < partsOf(type); ++index) {
      llvm::Value* part = load(type->getContainedType(type->isStructTy() ? index : 0));
      whole = type->isVectorTy() ? builder.CreateInsertElement(whole, part, index)
                                 : builder.CreateInsertValue(whole, part, index);
    }
    return whole;
  }

  void store(llvm::Value* value) {
    llvm::Type* type = value->getType();
    for (unsigned index = 0; index < partsOf(type); ++index)
      store(type->isVectorTy() ? builder.CreateExtractElement(value, index)
                               : builder.CreateExtractValue(value, index));
    if (const unsigned width = type->getScalarSizeInBits(); partsOf(type) == 0 && width != 0) {
      llvm::Value* bits = builder.CreateBitCast(value, builder.getIntNTy(width));
      builder.CreateStore(builder.CreateZExt(bits, builder.getIntNTy(8 * bytesFor(width))),
                          next(width));
    }
  }
};

} // namespace

Program::Program(std::unique_ptr<llvm::Module> module, const Row& arguments, Scalars results)
    : module_(std::move(module)), results_(std::move(results)), outputSize_(sizeOf(results_)) {
  for (const Scalars& argument : arguments)
    area_ = std::max(area_, sizeOf(argument));
  inputSize_ = area_ * arguments.size();
  addCaller();
}

void Program::addCaller() {
  llvm::IRBuilder<> builder(module_->getContext());
  llvm::Function* run = llvm::Function::Create(
      llvm::FunctionType::get(builder.getVoidTy(), {builder.getPtrTy(), builder.getPtrTy()}, false),
      llvm::Function::ExternalLinkage, "run", *module_);
  builder.SetInsertPoint(llvm::BasicBlock::Create(builder.getContext(), "", run));
  llvm::Function* callee = module_->getFunction("f");
  llvm::SmallVector<llvm::Value*> arguments;
  for (const llvm::Argument& argument : callee->args()) {
    Mover input{builder, run->getArg(0), area_ * argument.getArgNo()};
    arguments.push_back(input.end < inputSize_ ? input.load(argument.getType()) : run->getArg(1));
  }
  Mover{builder, run->getArg(1)}.store(builder.CreateCall(callee, arguments));
  builder.CreateRetVoid();
}

std::size_t Program::add(const Row& row) {
  for (const Scalars& argument : row) {
    std::vector<std::uint8_t> bytes(area_);
    std::size_t end = 0;
    for (const Scalar& lane : argument)
      llvm::StoreIntToMemory(lane.bits, &bytes[advance(end, lane.width())],
                             llvm::divideCeil(lane.width(), 8));
    inputs_ += llvm::toStringRef(bytes);
  }
  return runs_++;
}

Scalars Program::resultsOf(std::size_t run, llvm::StringRef outputs) const {
  const auto bytes = llvm::arrayRefFromStringRef(outputs).slice(run * outputSize_, outputSize_);
  Scalars lanes = results_;
  std::size_t end = 0;
  for (Scalar& lane : lanes) {
    llvm::APInt whole(8 * bytesFor(lane.width()), 0);
    llvm::LoadIntFromMemory(whole, &bytes[advance(end, lane.width())], bytesFor(lane.width()));
    lane.bits = whole.trunc(lane.width());
  }
  return lanes;
}

} // namespace assay::oracles
