#include "rules/complex/target.h"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IntrinsicsAArch64.h>
#include <llvm/IR/IntrinsicsARM.h>
#include <llvm/IR/Module.h>

namespace assay::complex {
namespace {

namespace id = llvm::Intrinsic;
using arm::Rotation;

/// Whether one of `names` is on. A function that lists no features may use any.
bool hasFeature(const llvm::Function& function, llvm::ArrayRef<llvm::StringRef> names) {
  const llvm::Attribute listed = function.getFnAttribute("target-features");
  return !listed.isValid() || llvm::any_of(names, [&](llvm::StringRef name) {
    bool isOn = false;
    for (llvm::StringRef feature : llvm::split(listed.getValueAsString(), ','))
      if (feature.substr(1) == name)
        isOn = feature.starts_with("+");
    return isOn;
  });
}

unsigned minLanes(const llvm::VectorType* type) {
  return type->getElementCount().getKnownMinValue();
}

} // namespace

std::optional<Target> Target::find(const llvm::Function& function, llvm::VectorType* whole) {
  const llvm::Triple& triple = function.getParent()->getTargetTriple();
  llvm::Type* lane = whole->getElementType();
  const unsigned width = lane->getScalarSizeInBits();
  const bool isFloat = lane->isHalfTy() || lane->isFloatTy() || lane->isDoubleTy();
  if (!isFloat && !(lane->isIntegerTy() && llvm::is_contained({8U, 16U, 32U, 64U}, width)))
    return std::nullopt;
  const std::uint64_t bits = std::uint64_t{minLanes(whole)} * width;
  const auto in = [&](Set set, unsigned registerBits, bool isAvailable) -> std::optional<Target> {
    if (!isAvailable || bits < registerBits)
      return std::nullopt;
    return Target(set, whole,
                  llvm::VectorType::get(lane, registerBits / width, whole->isScalableTy()));
  };

  if (triple.getSubArch() == llvm::Triple::ARMSubArch_v8_1m_mainline)
    return in(Set::Mve, 128,
              !whole->isScalableTy() && width < 64 &&
                  hasFeature(function, {"mve.fp", isFloat ? "mve.fp" : "mve"}));
  if (!triple.isAArch64() && triple.getArch() != llvm::Triple::UnknownArch)
    return std::nullopt;
  if (whole->isScalableTy())
    return in(Set::Sve, 128,
              bits % 128 == 0 && hasFeature(function, {"sve2", isFloat ? "sve" : "sve2"}));
  return in(Set::Neon, bits == 64 ? 64 : 128,
            isFloat && hasFeature(function, {"complxnum"}) &&
                (!lane->isHalfTy() || hasFeature(function, {"fullfp16"})));
}

Registers Target::cut(Builder& builder, llvm::Value* whole) const {
  if (whole_ == register_)
    return {whole};
  Registers registers;
  const unsigned size = minLanes(register_);
  for (unsigned first = 0; first < minLanes(whole_); first += size) {
    const unsigned used = std::min(size, minLanes(whole_) - first);
    registers.push_back(set_ == Set::Sve
                            ? builder.CreateExtractVector(register_, whole, std::uint64_t{first})
                            : builder.CreateShuffleVector(
                                  whole, llvm::createSequentialMask(first, used, size - used)));
  }
  return registers;
}

llvm::Value* Target::join(Builder& builder, const Registers& registers) const {
  if (whole_ == register_)
    return registers.front();
  llvm::Value* whole = llvm::PoisonValue::get(whole_);
  if (set_ == Set::Sve) {
    for (auto [index, part] : llvm::enumerate(registers))
      whole = builder.CreateInsertVector(whole_, whole, part, index * minLanes(register_));
    return whole;
  }
  whole = llvm::concatenateVectors(builder, registers);
  return whole->getType() == whole_
             ? whole
             : builder.CreateShuffleVector(whole,
                                           llvm::createSequentialMask(0, minLanes(whole_), 0));
}

llvm::Value* Target::call(Builder& builder, id::ID intrinsic,
                          llvm::ArrayRef<llvm::Value*> arguments) const {
  return builder.CreateIntrinsic(intrinsic, register_, arguments);
}

llvm::Value* Target::allLanes(Builder& builder) const {
  return builder.getAllOnesMask(register_->getElementCount());
}

llvm::Value* Target::rotatedAdd(Builder& builder, llvm::Value* left, llvm::Value* right,
                                Rotation rotation) const {
  const bool by270 = rotation == Rotation::By270;
  if (set_ == Set::Mve) {
    llvm::Value* notHalving = builder.getInt32(1);
    return call(builder, id::arm_mve_vcaddq, {notHalving, builder.getInt32(by270), left, right});
  }
  if (set_ == Set::Neon)
    return call(builder, by270 ? id::aarch64_neon_vcadd_rot270 : id::aarch64_neon_vcadd_rot90,
                {left, right});
  llvm::Value* degrees = builder.getInt32(degreesOf(rotation));
  return isFloat() ? call(builder, id::aarch64_sve_fcadd, {allLanes(builder), left, right, degrees})
                   : call(builder, id::aarch64_sve_cadd_x, {left, right, degrees});
}

llvm::Value* Target::halfProduct(Builder& builder, llvm::Value* addend, llvm::Value* left,
                                 llvm::Value* right, Rotation rotation, bool startsNegative) const {
  const auto quarters = static_cast<unsigned>(rotation);
  if (set_ == Set::Mve)
    return addend ? call(builder, id::arm_mve_vcmlaq,
                         {builder.getInt32(quarters), addend, left, right})
                  : call(builder, id::arm_mve_vcmulq, {builder.getInt32(quarters), left, right});
  if (!addend)
    addend = isFloat() ? llvm::ConstantFP::getZero(register_, startsNegative)
                       : llvm::Constant::getNullValue(register_);
  constexpr std::array neon{id::aarch64_neon_vcmla_rot0, id::aarch64_neon_vcmla_rot90,
                            id::aarch64_neon_vcmla_rot180, id::aarch64_neon_vcmla_rot270};
  if (set_ == Set::Neon)
    return call(builder, neon.at(quarters), {addend, left, right});
  llvm::Value* degrees = builder.getInt32(degreesOf(rotation));
  return isFloat() ? call(builder, id::aarch64_sve_fcmla,
                          {allLanes(builder), addend, left, right, degrees})
                   : call(builder, id::aarch64_sve_cmla_x, {addend, left, right, degrees});
}

} // namespace assay::complex
